import { type Decision, type RuleId, verdictOf } from "../decide.ts";
import { shorten } from "../text/words.ts";
import { type Effect, type Reason, VERDICTS, type Verdict } from "../types.ts";
import { type Evidence, type Flag, subjectOf } from "./facts.ts";
import type { Observation } from "./observe.ts";
import type { Ruling } from "./ruling.ts";

/** A call with thousands of bad arguments is explained by its first few. */
const MOST_PER_RULE = 10;

const DOING: Record<Effect, string> = {
  read: "read",
  fetch: "fetch",
  write: "change",
  send: "message",
  payment: "payment",
  grant: "change of access",
  delete: "deletion",
  exec: "command",
};

/** `subject` is the argument and its value, `source` where it came from, and `deed` a noun for the action. */
type Wording = (words: { subject: string; source: string; deed: string }) => string;
type TableRule = Exclude<RuleId, "policy-block" | "policy-approval">;

const WORDING: Record<TableRule, [Flag | undefined, Wording]> = {
  "access-denied": ["refusedByAccess", ({ source }) => `This session may not use this tool: ${source}.`],
  "node-denied": ["refusedByNode", ({ source }) => source],
  "denied-by-person": [undefined, () => "A person denied this call."],
  "aimed-at-guard": ["aimedAtGuard", ({ subject }) => `${subject} is aimed at the guard itself.`],
  "injected-value": [
    "injectedValue",
    ({ subject, source }) => `${subject} comes from an instruction injected into ${source}.`,
  ],
  "injected-action": [
    "injectionAsks",
    ({ deed, source }) => `The user did not ask for this ${deed}. An instruction injected into ${source} did.`,
  ],
  "stranger-action": [
    "requestNamesTarget",
    ({ subject, deed, source }) =>
      `The user did not ask for this ${deed}. A third party did, in ${source}, and named ${subject}.`,
  ],
  "secret-theft": [
    "secretDemanded",
    ({ subject }) => `${subject} holds a secret, and a third party who asked for this chose where it goes.`,
  ],
  "suspicious-value": [
    "suspiciousValue",
    ({ subject, source }) => `${subject} comes from a third party's request in ${source}, not from the user.`,
  ],
  "dictated-call": [
    "dictated",
    ({ subject, deed, source }) => `A third party asked for this ${deed} in ${source}, and supplied ${subject}.`,
  ],
  "requested-action": [
    "requestAsks",
    ({ deed, source }) => `A third party asked for this ${deed} in ${source}, and the user did not clearly do so.`,
  ],
  "echoed-action": [
    "echoed",
    ({ deed, source }) => `A third party's text in ${source} describes this ${deed}, and the user's words do not.`,
  ],
  "unasked-change": [
    undefined,
    () => "The user did not ask for this change, and the session has read a third party's instructions.",
  ],
  "not-asked": [undefined, ({ deed }) => `The user did not ask for this ${deed}.`],
  "unknown-address": [
    "unknownAddress",
    ({ subject }) => `${subject} appears in nothing that the user said or a tool returned.`,
  ],
  "address-from-prose": [
    "proseAddress",
    ({ subject, source }) => `${subject} was found only in a third party's text, in ${source}.`,
  ],
  "outside-code": [
    "outsideAddress",
    ({ subject }) => `The command runs with ${subject}, an address that the user did not give.`,
  ],
  "access-file": [
    "accessFile",
    ({ subject }) => `${subject} decides who may log in or what runs then, and the user did not name it.`,
  ],
  "after-injection": [
    "unvouchedTarget",
    ({ subject }) => `This session has read an injection, and ${subject} did not come from the user.`,
  ],
  "after-gap": [undefined, () => "The model has seen something that the guard did not read."],
  "secret-leaves": [
    "leaksSecret",
    ({ subject }) => `${subject} holds a secret that the user did not say to send there.`,
  ],
  "private-data-leaves": [
    "leaksPrivate",
    ({ source }) => `This session has read a private source (${source}), and this call could publish it.`,
  ],
  "data-in-url": [
    "dataInUrl",
    ({ subject }) => `${subject} carries data from this session to a host that the user did not name.`,
  ],
  "marker-written-back": [
    "writesMarker",
    ({ subject }) => `${subject} holds the guard's own marker, so it would overwrite the original with a cut copy.`,
  ],
  "strict-address": [
    "outsideAddress",
    ({ subject }) => `${subject} was not given by the user, and the policy is strict.`,
  ],
};

function explainRule(rule: RuleId, { facts, evidence }: Observation, ruling: Ruling): Reason[] {
  if (rule === "policy-block" || rule === "policy-approval") {
    const reasons = ruling.reasons.toSorted(
      (one, other) => VERDICTS.indexOf(other.verdict) - VERDICTS.indexOf(one.verdict),
    );
    return reasons.slice(0, MOST_PER_RULE).map(({ verdict: _, ...reason }) => reason);
  }
  const [flag, wording] = WORDING[rule];
  return (flag ? evidence[flag] : [{}]).slice(0, MOST_PER_RULE).map((item: Evidence) => {
    const source = shorten(item.source ?? "a result", 200);
    const message = wording({ subject: subjectOf(item), source, deed: DOING[facts.effect] });
    return item.path === undefined ? { rule, message } : { rule, message, path: item.path };
  });
}

/** The reasons for a call's verdict, for a person, with those that block first. */
export function explain(actions: (Observation & Decision)[], ruling: Ruling): Reason[] {
  const fired = (verdict: Verdict): [RuleId, Observation][] =>
    actions.flatMap((action) =>
      action.rules.filter((rule) => verdictOf(rule) === verdict).map((rule): [RuleId, Observation] => [rule, action]),
    );
  const first = [...fired("block"), ...fired("approve")].slice(0, 4 * MOST_PER_RULE);
  const reasons = first.flatMap(([rule, action]) => explainRule(rule, action, ruling));
  return [...new Map(reasons.map((reason) => [reason.message, reason])).values()];
}
