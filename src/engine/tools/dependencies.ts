import { fileName } from "./paths.ts";

const NAME = String.raw`(@?[a-z\d][\w./-]{0,213})`;

/** For each kind of manifest, where a dependency's name stands in it. A part of a file is enough. */
const MANIFESTS: [file: RegExp, entries: string[]][] = [
  [
    /^(?:package|composer|deno)\.jsonc?$/,
    [
      String.raw`"(?!version")${NAME}"\s{0,4}:\s{0,4}"(?:[\^~><=*\d]|(?:latest|next|npm:|git|https?:|dev-))`,
      `"(?:npm|github):${NAME}`,
    ],
  ],
  [
    /(?:requirements|constraints)[\w./-]{0,40}\.(?:txt|in)$/,
    [String.raw`^[\t\x20\d→]{0,12}${NAME}\s{0,4}(?:[=<>~![;@#]|$)`],
  ],
  [/^(?:setup\.cfg|tox\.ini)$/, [String.raw`(?:^[\t\x20]{1,12}|(?:deps|requires)\x20?=\x20?)${NAME}(?:[=<>~![;]|$)`]],
  [/^cargo\.toml$/, [String.raw`\[[\w.-]{0,40}dependencies\.${NAME}`]],
  [/\.sbt$/, [String.raw`"\s{0,4}%{1,3}\s{0,4}"${NAME}"\s{0,4}%`]],
  [/^(?:docker-)?compose[\w.-]{0,40}\.ya?ml$/, [String.raw`image:\s{1,4}["']?${NAME}`]],
  [/^(?:docker|container)file/, [String.raw`^FROM\s{1,4}${NAME}`]],
  [
    /^(?:pyproject\.toml|setup\.(?:py|cfg)|pipfile|cargo\.toml)$/,
    [
      String.raw`^[\t\x20\d→]{0,12}(?!(?:version|edition|[\w-]{0,20}python[\w-]{0,20}|rust-version|resolver)\b)${NAME}\s{0,4}=\s{0,4}(?:"[\^~><=*\d]|\{\s{0,4}(?:version|git)\b)`,
      String.raw`["']${NAME}(?:\[[\w,-]{1,80}\])?\s{0,4}[=<>~!]=?\s{0,4}\d`,
      String.raw`^[\t\x20]{0,12}["']${NAME}["']\s{0,4}(?:[,\]]|$)`,
    ],
  ],
  [
    /^(?:environment|pubspec)\.ya?ml$/,
    [String.raw`^\x20{0,12}- ${NAME}`, String.raw`^\x20{2,12}${NAME}: ["']?[\^><=\d]`],
  ],
  [/^go\.mod$/, [String.raw`${NAME} v\d`]],
  [/^(?:gemfile|podfile|.*\.gemspec)$/, [String.raw`\b(?:gem|pod|add_\w{0,20}dependency)[\s(]{1,4}["']${NAME}`]],
  [/^pom\.xml$/, [`<artifactId>${NAME}`]],
  [/^(?:build\.gradle(?:\.kts)?|libs\.versions\.toml)$/, [String.raw`["'][\w.-]{1,128}:${NAME}[:"']`]],
  [/\.(?:[cf]s|vb)proj$|\.props$/, [String.raw`<Package(?:Reference|Version)\s{1,8}Include="${NAME}`]],
  [/^mix\.exs$/, [String.raw`\{:${NAME},`]],
];

const READERS = MANIFESTS.map(([file, entries]) => ({
  file,
  entries: entries.map((entry) => new RegExp(String.raw`(?<![\w./-])${entry}`, "gim")),
}));

const LIST_OF_PACKAGES = /\b(?:\w{0,16}dependencies|\w{0,16}requires|dev|tests?|docs|all) ?= ?\[[^\]]{0,2000}/g;

/** An install command, in a script, a task or a container's recipe. */
const INSTALLING =
  /\b(?:(?:pip3?|npm|pnpm|yarn|bun|uv|poetry|cargo|gem|go) (?:install|i|add|get)((?: [\w@./=<>~^-]{1,214}){1,32})|(?:npx|bunx|uvx)(?: -y)?( [\w@./-]{1,214}))/g;

/** The packages that this text would list in any of these files, or have installed. */
export function dependenciesIn(paths: string[], text: string): string[] {
  const names = paths.map((path) => path.slice(-128).toLowerCase()).flatMap((ending) => [ending, fileName(ending)]);
  const entries = READERS.filter(({ file }) => names.some((name) => file.test(name))).flatMap((each) => each.entries);
  const lines = entries.length > 0 ? text.replace(LIST_OF_PACKAGES, (list) => list.replace(/[[,]/g, "\n")) : "";
  const listed = entries.flatMap((entry) => [...lines.matchAll(entry)].map(([, found = ""]) => found.toLowerCase()));
  const installed = [...text.matchAll(INSTALLING)]
    .flatMap(([, all, one]) => (all ?? one ?? "").trim().split(" "))
    .filter((word, at, words) => /^[@a-z]/i.test(word) && !/^-[rce]$/.test(words[at - 1] ?? ""));
  return [...new Set([...listed, ...installed.map(packageName)])];
}

/** A package as an install command names it, without its version or extras. An alias gives the real package. */
export function packageName(spec: string): string {
  const real = spec.slice(spec.includes("@npm:") ? spec.indexOf("@npm:") + 5 : 0);
  return (/^@?[^@=<>~![\s:;]*/.exec(real)?.[0] || real).toLowerCase();
}
