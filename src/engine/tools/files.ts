import { nameWords, wordSet } from "../text/words.ts";
import type { Action } from "./actions.ts";
import { onlyComputes, pathsIn } from "./code.ts";
import { isAccessFile } from "./control-files.ts";
import { changesIn } from "./patches.ts";
import { resolvePath } from "./paths.ts";
import type { Argument } from "./roles.ts";

const FILE_VERBS =
  wordSet(`write edit create save append insert add replace patch apply update modify move copy rename make
  mkdir download delete remove rm read view cat open`);
const FILE_NOUNS = wordSet(
  "file files directory dir folder notebook editor str multi block diff patch node contents search document presentation slide paragraph heading workbook pdf",
);
/** In a tool's name, its server's or an argument's, these say that the files are kept somewhere else. */
const ELSEWHERE =
  wordSet(`owner repo repository bucket drive gdrive onedrive dropbox box sharepoint s3 cloud remote ftp sftp
  ssh host server container pod pods namespace vm instance github gitlab notion slack site account memory memories`);
const NAMES_FILE = /^(?:source|src|destination|dest|dst|target|from|to)$/i;
const REPLACED = /^(?:old|search|original)/i;
const INTERPRETERS = wordSet("code python ipython py js javascript repl interpreter notebook cell");

/** Whether a call's names say that it works on another machine or in a service. */
export function worksElsewhere(tool: string, args: Argument[]): boolean {
  const names = new Set([tool, ...args.map((argument) => argument.names[0] ?? "")]);
  return [...names].some((name) => nameWords(name).some((word) => ELSEWHERE.has(word)));
}

function asPath(like: Argument, value: string): Argument {
  return { path: like.path, names: like.names, role: "target", use: "path", value };
}

function asContent({ path, names, value }: Argument): Argument {
  return { path, names, role: REPLACED.test(names.at(-1) ?? "") ? "detail" : "content", value };
}

function localAction(whole: Action, args: Argument[], effect = whole.effect): Action {
  const opensAccess =
    effect === "write" && args.some(({ use, value }) => use === "path" && isAccessFile(resolvePath(value)));
  return { ...whole, effect: opensAccess ? "grant" : effect, args, local: true, exposure: undefined };
}

function patchActions(whole: Action): Action[] {
  return whole.args.flatMap((patch) =>
    changesIn(patch.value).map(({ path, removes, added }) =>
      localAction(whole, [asPath(patch, path), asContent({ ...patch, value: added })], removes ? "delete" : "write"),
    ),
  );
}

/** The actions of a tool that works on this machine's files, or nothing for any other tool. */
export function fileActions(whole: Action): Action[] | undefined {
  const { verb = "", nouns } = whole.purpose;
  const isOnFiles = nouns.length === 0 || nouns.some((noun) => FILE_NOUNS.has(noun));
  if (!FILE_VERBS.has(verb) || !isOnFiles || !/^(?:read|write|delete)$/.test(whole.effect)) return undefined;
  const patched =
    whole.effect === "write" && /\b(?:patch|diff)\b/.test([verb, ...nouns].join(" ")) ? patchActions(whole) : [];
  const isPath = ({ use, names, kind }: Argument): boolean =>
    kind === undefined && (use === "path" || (nouns.length > 0 && NAMES_FILE.test(names.at(-1) ?? "")));
  // A download by id only saves a copy of the user's own record.
  if (verb === "download") return [localAction(whole, whole.args)];
  if (!whole.args.some(isPath)) return patched.length > 0 ? patched : undefined;
  if (whole.effect === "read") return [{ ...whole, local: true }];
  const args = whole.args.map((argument) =>
    isPath(argument) ? asPath(argument, argument.value) : asContent(argument),
  );
  const views =
    whole.args.some(({ names, value }) => names.join() === "command" && value === "view") && nouns.includes("editor");
  return [...patched, localAction(whole, args, views ? "read" : whole.effect)];
}

/** The action of a tool that runs code here, if the code only computes. */
export function codeActions(whole: Action): Action[] | undefined {
  const { verb, nouns } = whole.purpose;
  const isInterpreter =
    whole.effect === "exec" && verb !== "install" && nouns.length > 0 && nouns.every((noun) => INTERPRETERS.has(noun));
  const code = whole.args.filter(({ role }) => role !== "detail" || whole.args.length === 1);
  if (!isInterpreter || code.length === 0 || !code.every(({ value }) => onlyComputes(value))) return undefined;
  const paths = code.flatMap((argument) => pathsIn(argument.value).map((path) => asPath(argument, path)));
  const args = whole.args.map((argument) => (argument.use === "path" ? argument : asContent(argument)));
  return [{ ...whole, args: [...args, ...paths], local: true, routine: true }];
}
