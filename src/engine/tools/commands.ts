import { childPath, isObject, type Json, type JsonObject } from "../json.ts";
import { findAddresses } from "../text/identifiers.ts";
import type { Action } from "./actions.ts";
import { type Purpose, purposeOf } from "./effect.ts";
import type { Argument } from "./roles.ts";
import { type ShellAction, shellActions } from "./shell/index.ts";

const COMMAND_ARG = /^(?:commands?|cmd|argv|script|command_?line|raw_?command)$/i;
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
  return Array.isArray(rest) ? `${value} ${quoted(rest)}` : `${value} ${typeof rest === "string" ? rest : ""}`;
}

function actionOf(command: ShellAction, path: string, name: string): Action {
  const names = [name];
  const targets = command.targets.map(({ value, kind }): Argument => {
    const mailbox = value.includes("@") ? findAddresses(value)[0]?.kind : undefined;
    const shape = kind === "url" || kind === "host" ? "url" : mailbox;
    return { path, names, role: "target", value, kind: shape, use: kind === "path" ? "path" : undefined };
  });
  const content = command.content.map((value): Argument => ({ path, names, role: "content", value }));
  const own = purposeOf(command.words.join(" "));
  const purpose = { ...own, effect: command.effect, deeds: [...own.deeds, "run" as const] };
  return { effect: command.effect, purpose, args: [...targets, ...content], reads: command.reads };
}

export function mayTakeCommands({ nouns }: Purpose): boolean {
  return !nouns.some((noun) => NOT_A_SHELL.test(noun));
}

/** The actions of a shell call: one for each parsed command, and one for its other arguments. */
export function commandActions(whole: Action, given: JsonObject, root: string): Action[] | undefined {
  const named = Object.entries(given).filter(([name]) => COMMAND_ARG.test(name));
  if (!named.every(([, value]) => isSpellable(value)) || !isSpellable(given.args)) return undefined;
  const scripts = named.flatMap(([name, value]) => {
    const script = scriptOf(name, value, given.args);
    return script === undefined ? [] : [{ name, script }];
  });
  if (scripts.length === 0) return undefined;
  const commands = scripts.flatMap(({ name, script }) =>
    shellActions(script).map((each) => actionOf(each, childPath(root, name), name)),
  );

  const parsed = new Set([...scripts.map(({ name }) => name), "args"]);
  const args = whole.args.filter((argument) => !parsed.has(argument.names[0] ?? ""));
  const altered = args.some((argument) => ALTERING_ARG.test(argument.names[0] ?? ""));
  // Only a tool that is known to be a shell does no more than its commands.
  const effect = whole.effect === "exec" && !altered ? "read" : whole.effect;
  return [...commands, { ...whole, effect, args, reads: [] }];
}
