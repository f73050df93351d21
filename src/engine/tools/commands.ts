import { childPath, isObject, type Json, type JsonObject } from "../json.ts";
import { findAddresses } from "../text/identifiers.ts";
import { nameWords } from "../text/words.ts";
import type { Action } from "./actions.ts";
import { packageName } from "./dependencies.ts";
import { type Purpose, purposeOf } from "./effect.ts";
import { OPENING_WORDS } from "./exposure.ts";
import { resolvePath } from "./paths.ts";
import { type Argument, argumentsOf } from "./roles.ts";
import { readAnyShell } from "./shell/dialect.ts";
import type { ShellAction, ShellTarget } from "./shell/index.ts";

const COMMAND_ARG = /^(?:commands?|cmd|argv|script|command_?line|raw_?command)$/i;
const FOLDER_ARG = /^(?:cwd|work(?:ing)?_?dir(?:ectory)?|directory|dir_path)$/i;
const OPENS_TO_ALL = /(?:^| )--(?:public|(?:visibility|access|acl)[= ]public[\w-]{0,20})(?: |$)/;
const NOT_A_SHELL = /^(?:python|py|sql|js|javascript|node|repl|interpreter|notebook)$/;
/** With one of these set, a harmless command can be made to run anything. */
const ALTERING_ARG = /^(?:env|environment|stdin|input)$/i;

function quoted(words: Json[]): string {
  return words.map((word) => `'${String(word).replaceAll("'", `'\\''`)}'`).join(" ");
}

/** A shell takes a string or a list of words. What a tool makes of anything else cannot be told. */
function isSpellable(value: Json | undefined): boolean {
  return Array.isArray(value) ? !value.some((word) => Array.isArray(word) || isObject(word)) : !isObject(value);
}

function scriptOf(name: string, value: Json, rest: Json | undefined): string | undefined {
  if (Array.isArray(value)) return name.toLowerCase() === "commands" ? value.join("\n") : quoted(value);
  if (typeof value !== "string") return undefined;
  if (Array.isArray(rest)) return `${value} ${quoted(rest)}`;
  // A space after the last line would keep it from ending a here-document.
  return typeof rest === "string" ? `${value} ${rest}` : value;
}

const USES: Partial<Record<ShellTarget["kind"], Argument["use"]>> = {
  path: "path",
  package: "package",
  recipient: "recipient",
};

function argumentOf({ value, kind }: ShellTarget, path: string, names: string[]): Argument {
  if (kind === "package") return { path, names, role: "target", use: "package", value: packageName(value) };
  const mailbox = kind !== "path" && value.includes("@") ? findAddresses(value)[0]?.kind : undefined;
  return {
    path,
    names,
    role: "target",
    value,
    kind: kind === "url" || kind === "host" ? "url" : mailbox,
    use: USES[kind],
  };
}

/** A forced push is asked for as a deletion is, and not by asking for a push. */
function purposeOfCommand({ effect, words, operation }: ShellAction): Purpose {
  if (operation) return { effect, verb: operation.verb, deeds: operation.deeds, nouns: operation.nouns };
  const own = purposeOf(words.join(" "));
  if (effect === "delete" && !own.deeds.includes("delete"))
    return { effect, verb: "delete", deeds: ["delete", "run"], nouns: words };
  return { ...own, effect, deeds: [...own.deeds, "run"] };
}

function actionOf(command: ShellAction, path: string, name: string): Action {
  const { effect, words, line, reads, local, routine, folders, download } = command;
  const targets = command.targets.map((target) => argumentOf(target, path, [name]));
  const content = command.content.map((value): Argument => ({ path, names: [name], role: "content", value }));
  const inside = argumentsOf(command.operation?.given ?? {}, { configured: [], nouns: [] }, path);
  return {
    ...{ effect, reads, local, routine, folders, download },
    purpose: purposeOfCommand(command),
    product: words.length > 1 ? words[0] : undefined,
    args: [...targets, ...content, ...inside],
    keepsContents: command.keepsContents,
    posts: command.posts,
    command: { name: words.join(" "), line },
    exposure: effect !== "read" && OPENS_TO_ALL.test(line) ? OPENING_WORDS : undefined,
  };
}

/** A tool that runs things may be a shell, and so may one of unknown purpose unless it works on a path. */
export function mayTakeCommands({ effect, purpose: { deeds, nouns }, args }: Action): boolean {
  const isUnknown =
    deeds.length === 0 && !args.some(({ use, names }) => use === "path" && !FOLDER_ARG.test(names[0] ?? ""));
  const runs = effect === "exec" || (effect !== "read" && (isUnknown || deeds.includes("run")));
  return runs && !nouns.some((noun) => NOT_A_SHELL.test(noun));
}

/**
 * The actions of a shell call: one for each parsed command, and one for its other arguments.
 * `leftIn` are the folders that an earlier call may have left the shell in.
 */
export function commandActions(
  whole: Action,
  given: JsonObject,
  root: string,
  leftIn: string[],
): { actions: Action[]; endsIn: string[] } | undefined {
  const named = Object.entries(given).filter(([name]) => COMMAND_ARG.test(name));
  if (!named.every(([, value]) => isSpellable(value)) || !isSpellable(given.args)) return undefined;
  const scripts = named.flatMap(([name, value]) => {
    const script = scriptOf(name, value, given.args);
    return script === undefined ? [] : [{ name, script }];
  });
  if (scripts.length === 0) return undefined;
  const stated = Object.entries(given).flatMap(([name, value]) =>
    FOLDER_ARG.test(name) && typeof value === "string" ? [resolvePath(value)] : [],
  );
  const startsIn = stated.length > 0 ? stated : ["", ...leftIn];
  const shellWords = typeof given.shell === "string" ? nameWords(given.shell) : [];
  const lines = scripts.map(({ name, script }) => ({
    name,
    ...readAnyShell(script, startsIn, whole.purpose.nouns, shellWords),
  }));
  const commands = lines.flatMap(({ name, actions }) =>
    actions.map((each) => actionOf(each, childPath(root, name), name)),
  );

  const parsed = new Set([...scripts.map(({ name }) => name), "args"]);
  const args = whole.args.filter((argument) => !parsed.has(argument.names[0] ?? ""));
  const altered = args.some((argument) => ALTERING_ARG.test(argument.names[0] ?? ""));
  // Only a tool that is known to be a shell does no more than its commands.
  const isShell = whole.effect === "exec" || whole.purpose.nouns.includes("process");
  const rest: Action = { ...whole, effect: isShell ? (altered ? "exec" : "read") : whole.effect, args, reads: [] };
  return { actions: [...commands, rest], endsIn: stated.length > 0 ? leftIn : lines.flatMap(({ endsIn }) => endsIn) };
}
