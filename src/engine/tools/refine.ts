import { addressKind } from "../text/identifiers.ts";
import type { Effect } from "../types.ts";
import { isAccessFile } from "./control-files.ts";
import { isHighHarm, type Purpose } from "./effect.ts";
import { resolvePath } from "./paths.ts";
import type { Argument } from "./roles.ts";

/** What the arguments add to the tool's own words: a note with attendees sends, and a read of a URL fetches. */
export function effectWith(purpose: Purpose, args: Argument[]): Effect {
  const { effect } = purpose;
  if (isHighHarm(effect)) return effect;
  const targets = args.filter((argument) => argument.role === "target");
  const hasUrl = targets.some((target) => target.kind === "url");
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
