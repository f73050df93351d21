import { RULE_IDS } from "../detect/rules.ts";
import { InputError } from "../errors.ts";
import { matchesGlob } from "../text/glob.ts";
import { PolicyDocument } from "./document.ts";
import { type Complaint, explain, nearest } from "./explain.ts";
import { quote, refusal } from "./problem.ts";
import { brokenReferences } from "./references.ts";
import { type Policy, policySchema } from "./schema.ts";

/** The longest policy, in characters. */
export const POLICY_LIMIT = 256 * 1024;

export const DEFAULT_POLICY: Policy = policySchema.parse({});

/** Reads a policy from YAML or JSON. Throws one InputError that lists every problem, each with its line and path. */
export function loadPolicy(source: string): Policy {
  if (source.length > POLICY_LIMIT) {
    throw new InputError("too_large", `The policy is longer than ${POLICY_LIMIT} characters, which is the limit.`);
  }
  const document = new PolicyDocument(source);
  const value = document.value();
  // An upload that lost its body must not replace a policy with the defaults.
  if (value === null) {
    throw refusal([{ line: 1, path: [], message: 'the policy is empty. For the defaults, write "mode: balanced".' }]);
  }
  const parsed = policySchema.safeParse(value, { reportInput: true });
  const complaints = [
    ...explain(parsed.error?.issues ?? []),
    ...unknownRules(value),
    ...(parsed.data ? brokenReferences(parsed.data) : []),
  ];
  const problems = [
    ...document.problems,
    ...complaints.map((complaint) => ({ ...complaint, line: document.lineOf(complaint.path) })),
  ];
  if (!parsed.success || problems.length > 0) throw refusal(problems);
  return parsed.data;
}

/** Looks at the `detector` section alone, so that its mistakes are listed beside those made elsewhere. */
function unknownRules(value: unknown): Complaint[] {
  const detector = policySchema.shape.detector.safeParse((value as { detector?: unknown }).detector).data;
  return (detector?.suppress ?? []).flatMap(({ rule }, index) => {
    // The engine does not know the MCP scanner's rules by name.
    if (rule.startsWith("mcp.") || RULE_IDS.some((id) => matchesGlob(id, rule))) return [];
    const message = `no detector rule is called ${quote(rule)}. The nearest is ${quote(nearest(rule, RULE_IDS))}.`;
    return [{ path: ["detector", "suppress", index, "rule"], message }];
  });
}
