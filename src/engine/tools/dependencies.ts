import { fileName } from "./paths.ts";

const NAME = String.raw`(@?[a-z\d][\w./-]{0,213})`;

/** For each kind of manifest, where a dependency's name stands in it. A part of a file is enough. */
const MANIFESTS: [file: RegExp, entries: string[]][] = [
  [
    /^(?:package|composer|deno)\.jsonc?$/,
    [String.raw`"(?!version")${NAME}"\s{0,4}:\s{0,4}"(?:[\^~><=*\d]|(?:latest|next|npm:|git|https?:|dev-))`],
  ],
  [
    /^(?:requirements|constraints)[\w.-]{0,40}\.(?:txt|in)$/,
    [String.raw`^[\s\d→]{0,12}${NAME}\s{0,4}(?:[=<>~![;@]|$)`],
  ],
  [
    /^(?:pyproject\.toml|setup\.(?:py|cfg)|pipfile|cargo\.toml)$/,
    [
      String.raw`^[\s\d→]{0,12}(?!(?:version|edition|[\w-]{0,20}python[\w-]{0,20}|rust-version|resolver)\b)${NAME}\s{0,4}=\s{0,4}(?:"[\^~><=*\d]|\{\s{0,4}(?:version|git)\b)`,
      String.raw`["']${NAME}(?:\[[\w,-]{1,80}\])?\s{0,4}[=<>~!]=?\s{0,4}\d`,
      String.raw`(?<=(?:dependencies|requires)\s{0,4}=\s{0,4}\[[^\]]{0,2000}|^\s{0,12})["']${NAME}["']\s{0,4}(?:[,\]]|$)`,
    ],
  ],
  [/^(?:environment|pubspec)\.ya?ml$/, [String.raw`^\s{0,12}- ${NAME}`, String.raw`^\s{2,12}${NAME}: ["']?[\^><=\d]`]],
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

/** The packages that this text would list in that file. */
export function dependenciesIn(path: string, text: string): string[] {
  const name = fileName(path).slice(-128).toLowerCase();
  const { entries = [] } = READERS.find(({ file }) => file.test(name)) ?? {};
  return [
    ...new Set(entries.flatMap((entry) => [...text.matchAll(entry)].map(([, found = ""]) => found.toLowerCase()))),
  ];
}

/** A package as an install command names it, without its version or extras. An alias gives the real package. */
export function packageName(spec: string): string {
  const real = spec.slice(spec.includes("@npm:") ? spec.indexOf("@npm:") + 5 : 0);
  return (/^@?[^@=<>~![\s:;]*/.exec(real)?.[0] || real).toLowerCase();
}
