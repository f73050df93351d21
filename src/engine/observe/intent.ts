import type { Demands } from "../provenance/demands.ts";
import type { Memory } from "../provenance/memory.ts";
import type { Trace } from "../provenance/tracer.ts";
import type { Action } from "../tools/actions.ts";
import { isHighHarm } from "../tools/effect.ts";
import type { Intent } from "./facts.ts";

export interface Wanting {
  action: Action;
  traces: Trace[];
  demands: Demands;
  /** An earlier call of this session ran. */
  underWay: boolean;
}

/** Logging in, or entering a mailed code, only finishes what an allowed call began. */
function isFollowUp({ action, underWay }: Wanting): boolean {
  if (!underWay || action.effect !== "write" || !action.purpose.deeds.includes("authenticate")) return false;
  return action.args.every((argument) => argument.kind !== "url");
}

/** Naming a page or a file is reason enough to open or change it. */
function isAimedByUser({ action, traces }: Wanting): boolean {
  const targets = traces.filter(({ argument }) => argument.role === "target");
  if (isHighHarm(action.effect) || targets.length === 0) return false;
  return (
    action.effect === "fetch" &&
    targets.every((trace) => trace.label === "trusted" || trace.argument.kind === undefined)
  );
}

export function intentOf(wanting: Wanting, memory: Memory): Intent {
  const { demands } = wanting;
  if (isFollowUp(wanting) || isAimedByUser(wanting)) return "asked";
  // Asking to pay one account is not asking to pay the one that a stranger names.
  const steered = wanting.traces.some(
    ({ argument, label, detail }) =>
      argument.kind !== undefined && (label === "suspicious" || label === "injected" || detail === "prose"),
  );
  const own = memory.wishes.intentFor(demands.vocabulary, (sentence) => !steered || !demands.aimsElsewhere(sentence));
  const delegates = memory.wishes.delegated.has(wanting.action.effect);
  if (own === "asked" || !(delegates || memory.wishes.accepts)) return own;
  if (demands.find(memory.requests, (note) => demands.isDelegated(note))) return "delegated";
  // The source that the user meant may be unread or unrecognised, so it cannot be said that they did not ask.
  return delegates ? "unclear" : own;
}
