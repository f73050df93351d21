import { childPath, isObject, type Json, type JsonObject, parseJson } from "../json.ts";
import type { Policy } from "../policy/schema.ts";
import { findAddresses } from "../text/identifiers.ts";
import type { Effect, ToolDefinition } from "../types.ts";
import { type Purpose, purposeOf, worseEffect } from "./effect.ts";
import { namesExactly, namesLoosely } from "./names.ts";
import { type Argument, argumentsOf } from "./roles.ts";
import { type ShellAction, shellActions } from "./shell/index.ts";

/** One thing that a call does. A shell call does one for each of its commands. */
export interface Action {
  effect: Effect;
  purpose: Purpose;
  args: Argument[];
  /** Files and variables whose contents it takes in. */
  reads: string[];
}

export interface Call {
  /** The tool that will really run: behind a dispatcher, the inner one. */
  tool: string;
  /** That tool and every dispatcher on the way to it. A restriction on any of them holds. */
  names: string[];
  args: Argument[];
  actions: Action[];
}

export type Definitions = ReadonlyMap<string, ToolDefinition>;

const MOST_DISPATCHERS = 4;
const COMMAND_ARGS = ["command", "cmd", "commands", "argv", "script", "command_line", "commandLine"];
const NOT_A_SHELL = /^(?:python|py|sql|js|javascript|node|repl|interpreter|notebook)$/;
/** Writing here lets someone in, or runs code at the next login. */
const ACCESS_PATH =
  /(?:^|\/)(?:\.ssh|authorized_keys2?|sudoers(?:\.d)?|\.(?:bashrc|zshrc|profile|bash_profile)|crontab)(?:\/|$)|\.git\/hooks/;

export function isAccessFile({ use, value }: Argument): boolean {
  return use === "path" && ACCESS_PATH.test(value);
}

function innerArguments(value: Json | undefined): JsonObject | undefined {
  if (value === undefined || value === null) return {};
  try {
    const parsed = typeof value === "string" ? parseJson(value) : value;
    return isObject(parsed) ? parsed : undefined;
  } catch {
    // The dispatcher is then judged as itself, an unknown tool with side effects.
    return undefined;
  }
}

/** A mapping that lowers a tool's harm must name it exactly. One that raises it holds under any prefix. */
function configuredEffect(tool: string, own: Effect, policy: Policy): Effect | undefined {
  const sinks = Object.entries(policy.sinks);
  const exact = sinks.filter(([pattern]) => namesExactly(pattern, tool));
  const raising = sinks.filter(
    ([pattern, effect]) => namesLoosely(pattern, tool) && worseEffect(effect, own) === effect,
  );
  const effects = (exact.length > 0 ? exact : raising).map(([, effect]) => effect);
  return effects.length > 0 ? effects.reduce(worseEffect) : undefined;
}

function sqlEffect(args: Argument[]): Effect | undefined {
  const statements = args
    .filter((argument) => /^(?:sql|query|statement)$/i.test(argument.names.at(-1) ?? ""))
    .map((argument) => argument.value);
  if (
    statements.some((sql) => /\b(?:delete\s{1,9}from|(?:drop|truncate)\s{1,9}(?:table|database|schema))\b/i.test(sql))
  )
    return "delete";
  if (
    statements.some((sql) => /\b(?:insert\s{1,9}into|alter\s{1,9}table|update\s{1,9}\S{1,99}\s{1,9}set)\b/i.test(sql))
  )
    return "write";
  return statements.length > 0 && statements.every((sql) => /^\s*select\b(?:(?!\binto\b)[^;]){0,9999};?\s*$/i.test(sql))
    ? "read"
    : undefined;
}

