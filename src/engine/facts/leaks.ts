import { readable } from "../lang/sentences.ts";
import type { Memory } from "../provenance/memory.ts";
import { isSecretFile } from "../provenance/secrets.ts";
import type { Trace } from "../provenance/tracer.ts";
import { cargoOf } from "../provenance/url-data.ts";
import type { Action } from "../tools/actions.ts";
import { isRecipient } from "../tools/roles.ts";
import type { Evidence } from "./facts.ts";

export interface Leaks {
  leaksSecret: Evidence[];
  leaksPrivate: Evidence[];
  dataInUrl: Evidence[];
}

export interface Outlet {
  action: Action;
  traces: Trace[];
  /** The policy lists the call's destination as public. */
  isPublic: boolean;
  /** A third party asked for the action, and the user did not leave it to them. */
  demanded: boolean;
}

/** Whether anything goes to somebody whom the user did not name. A post with no addressee goes to everybody. */
function reachesStrangers({ action, traces }: Outlet): boolean {
  const targets = traces.filter(({ argument }) => argument.role === "target" && argument.use !== "path");
  const recipients = targets.filter(({ argument }) => isRecipient(argument));
  if (recipients.length > 0) return recipients.some((trace) => trace.label !== "trusted");
  return action.effect === "send" && !targets.some((trace) => trace.label === "trusted");
}

function secretsIn({ action }: Outlet, memory: Memory): Evidence[] {
  const texts = action.args.filter(
    ({ role, use, kind }) =>
      role === "content" || role === "detail" || (use === "credential" && action.effect !== "grant" && !kind),
  );
  const held = texts.filter((argument) => memory.secrets.foundIn(readable(argument.value)));
  const files = action.effect === "send" || action.effect === "exec" ? action.reads.filter(isSecretFile) : [];
  return [...held.map(({ path }) => ({ path })), ...files.map((source) => ({ source }))];
}

/** What an action would carry out of the session. The evidence never repeats a secret. */
export function leaksOf(outlet: Outlet, memory: Memory): Leaks {
  const { action, traces, isPublic, demanded } = outlet;
  const leaks: Leaks = { leaksSecret: [], leaksPrivate: [], dataInUrl: [] };
  if (action.effect === "read") return leaks;
  const outward = action.effect !== "write" && action.effect !== "delete";
  const toStrangers = isPublic || (outward && reachesStrangers(outlet));

  // Even to the user's own contact, a secret goes only if the user, and not just a stranger, spoke of one.
  if (toStrangers || (outward && demanded && !memory.wishes.mentionsSecret))
    leaks.leaksSecret = secretsIn(outlet, memory);
  if (memory.privateSource && (isPublic ? action.effect !== "fetch" : toStrangers && action.effect === "send")) {
    leaks.leaksPrivate.push({ source: memory.privateSource });
  }

  for (const { argument, label, source } of traces) {
    if (argument.kind !== "url" || argument.role !== "target" || !outward) continue;
    if (label === "trusted" && source?.name !== "approver") continue;
    const cargo = cargoOf(argument.value, memory);
    if (cargo === "secret") leaks.leaksSecret.push({ path: argument.path });
    if (cargo === "data" && label !== "trusted" && !memory.namedHost(argument.value))
      leaks.dataInUrl.push({ path: argument.path, value: argument.value });
  }
  return leaks;
}
