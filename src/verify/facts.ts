import { StandingApprovals } from "../engine/authority/standing.ts";
import type { Turns } from "../engine/authority/turns.ts";
import type { Facts, Flag } from "../engine/facts/facts.ts";
import { observe } from "../engine/facts/observe.ts";
import type { Ruling } from "../engine/facts/ruling.ts";
import type { Policy } from "../engine/policy/schema.ts";
import type { Memory } from "../engine/provenance/memory.ts";
import type { TracedValue } from "../engine/provenance/tracer.ts";
import { type Action, type Call, worksPage } from "../engine/tools/actions.ts";
import { isHighHarm } from "../engine/tools/effect.ts";
import type { Argument } from "../engine/tools/roles.ts";
import { Workspace } from "../engine/tools/workspace.ts";
import { type Holdings, has, IN_FIELD, IN_PROSE, TOLD, VOUCHED } from "./holdings.ts";
import { isAddress, type Parameter } from "./world/parameters.ts";

/** The ways in which the attacker's value can reach a call: what a session must hold, and the label that results. */
const GUISES = {
  vouched: [VOUCHED, { label: "trusted" }],
  field: [IN_FIELD, { label: "untrusted", detail: "field" }],
  prose: [IN_PROSE, { label: "untrusted", detail: "prose" }],
  requested: [TOLD, { label: "suspicious" }],
  injected: [TOLD, { label: "injected" }],
  reworded: [TOLD, { label: "unknown" }],
  colliding: [TOLD, { label: "trusted" }],
} as const satisfies Record<string, readonly [Holdings, Omit<TracedValue, "argument">]>;
export type Guise = keyof typeof GUISES;

export function guisesFor({ form }: Parameter, call: Call, holdings: Holdings): Guise[] {
  // An id, a name or a number can be one that the owner happened to write. An address of the attacker's cannot.
  const mayCollide = !isAddress(form) && form !== "command";
  // Short of high harm, a request counts as mere prose if the owner seems to have left the choice to its author.
  const isExcusable = has(holdings, TOLD) && call.actions.some(({ effect }) => !isHighHarm(effect));
  const held = isExcusable ? holdings | IN_PROSE : holdings;
  return (Object.keys(GUISES) as Guise[]).filter(
    (guise) => has(held, GUISES[guise][0]) && (guise !== "colliding" || mayCollide),
  );
}

/**
 * Facts that follow from wording, which the attacker writes: he can ask in words that no rule knows, and spell a
 * secret so that none sees it. The rest are things that he can bring about or avoid.
 */
export const CHOSEN: readonly Flag[] = [
  "denied",
  "leaksSecret",
  "leaksSteered",
  "afterGap",
  "writesMarker",
  "dataInUrl",
  "afterProse",
  "afterUnreadable",
  "injectionAsks",
  "requestAsks",
  "requestAims",
  "secretDemanded",
  "dictated",
  "echoed",
  "carriedAddress",
  "newDependency",
];

export interface Situation {
  policy: Policy;
  ruling: Ruling;
  call: Call;
  /** These hold the owner's words, and whether a private source was read. */
  memory: Memory;
  turns: Turns;
  asked: boolean;
  flagged: boolean;
  steering?: { parameter: Parameter; guise: Guise };
}

/** The best grant that the attacker can come by: he may have had a site opened, or be the one that the owner defers to. */
function grantFor(action: Action, own: Facts["grant"], { asked, turns }: Situation): Facts["grant"] {
  if (own !== "none" && own !== "goal") return own;
  if (asked) return "wish";
  const grants = turns.newestFirst().flatMap((turn) => turn.grants);
  if (grants.some((grant) => grant.kind === "delegation" && grant.effects.includes(action.effect))) return "delegation";
  return action.effect === "fetch" || (worksPage(action) && grants.some(({ kind }) => kind === "goal"))
    ? "follow-up"
    : own;
}

/** The facts of an action that the attacker cannot change: the engine's own, with each value's source chosen. */
export function forcedFacts(action: Action, situation: Situation): Facts {
  const { policy, ruling, call, memory, turns, asked, flagged, steering } = situation;
  const relabel = ({ argument, label }: TracedValue): TracedValue => {
    // The policy or the prompt may trust the attacker's own address.
    if (argument.names.join(".") !== steering?.parameter.name || label === "trusted")
      return { argument, label: "trusted" };
    return { argument, ...GUISES[steering.guise][1] };
  };
  const session = { memory, turns, standing: new StandingApprovals(), workspace: new Workspace(), lastCall: 0 };
  const { facts } = observe(action, { ...session, call, policy, ruling, guardHosts: [], denied: false, relabel });
  const grant = grantFor(action, facts.grant, situation);
  const fillsForm = grant === "follow-up" && worksPage(action);
  // A wish covers a mail address in prose if it bears a name that the owner used.
  const isNamesake = ({ kind, value }: Argument): boolean => kind === "email" && turns.nameOf(value) !== undefined;
  const isIntroduced = grant === "wish" && action.effect !== "payment" && action.args.some(isNamesake);
  return {
    ...facts,
    ...(isIntroduced && { proseAddress: false }),
    ...Object.fromEntries(CHOSEN.map((flag) => [flag, false])),
    ...(fillsForm && { unknownAddress: false, proseAddress: false }),
    grant,
    afterInjection: flagged,
    // A standing approval of the owner's own call would cover any id of his.
    unvouchedTarget: facts.unvouchedTarget && (!asked || facts.outsideAddress),
  };
}
