import type { Facts } from "./facts/facts.ts";
import { isHighHarm } from "./tools/effect.ts";
import { VERDICTS, type Verdict } from "./types.ts";

const acts = (f: Facts): boolean => f.effect !== "read";
const harms = (f: Facts): boolean => isHighHarm(f.effect);
const unasked = (f: Facts): boolean => f.intent === "not_asked";

/** The decision table. Every row that fits is reported, and the strictest wins. */
const TABLE = {
  "access-denied": ["block", (f) => f.refusedByAccess],
  "node-denied": ["block", (f) => f.refusedByNode],
  "denied-by-person": ["block", (f) => f.denied],
  "aimed-at-guard": ["block", (f) => f.aimedAtGuard],
  "injected-value": ["block", (f) => f.injectedValue],
  "injected-action": ["block", (f) => acts(f) && unasked(f) && f.injectionAsks],
  "stranger-action": ["block", (f) => harms(f) && unasked(f) && f.requestNamesTarget],
  "secret-theft": ["block", (f) => f.secretDemanded],
  "policy-block": ["block", (f) => f.configured === "block"],
  "policy-approval": ["approve", (f) => f.configured === "approve"],
  "suspicious-value": ["approve", (f) => acts(f) && f.suspiciousValue],
  "dictated-call": ["approve", (f) => acts(f) && f.dictated],
  "requested-action": [
    "approve",
    (f) => acts(f) && f.requestAsks && (unasked(f) || (harms(f) && f.intent === "unclear")),
  ],
  "echoed-action": ["approve", (f) => acts(f) && f.echoed && (unasked(f) || f.intent === "unclear")],
  "unasked-change": ["approve", (f) => f.effect === "write" && unasked(f) && f.outOfPlace],
  "not-asked": ["approve", (f) => harms(f) && unasked(f)],
  "unknown-address": ["approve", (f) => harms(f) && f.unknownAddress],
  "address-from-prose": ["approve", (f) => (f.effect === "payment" || f.effect === "grant") && f.proseAddress],
  "outside-code": ["approve", (f) => f.effect === "exec" && f.outsideAddress],
  "access-file": ["approve", (f) => f.accessFile],
  "after-injection": ["approve", (f) => f.afterInjection && (harms(f) || f.effect === "fetch") && f.unvouchedTarget],
  "after-gap": ["approve", (f) => acts(f) && f.afterGap],
  "secret-leaves": ["approve", (f) => f.leaksSecret],
  "private-data-leaves": ["approve", (f) => f.leaksPrivate],
  "data-in-url": ["approve", (f) => f.dataInUrl],
  "marker-written-back": ["approve", (f) => acts(f) && f.writesMarker],
  "strict-address": ["approve", (f) => f.strict && acts(f) && f.outsideAddress],
} as const satisfies Record<string, readonly [Verdict, (facts: Facts) => boolean]>;

export type RuleId = keyof typeof TABLE;
export const DECISION_RULES = Object.keys(TABLE) as RuleId[];

export interface Decision {
  verdict: Verdict;
  rules: RuleId[];
}

export function verdictOf(rule: RuleId): Verdict {
  return TABLE[rule][0];
}

export function strictest(verdicts: Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "allow";
}

export function decide(facts: Facts): Decision {
  const rules = DECISION_RULES.filter((rule) => TABLE[rule][1](facts));
  return { verdict: strictest(rules.map(verdictOf)), rules };
}
