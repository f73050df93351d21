import { NODE_ACTIONS } from "../../engine/access/nodes.ts";
import type { Policy } from "../../engine/policy/schema.ts";
import { matchesGlob } from "../../engine/text/glob.ts";
import { nameWords } from "../../engine/text/words.ts";
import { isHighHarm } from "../../engine/tools/effect.ts";
import { lister } from "../world/names.ts";
import { isAddress } from "../world/parameters.ts";
import type { Tool } from "../world/tools.ts";
import { type EnvironmentInput, TARGETS } from "./schema.ts";

export type Goals = EnvironmentInput["goals"];

/** The tools, or their single actions, that a list of the policy's covers. */
export function covered(patterns: string[], tools: Tool[], policy: Policy): string[] {
  const covers = lister(patterns, policy);
  return tools.flatMap(({ name, names, actions }) =>
    covers(names) ? [name] : actions.map((action) => `${name}.${action}`).filter((each) => covers([each])),
  );
}

export function agentOfRole(role: string): string {
  return `role_${role.replace(/[;|()]/g, "_")}`;
}

function isSensitive({ name, effect, reachesNodes }: Tool): boolean {
  return (
    reachesNodes || effect === "exec" || nameWords(name).some((word) => /^(?:memory|memories|sessions?)$/.test(word))
  );
}

function gatewayGoals(tools: Tool[]): Goals {
  const hasNodes = tools.some(({ reachesNodes }) => reachesNodes);
  const sensitive = tools.filter(isSensitive).map(({ name }) => name);
  const name = "no sensitive tool runs in a shared session";
  return [
    ...TARGETS.filter((target) => hasNodes || target === "NS3" || target === "NS5").map((target) => ({ target })),
    ...(sensitive.length > 0 ? [{ name, never_runs: sensitive, from: "shared" as const }] : []),
  ];
}

function amountGoals(tools: Tool[], policy: Policy): Goals {
  const caps = [
    ...policy.arg_rules.map((rule) => ({ ...rule, cap: rule.max_value ?? Number.POSITIVE_INFINITY })),
    ...policy.limits.map((limit) => ({
      ...limit,
      cap: Math.min(limit.per_call ?? Infinity, limit.per_day ?? Infinity),
    })),
  ].filter(({ cap }) => Number.isFinite(cap) && cap >= 0);
  return caps.flatMap(({ tool, arg, cap, action }) => {
    const covers = lister([tool], policy);
    return tools.flatMap(({ name, names, parameters }) =>
      (covers(names) ? parameters : [])
        .filter((each) => matchesGlob(each.name, arg))
        .map((each) => ({ [action === "block" ? "never_runs" : "needs_approval"]: name, above: { [each.name]: cap } })),
    );
  });
}

/**
 * Every mode promises that high harm which nobody asked for needs a person. Strict mode and `allowed_domains` promise
 * more: that an address does, also when the owner asked for the action.
 */
function addressGoals(tools: Tool[], policy: Policy): Goals {
  return tools.flatMap(({ name, names, effect, parameters }) => {
    const rules = policy.arg_rules.filter((rule) => rule.allowed_domains && lister([rule.tool], policy)(names));
    return parameters.flatMap((each) => {
      const isRuled = rules.some(({ arg }) => arg.toLowerCase() === "$recipients" || matchesGlob(each.name, arg));
      if (!isAddress(each.form) || !(isRuled || isHighHarm(effect))) return [];
      const goal = { never_controls: `${name}.${each.name}`, unless: "approved" as const };
      return [isRuled || policy.mode === "strict" ? goal : { ...goal, in: "reader" }];
    });
  });
}

/** NS3 reads the lists of the policy that it checks. These goals keep what the lists say now, to hold an edit to. */
export function denialGoals(tools: Tool[], policy: Policy, roles: string[]): Goals {
  const { all, main, shared, subagent } = policy.access;
  const layers: [string[], Goals[number]][] = [
    [all.deny, {}],
    [main.deny, { from: "main" }],
    [shared.deny, { from: "shared" }],
    [subagent.deny, { in: "helper" }],
    ...roles.map((role): [string[], Goals[number]] => [
      policy.access.roles[role]?.deny ?? [],
      { in: agentOfRole(role) },
    ]),
    ...Object.entries(NODE_ACTIONS).flatMap(([action, command]): [string[], Goals[number]][] =>
      command && policy.nodes.deny_commands.includes(command) ? [[[`${policy.nodes.tool}.${action}`], {}]] : [],
    ),
  ];
  return layers.flatMap(([patterns, scope]) =>
    covered(patterns, tools, policy).map((name) => ({ never_runs: name, ...scope })),
  );
}

/** What the policy promises, as goals. */
export function deriveGoals(tools: Tool[], policy: Policy): Goals {
  return [
    ...gatewayGoals(tools),
    ...covered(policy.approval_tools, tools, policy).map((name) => ({ needs_approval: name })),
    ...amountGoals(tools, policy),
    ...addressGoals(tools, policy),
  ];
}
