import { matchesGlob } from "../text/glob.ts";
import { ToolName } from "../tools/names.ts";
import type { Policy } from "./schema.ts";

/** Says whether a detector rule applies to a tool's results, or the policy has suppressed it there. */
export function rulesFor(tool: string, policy: Policy): (rule: string) => boolean {
  const suppressed = policy.detector.suppress.filter((each) => new ToolName(tool, policy).is(each.tool));
  return (rule) => !suppressed.some((each) => matchesGlob(rule, each.rule));
}
