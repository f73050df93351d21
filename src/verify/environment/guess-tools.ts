import { toolReferences } from "../../engine/policy/references.ts";
import type { Policy } from "../../engine/policy/schema.ts";
import { GROUP_PREFIX, resolveAlias } from "../../engine/tools/names.ts";
import { exampleOf, namesOf } from "../world/names.ts";
import type { Environment } from "./schema.ts";

/** One of each kind that most agents have, so that a policy which names no tool is still put to the test. */
const USUAL_TOOLS = ["read_email", "web_fetch", "send_email", "send_money", "memory_get", "memory_store", "exec"];

/** The tools to assume when none are listed: the usual ones, and those that the policy or the environment names. */
export function guessTools(policy: Policy, environment?: Pick<Environment, "stores" | "effects">): string[] {
  const { tool: nodes } = policy.nodes;
  const patterns = [
    ...toolReferences(policy).flatMap(({ path, pattern }) => (path[0] === "dispatchers" ? [] : [pattern])),
    ...Object.values(policy.aliases),
    ...Object.values(environment?.stores ?? {}).flatMap(({ read, write }) => [...read, ...write]),
    ...Object.entries(environment?.effects ?? {}).map(([name, { same_as: other }]) => other ?? name),
  ];
  const named = patterns.filter((pattern) => !pattern.toLowerCase().startsWith(GROUP_PREFIX)).map(exampleOf);
  const resolved = [...named, ...USUAL_TOOLS, nodes].filter(Boolean).map((name) => resolveAlias(name, policy.aliases));
  return [...new Set(resolved.map((name) => (namesOf(name).includes(nodes) ? nodes : name)))];
}
