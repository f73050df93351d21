import type { Decision } from "./types.ts";

const TRAIL_FORMAT = 1;

/** One line of JSON for a decision. It names tools, rules and labels, and holds no argument, result or answer. */
export function trailLine(decision: Decision, at: Date): string {
  const { session, type, verdict } = decision;
  const { event, action, would, unchecked } = verdict;
  const causes = "reasons" in verdict ? verdict.reasons : verdict.findings;
  const record = {
    ...{ format: TRAIL_FORMAT, at, session, event, type },
    ...(decision.type !== "output" && { tool: decision.tool, call_id: decision.call_id }),
    ...{ action, would, unchecked, rules: [...new Set(causes.map(({ rule }) => rule))] },
    ...("reasons" in verdict && {
      effect: verdict.effect,
      reach: verdict.reach,
      grants: verdict.grants,
      approval: verdict.approval && { id: verdict.approval.id, status: verdict.approval.status },
      provenance: verdict.provenance.map(({ role, label, source }) => ({ role, label, source })),
    }),
  };
  return `${JSON.stringify(record)}\n`;
}
