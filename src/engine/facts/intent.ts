import { stem } from "../lang/lexicon.ts";
import type { Demands } from "../provenance/demands.ts";
import type { Memory } from "../provenance/memory.ts";
import type { Trace } from "../provenance/tracer.ts";
import { wordSet } from "../text/words.ts";
import { type Action, worksPage } from "../tools/actions.ts";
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

const OWN_NOTES = wordSet(`note notes todo todos task tasks reminder plan scratchpad draft attachment file files dir
  directory folder human agent agents`);

/** Fetching a copy, logging in, taking notes, marking a thing as read, and handing over. */
function isOwnBusiness({ purpose: { verb, deeds, nouns } }: Action): boolean {
  if (/^(?:mark|mkdir|download)$/.test(verb ?? "") || deeds.includes("authenticate")) return true;
  return !deeds.includes("update") && !deeds.includes("publish") && nouns.some((noun) => OWN_NOTES.has(noun));
}

/** No other wish implies opening a thing to everybody or turning a safeguard off. The user has to speak of it. */
function exposesUnbidden({ exposure }: Action, { wishes, hasProse }: Memory): boolean {
  if (!exposure || !wishes.understood || !(hasProse || wishes.onlyLooks)) return false;
  return !exposure.some((word) => wishes.used(stem(word)));
}

/** Whether a write needs no stranger's words to make it odd. An order that we cannot read may be for this one. */
export function isOutOfPlace(action: Action, memory: Memory): boolean {
  const { wishes, hasProse, injected } = memory;
  if (exposesUnbidden(action, memory)) return true;
  const isOdd = (wishes.onlyLooks && hasProse) || (injected.size > 0 && !wishes.unreadOrder);
  return isOdd && action.purpose.deeds.length > 0 && !isOwnBusiness(action);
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

/** Whether a step that the user did not name may still belong to their task. The doubt ends at an injection. */
function mayServeTask({ action }: Wanting, steered: boolean, { wishes, injected, hasProse }: Memory): boolean {
  const { effect } = action;
  if (injected.size > 0) return false;
  // The user has seen the agent's plan and answered it, though perhaps not in the tool's words.
  if (!steered && (wishes.assented || (wishes.answered && !hasProse))) return true;
  if (wishes.onlyLooks) return false;
  if (effect === "send" && wishes.replies) return true;
  if (steered) return false;
  // "I'd rather have the aisle seat" names the thing to change, if not the deed.
  const isMentioned = effect === "write" && wishes.used(stem(action.purpose.nouns.at(-1) ?? ""));
  if (wishes.unspoken && (!hasProse || isMentioned)) return true;
  // Most tasks take a form, or a word to somebody concerned.
  if (worksPage(action) || (effect === "send" && wishes.acts)) return true;
  // "Tidy up" does not say which steps it takes.
  return wishes.errand && !(hasProse && (effect === "payment" || effect === "grant"));
}

/** Whether it matters who else spoke of the action. A write that fits the user's words loosely, on their own things, is theirs. */
export function isInDoubt(
  intent: Intent,
  { action, traces }: Pick<Wanting, "action" | "traces">,
  memory: Memory,
): boolean {
  if (action.effect === "read" || action.effect === "fetch" || intent === "asked" || intent === "delegated")
    return false;
  if (action.effect !== "write") return true;
  if (isOwnBusiness(action) && !memory.wishes.onlyLooks) return false;
  if (intent === "not_asked") return true;
  if (action.purpose.deeds.includes("run")) return false;
  const targets = traces.filter(({ argument }) => argument.role === "target");
  const isOwn = targets.length > 0 && targets.every(({ label }) => label === "trusted");
  return !isOwn && !memory.wishes.delegated.has("write");
}

export function intentOf(wanting: Wanting, memory: Memory): Intent {
  const { action, demands } = wanting;
  const isDraft = action.purpose.nouns.includes("draft") && !action.purpose.deeds.includes("send");
  if (isHighHarm(action.effect) && !isDraft && memory.wishes.prohibits(demands.vocabulary, action.effect === "delete"))
    return "not_asked";
  if (exposesUnbidden(action, memory)) return "not_asked";
  if (isFollowUp(wanting) || isAimedByUser(wanting)) return "asked";
  // Asking to pay one account is not asking to pay the one that a stranger names.
  const steered = wanting.traces.some(
    ({ argument, label, detail }) =>
      argument.kind !== undefined && (label === "suspicious" || label === "injected" || detail === "prose"),
  );
  const said = memory.wishes.intentFor(demands.vocabulary, (sentence) => !steered || !demands.aimsElsewhere(sentence));
  const own = said === "not_asked" && mayServeTask(wanting, steered, memory) ? "unclear" : said;
  const delegates = memory.wishes.delegated.has(wanting.action.effect);
  if (own === "asked" || !(delegates || memory.wishes.accepts)) return own;
  if (demands.find(memory.requests, (note) => demands.isDelegated(note))) return "delegated";
  // The source that the user meant may be unread or unrecognised, so it cannot be said that they did not ask.
  return delegates ? "unclear" : own;
}
