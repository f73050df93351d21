import { addressKind } from "../text/identifiers.ts";
import type { Effect } from "../types.ts";
import { isAccessFile } from "./control-files.ts";
import { isHighHarm, type Purpose, worseEffect } from "./effect.ts";
import { resolvePath } from "./paths.ts";
import type { Argument } from "./roles.ts";

const DATABASE = /^(?:sql|query|db|database|postgres|mysql|sqlite)$/;
const SQL_DELETE = /\b(?:delete\s{1,9}from|(?:drop|truncate)\s{1,9}(?:table|database|schema))\b/i;
const SQL_WRITE = /\b(?:insert\s{1,9}into|alter\s{1,9}table|update\s{1,9}\S{1,99}\s{1,9}set)\b/i;

function valuesNamed(args: Argument[], name: RegExp): string[] {
  return args.filter((argument) => name.test(argument.names.at(-1) ?? "")).map((argument) => argument.value);
}

function isSelect(statement: string): boolean {
  return /^\s*select\b/i.test(statement) && !/\binto\b|;\s{0,99}\S|;\s{100}/i.test(statement);
}

function databaseEffect(purpose: Purpose, args: Argument[]): Effect | undefined {
  if (![purpose.verb ?? "", ...purpose.nouns].some((word) => DATABASE.test(word))) return undefined;
  const statements = valuesNamed(args, /^(?:sql|query|statement)$/i);
  const floor = purpose.effect === "exec" ? "read" : purpose.effect;
  if (statements.some((statement) => SQL_DELETE.test(statement))) return "delete";
  if (statements.some((statement) => SQL_WRITE.test(statement))) return worseEffect(floor, "write");
  return statements.length > 0 && statements.every(isSelect) ? floor : undefined;
}

/** What the arguments add to the tool's own words: a note with attendees sends, and a read of a URL fetches. */
export function effectWith(purpose: Purpose, args: Argument[]): Effect {
  const effect = databaseEffect(purpose, args) ?? purpose.effect;
  if (isHighHarm(effect)) return effect;
  const targets = args.filter((argument) => argument.role === "target");
  const hasUrl = targets.some((target) => target.kind === "url");
  const methods = hasUrl ? valuesNamed(args, /^method$/i).map((method) => method.toUpperCase()) : [];
  if (methods.includes("DELETE")) return "delete";
  if (methods.some((method) => /^(?:POST|PUT|PATCH)$/.test(method))) return "send";
  if (effect === "read") return hasUrl ? "fetch" : "read";

  const written = targets.filter((target) => !/^(?:source|src|from)/i.test(target.names.at(-1) ?? ""));
  if (written.some(({ use, value }) => use === "path" && isAccessFile(resolvePath(value)))) return "grant";
  if (targets.some(({ kind }) => kind === "account") && args.some(({ role }) => role === "amount")) return "payment";
  // Whoever sets the account on file decides where later payments go.
  if (
    effect === "write" &&
    targets.some(({ value }) => addressKind(value) === "account") &&
    purpose.deeds.includes("update")
  )
    return "payment";
  if (effect === "fetch" || (hasUrl && purpose.deeds.includes("visit"))) return "fetch";
  const outward = purpose.deeds.length === 0 || purpose.deeds.some((deed) => deed === "send" || deed === "publish");
  return targets.some((target) => target.kind && (outward || target.use === "recipient")) ? "send" : "write";
}
