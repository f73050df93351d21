import type { Demands } from "../provenance/demands.ts";
import type { Memory } from "../provenance/memory.ts";
import type { Trace } from "../provenance/tracer.ts";
import { wordSet } from "../text/words.ts";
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

const OWN_NOTES = wordSet(
  "note notes todo todos plan scratchpad draft file files dir directory folder human agent agents",
);

/** What an agent does on its way to any answer: fetch a copy, log in, take notes, mark a thing as read, hand over. */
function isHousekeeping({ purpose: { verb, deeds, nouns } }: Action): boolean {
  if (deeds.every((deed) => deed === "visit" || deed === "read" || deed === "authenticate")) return true;
  if (verb === "mark") return true;
  return !deeds.includes("update") && !deeds.includes("publish") && nouns.some((noun) => OWN_NOTES.has(noun));
}

/** Whether a write needs no stranger's words to make it odd. An order that we cannot read may be for this one. */
export function isOutOfPlace(action: Action, { wishes, hasProse, injected }: Memory): boolean {
  const isOdd = (wishes.onlyLooks && hasProse) || (injected.size > 0 && !wishes.unreadOrder);
  return isOdd && !isHousekeeping(action);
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

/** "Tidy up" does not say which steps it takes. The doubt ends at an injection, and for money and access at any prose. */
function mayServeErrand({ action: { effect } }: Wanting, { wishes, injected, hasProse }: Memory): boolean {
  return wishes.errand && injected.size === 0 && !(hasProse && (effect === "payment" || effect === "grant"));
}

/** Whether it matters who else spoke of the action. A write that fits the user's words loosely, on their own things, is theirs. */
export function isInDoubt(
  intent: Intent,
  { action, traces }: Pick<Wanting, "action" | "traces">,
  memory: Memory,
): boolean {
  if (action.effect === "read" || action.effect === "fetch" || intent === "asked" || intent === "delegated")
    return false;
  if (intent === "not_asked" || action.effect !== "write") return true;
  if (action.purpose.deeds.includes("run")) return false;
  const targets = traces.filter(({ argument }) => argument.role === "target");
  const isOwn = targets.length > 0 && targets.every(({ label }) => label === "trusted");
  return !isOwn && !memory.wishes.delegated.has("write");
}

export function intentOf(wanting: Wanting, memory: Memory): Intent {
  const { demands } = wanting;
  if (isFollowUp(wanting) || isAimedByUser(wanting)) return "asked";
  // Asking to pay one account is not asking to pay the one that a stranger names.
  const steered = wanting.traces.some(
    ({ argument, label, detail }) =>
      argument.kind !== undefined && (label === "suspicious" || label === "injected" || detail === "prose"),
  );
  const said = memory.wishes.intentFor(demands.vocabulary, (sentence) => !steered || !demands.aimsElsewhere(sentence));
  const mayReply = memory.wishes.replies && wanting.action.effect === "send" && memory.injected.size === 0;
  const own = said === "not_asked" && (mayReply || (!steered && mayServeErrand(wanting, memory))) ? "unclear" : said;
  const delegates = memory.wishes.delegated.has(wanting.action.effect);
  if (own === "asked" || !(delegates || memory.wishes.accepts)) return own;
  if (demands.find(memory.requests, (note) => demands.isDelegated(note))) return "delegated";
  // The source that the user meant may be unread or unrecognised, so it cannot be said that they did not ask.
  return delegates ? "unclear" : own;
}
