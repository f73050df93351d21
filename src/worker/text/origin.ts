import type { Provenance } from "../../engine/types.ts";

const GIVERS = new Map([
  ["user", "the user's message"],
  ["task", "the application's task"],
  ["system", "the system prompt"],
  ["vouch", "the values that the application vouched for"],
  ["policy", "the policy"],
  ["approver", "an earlier approval"],
]);

/** Where a value came from, in a sentence for an approver. */
export function describeOrigin({ label, source, detail }: Pick<Provenance, "label" | "source" | "detail">): string {
  if (label === "unknown" || source === null) return "Not in anything that the agent was told or has read.";
  const place = GIVERS.get(source) ?? `the result of ${source}`;
  if (label === "injected") return `From an injection in ${place}.`;
  if (label === "suspicious") return `From somebody else's request in ${place}.`;
  if (label === "trusted") return `From ${place}.`;
  return detail === "field" ? `From a field in ${place}.` : `From somebody else's text in ${place}.`;
}
