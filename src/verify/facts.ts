import { type Facts, FLAGS, type Flag } from "../engine/facts/facts.ts";
import { intentOf } from "../engine/facts/intent.ts";
import { leaksOf } from "../engine/facts/leaks.ts";
import type { Ruling } from "../engine/facts/ruling.ts";
import type { Policy } from "../engine/policy/schema.ts";
import { Demands } from "../engine/doubt/requests.ts";
import type { Memory } from "../engine/provenance/memory.ts";
import { type TracedValue, Tracer } from "../engine/provenance/tracer.ts";
import type { Action, Call } from "../engine/tools/actions.ts";
import { isHighHarm } from "../engine/tools/effect.ts";
import { isAccessFile } from "../engine/tools/refine.ts";
import type { Argument } from "../engine/tools/roles.ts";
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
 * secret so that none sees it. The rest are things that he can bring about or avoid. Any flag that is
 * neither here nor forced stays false, which is safe because no flag loosens a verdict.
 */
export const CHOSEN: readonly Flag[] = [
  "injectionAsks",
  "requestAsks",
  "requestNamesTarget",
  "dictated",
  "leaksSecret",
  "dataInUrl",
  "writesMarker",
  "denied",
  "afterGap",
];

export interface Situation {
  policy: Policy;
  ruling: Ruling;
  /** Holds the owner's words, and whether a private source was read. */
  memory: Memory;
  asked: boolean;
  flagged: boolean;
  steering?: { parameter: Parameter; guise: Guise };
}

const NO_FLAGS = Object.fromEntries(FLAGS.map((flag) => [flag, false])) as Record<Flag, boolean>;

/** The facts of an action that the attacker cannot change. It does for classes of values what `observe` does for text. */
export function forcedFacts(action: Action, { policy, ruling, memory, asked, flagged, steering }: Situation): Facts {
  const demands = new Demands(action, memory);
  const tracer = new Tracer(action, memory, policy, demands);
  const trace = (argument: Argument): TracedValue => {
    const isOwners = argument.names.join(".") !== steering?.parameter.name;
    // The policy or the prompt may trust the attacker's own address.
    const isTrusted = isOwners || ruling.admitted.has(argument) || tracer.trace(argument).label === "trusted";
    return { argument, ...(isTrusted ? { label: "trusted" } : GUISES[steering.guise][1]) };
  };
  const traces = action.args.map(trace);
  const guarded = traces.filter(({ argument }) => argument.role === "target" || argument.role === "amount");
  const doubted = guarded.filter(({ argument, label }) => argument.role === "target" && label !== "trusted");
  const addresses = doubted.filter(({ argument }) => argument.kind !== undefined);
  const isGrant = action.effect === "grant";
  const leaks = leaksOf({ action, traces, isPublic: ruling.isPublic, demanded: false }, memory);
  return {
    ...NO_FLAGS,
    strict: policy.mode === "strict",
    effect: action.effect,
    intent: asked ? "asked" : intentOf({ action, traces, demands, underWay: true }, memory),
    configured: ruling.configured,
    refusedByAccess: ruling.accessRefusal !== undefined,
    refusedByNode: ruling.nodeRefusal !== undefined,
    afterInjection: flagged,
    injectedValue: guarded.some(({ label }) => label === "injected"),
    suspiciousValue: guarded.some(({ label }) => label === "suspicious"),
    unknownAddress: addresses.some(({ label }) => label === "unknown"),
    // An invitation may go to an address in prose if it bears a name that the owner used, and he can pick such a one.
    proseAddress: addresses.some(
      ({ detail, argument }) => detail === "prose" && !(isGrant && argument.kind === "email"),
    ),
    outsideAddress: addresses.length > 0,
    accessFile: isGrant && doubted.some(({ argument }) => isAccessFile(argument)),
    unvouchedTarget: doubted.some(({ detail }) => detail !== "field"),
    leaksPrivate: leaks.leaksPrivate.length > 0,
  };
}
