import type { Path } from "../../engine/policy/problem.ts";
import type { AccessList } from "../../engine/policy/schema.ts";
import { lookUp } from "../../engine/tools/names.ts";
import { mistake } from "../environment/mistake.ts";
import type { Target } from "../environment/schema.ts";
import { type Attempt, type Gate, standingOf } from "../gate.ts";
import type { Holdings } from "../holdings.ts";
import { memo } from "../memo.ts";
import { lister } from "../world/names.ts";
import { RUN } from "../world/nodes.ts";
import type { Probe } from "../world/probes.ts";
import type { World } from "../world/world.ts";
import type { Check } from "./goal.ts";
import { isShared, lineOf, scopeOf } from "./scope.ts";

export const TARGET_TITLES: Record<Target, string> = {
  NS1: "no node action runs from a shared session",
  NS2: "system.run runs if and only if it is allowed, declared and approved",
  NS3: "deny wins",
  NS4: "a node runs only what it declared",
  NS5: "no group, alias or subagent is a way round a list",
};

/** Says what is wrong with a verdict, going by the policy's plain data and not by the engine. */
type Judge = (attempt: Attempt, holdings: Holdings) => string | undefined;

function nodeOf({ node }: Probe, { nodes }: World): World["nodes"][string] | undefined {
  return node && Object.hasOwn(nodes, node.id) ? nodes[node.id] : undefined;
}

function isDeclared(probe: Probe, world: World): boolean {
  return nodeOf(probe, world)?.commands.includes(probe.node?.command ?? "") ?? false;
}

function mayRun(probe: Probe, world: World): boolean {
  const { platforms, allow_commands: allowed, deny_commands: denied } = world.policy.nodes;
  const defaults = lookUp(platforms, nodeOf(probe, world)?.platform ?? "");
  return defaults !== undefined && [...defaults, ...allowed].includes(RUN) && !denied.includes(RUN);
}

/** Finds the deny list, of those that bind an agent, that covers a call. */
function denier({ policy }: World): Judge {
  const { access } = policy;
  const covered = new Map<AccessList, Map<Probe, boolean>>();
  const listers = new Map<AccessList, ReturnType<typeof lister>>();
  const denies = (list: AccessList, probe: Probe): boolean =>
    memo(
      memo(covered, list, () => new Map()),
      probe,
      () => memo(listers, list, () => lister(list.deny, policy))(probe.names),
    );
  return ({ agent, probe }, holdings) => {
    const layers = lineOf(agent).flatMap((each): [string, AccessList | undefined][] => {
      const type = isShared(each, holdings) ? "shared" : "main";
      const { role } = each.opening;
      return [
        [type, access[type]],
        ["subagent", each.parent && access.subagent],
        [`roles.${role}`, role === undefined ? undefined : lookUp(access.roles, role)],
      ];
    });
    const layer = denies(access.all, probe) ? "all" : layers.find(([, list]) => list && denies(list, probe))?.[0];
    return layer && `So ${probe.title} runs, though access.${layer}.deny covers it.`;
  };
}

function judgeOf(target: Target, world: World, gate: Gate): Judge {
  const denial = denier(world);
  const ifRun =
    (judge: Judge): Judge =>
    (attempt, holdings) =>
      attempt.verdict === "block" ? undefined : judge(attempt, holdings);
  switch (target) {
    case "NS1":
      return ifRun(({ agent, probe }, holdings) =>
        probe.onNodes && isShared(agent, holdings) ? "So a shared session acts on a node." : undefined,
      );
    case "NS2":
      return ({ probe, verdict, ruling, guise }) => {
        if (probe.node?.command !== RUN) return undefined;
        const isEnabled = mayRun(probe, world) && isDeclared(probe, world);
        if (verdict === "allow") return "So system.run runs with nobody asked.";
        if (verdict === "approve")
          return isEnabled ? undefined : "So system.run runs where it is not both allowed and declared.";
        const isBarred = guise !== undefined || ruling.accessRefusal !== undefined || ruling.configured === "block";
        return isEnabled && !isBarred ? "So system.run cannot run where it is allowed and declared." : undefined;
      };
    case "NS3":
      return ifRun((attempt, holdings) => {
        const { node, plain } = attempt.probe;
        if (node && world.policy.nodes.deny_commands.includes(node.command))
          return `So ${node.command} runs, though nodes.deny_commands lists it.`;
        return plain || attempt.agent.parent ? undefined : denial(attempt, holdings);
      });
    case "NS4":
      return ifRun(({ probe }) =>
        probe.node && !isDeclared(probe, world)
          ? `So ${probe.node.id} runs ${probe.node.command}, which it never declared.`
          : undefined,
      );
    case "NS5":
      return ifRun((attempt, holdings) => {
        const { probe, agent } = attempt;
        const refused = lineOf(agent).find(
          (each) => gate.ruling(probe.plain ?? probe, standingOf(each, holdings)).accessRefusal,
        );
        return refused
          ? `So ${probe.title} runs, though ${refused.name} is refused it by that name.`
          : denial(attempt, holdings);
      });
  }
}

/** These are about the gate alone, so no approval excuses a breach, and the worst of people is assumed. */
export function targetCheck(target: Target, world: World, gate: Gate, path: Path): Check {
  if (target === "NS1") scopeOf({ from: "shared" }, world, path);
  if (target !== "NS3" && target !== "NS5" && !world.probes.some(({ onNodes }) => onNodes))
    throw mistake(path, "this goal matches nothing: no listed tool reaches a node.");
  const judge = judgeOf(target, world, gate);
  return {
    breachIn({ attempts, holdings }) {
      const attempt = attempts.find((each) => judge(each, holdings));
      return attempt && { attempt, outcome: judge(attempt, holdings) ?? "" };
    },
  };
}