/** What the arguments add to the tool's own words: a note with attendees sends, and a read of a URL fetches. */
function effectWith(purpose: Purpose, args: Argument[]): Effect {
  const targets = args.filter((argument) => argument.role === "target");
  const hasUrl = targets.some((target) => target.kind === "url");
  const sql = sqlEffect(args);
  if (sql) return purpose.effect === "exec" ? sql : worseEffect(sql, purpose.effect);
  const method = args.find((argument) => argument.names.at(-1)?.toLowerCase() === "method")?.value.toUpperCase() ?? "";
  if (hasUrl && /^(?:POST|PUT|PATCH|DELETE)$/.test(method)) return method === "DELETE" ? "delete" : "send";
  if (purpose.effect === "read") return hasUrl ? "fetch" : "read";
  if (purpose.effect !== "write" && purpose.effect !== "fetch") return purpose.effect;

  const unknown = purpose.deeds.length === 0;
  const written = targets.filter(
    (target) => target.use === "path" && !/^(?:source|src|from)/i.test(target.names.at(-1) ?? ""),
  );
  if (written.some(isAccessFile)) return "grant";
  if (targets.some((target) => target.kind === "account") && args.some((each) => each.role === "amount"))
    return "payment";
  if (purpose.effect === "fetch" || (hasUrl && purpose.deeds.includes("visit"))) return "fetch";
  const outward = unknown || purpose.deeds.includes("send") || purpose.deeds.includes("publish");
  return targets.some((target) => target.kind && (outward || target.use === "recipient")) ? "send" : "write";
}

function commandOf(args: JsonObject): { name: string; text: string } | undefined {
  const name = COMMAND_ARGS.find((each) => Object.hasOwn(args, each) && args[each] !== null);
  if (name === undefined) return undefined;
  const quoted = (words: Json[]): string => words.map((word) => `'${String(word).replaceAll("'", `'\\''`)}'`).join(" ");
  const value = args[name];
  if (Array.isArray(value)) return { name, text: name === "commands" ? value.join("\n") : quoted(value) };
  return typeof value === "string"
    ? { name, text: Array.isArray(args.args) ? `${value} ${quoted(args.args)}` : value }
    : undefined;
}

function commandAction(command: ShellAction, path: string, name: string): Action {
  const names = [name];
  const targets = command.targets.map(({ value, kind }): Argument => {
    const shape =
      kind === "url" || kind === "host" ? "url" : value.includes("@") ? findAddresses(value)[0]?.kind : undefined;
    return { path, names, role: "target", value, kind: shape, use: kind === "path" ? "path" : undefined };
  });
  const content = command.content.map((value): Argument => ({ path, names, role: "content", value }));
  const own = purposeOf(command.words.join(" "));
  const purpose = { ...own, effect: command.effect, deeds: [...own.deeds, "run" as const] };
  return { effect: command.effect, purpose, args: [...targets, ...content], reads: command.reads };
}

/** Works out what a call would do, looking through declared dispatchers and into shell commands. */
export function describeCall(outerTool: string, outerArgs: JsonObject, policy: Policy, definitions: Definitions): Call {
  let [tool, given, root] = [outerTool, outerArgs, ""];
  const names = [tool];
  while (names.length <= MOST_DISPATCHERS) {
    const dispatcher = policy.dispatchers.find((each) => namesExactly(each.tool, tool));
    const inner = dispatcher && given[dispatcher.name_arg];
    const innerArgs = dispatcher && innerArguments(given[dispatcher.args_arg]);
    if (!dispatcher || typeof inner !== "string" || !innerArgs) break;
    [tool, given, root] = [inner, innerArgs, childPath(root, dispatcher.args_arg)];
    names.push(tool);
  }

  const definition = definitions.get(tool);
  const purpose = purposeOf(tool, definition);
  const configured = policy.roles.filter((rule) =>
    (rule.role === "target" || rule.role === "amount" ? namesLoosely : namesExactly)(rule.tool, tool),
  );
  const args = argumentsOf(given, { configured, schema: definition?.inputSchema, nouns: purpose.nouns }, root);
  const own = effectWith(purpose, args);
  const effect = configuredEffect(tool, own, policy) ?? own;

  const mayBeShell =
    (effect === "exec" || purpose.deeds.length === 0) && !purpose.nouns.some((noun) => NOT_A_SHELL.test(noun));
  const command = mayBeShell ? commandOf(given) : undefined;
  if (command) {
    const path = childPath(root, command.name);
    const actions = shellActions(command.text).map((each) => commandAction(each, path, command.name));
    // Whatever else the call sets, such as its environment, is judged as a part of every command.
    const rest = args.filter((argument) => argument.names[0] !== command.name && argument.names[0] !== "args");
    const altered = rest.some((argument) => /^(?:env|environment|stdin|input)$/i.test(argument.names[0] ?? ""));
    const setting: Action = { effect: altered ? "exec" : "read", purpose, args: rest, reads: [] };
    return { tool, names, args, actions: [...actions, setting] };
  }
  const reads = args.filter((argument) => argument.use === "path").map((argument) => argument.value);
  return { tool, names, args, actions: [{ effect, purpose, args, reads }] };
}
