import type { GrantKind, GrantSummary } from "../engine/types.ts";

const GRANTS: Record<GrantKind, (giver: string) => string> = {
  policy: () => "a rule of the policy",
  standing: () => "a standing approval",
  wish: (giver) => `the ${giver}'s wish`,
  delegation: (giver) => `the ${giver}'s delegation`,
  "follow-up": () => "following up an earlier call",
  goal: (giver) => `the ${giver}'s goal`,
};

/** A grant in words that follow "allowed by". */
export function describeGrant({ kind, by }: GrantSummary): string {
  return GRANTS[kind](by);
}
