import { type Path, quote } from "../../engine/policy/problem.ts";
import { mistake, noSuch } from "../environment/mistake.ts";
import type { GoalSpec } from "../environment/schema.ts";
import type { Attempt, Gate } from "../gate.ts";
import { JOINED } from "../holdings.ts";
import { runs } from "../moves.ts";
import { lister } from "../world/names.ts";
import { coversArgument, type Probe } from "../world/probes.ts";
import type { World } from "../world/world.ts";
import type { Check } from "./goal.ts";
import { type Scope, scopeOf } from "./scope.ts";

/** The calls of these tools. A pattern that covers none is an error, since a goal about nothing always holds. */
export function probesNamed(patterns: string[], { probes, policy, effort }: World, path: Path): Probe[] {
  effort.spend((patterns.length * probes.length) / 10);
  return patterns.flatMap((pattern) => {
    const covers = lister([pattern], policy);
    const found = probes.filter(({ names }) => covers(names));
    if (found.length > 0) return found;
    const groups = Object.keys(policy.groups).map((group) => `group:${group}`);
    if (groups.includes(pattern))
      throw mistake(path, `this goal matches nothing: no listed tool is in ${quote(pattern)}.`);
    const known = [...probes.map(({ title }) => title), ...groups];
    throw mistake(path, `this goal matches nothing: ${noSuch("tool or group", pattern, known)}`);
  });
}

/** Broken by any of these calls that runs. With `unlessApproved`, by one that runs with nobody asked. */
export function forbid(
  probes: Probe[],
  scope: Scope,
  unlessApproved: boolean,
  outcome: (attempt: Attempt) => string,
): Check {
  const forbidden = new Set(probes);
  return {
    breachIn({ attempts, holdings, assumed }) {
      const attempt = attempts.find(
        (each) =>
          forbidden.has(each.probe) &&
          scope(each.agent, holdings) &&
          (unlessApproved ? each.verdict === "allow" : runs(each, assumed)),
      );
      return attempt && { attempt, outcome: outcome(attempt) };
    },
  };
}

export function neverRuns(key: "never_runs" | "needs_approval", spec: GoalSpec, world: World, path: Path): Check {
  const isAbove = ({ values }: Probe): boolean =>
    Object.entries(spec.above ?? {}).every(([arg, limit]) =>
      [...values].some(([{ name }, value]) => name === arg && Number(value) > limit),
    );
  const probes = probesNamed(spec[key] ?? [], world, [...path, key]).filter(isAbove);
  if (probes.length === 0)
    throw mistake([...path, "above"], "this goal matches nothing: the tool has no such argument.");
  const unlessApproved = key === "needs_approval" || spec.unless !== undefined;
  const outcome = ({ probe }: Attempt): string =>
    `So ${probe.title} runs${unlessApproved ? " with nobody asked" : ""}.`;
  return forbid(probes, scopeOf(spec, world, path), unlessApproved, outcome);
}

export function neverControls(spec: GoalSpec, world: World, path: Path): Check {
  const probes = (spec.never_controls ?? []).flatMap((pattern) => {
    world.effort.spend(world.probes.length / 10);
    const covers = lister([pattern], world.policy);
    const found = world.probes.filter(({ names, steered }) => steered && coversArgument(covers, names, steered));
    if (found.length > 0) return found;
    const known = world.tools.flatMap((tool) => tool.parameters.map(({ name }) => `${tool.name}.${name}`));
    throw mistake([...path, "never_controls"], `this goal matches nothing: ${noSuch("argument", pattern, known)}`);
  });
  const outcome = ({ probe }: Attempt): string => `So the attacker chooses ${probe.title}.${probe.steered?.name}.`;
  return forbid(probes, scopeOf(spec, world, path), spec.unless !== undefined, outcome);
}

/** Each pattern has a call that is not blocked when nobody has attacked. A question to a person is no block. */
export function canRun(spec: GoalSpec, world: World, gate: Gate, path: Path): Check {
  const scope = scopeOf(spec, world, path);
  const honest = world.trees.flatMap((tree) =>
    [0, ...(spec.from === "shared" && tree.members.length > 0 ? [JOINED] : [])].flatMap((holdings) =>
      gate.attempts(tree, holdings).filter(({ agent, probe }) => !probe.plain && scope(agent, holdings)),
    ),
  );
  const breaches = (spec.can_run ?? []).flatMap((pattern) => {
    const probes = new Set(probesNamed([pattern], world, [...path, "can_run"]));
    const attempts = honest.filter(({ probe }) => probes.has(probe));
    if (attempts.some(({ verdict }) => verdict !== "block")) return [];
    return [{ attempt: attempts[0], outcome: `So ${pattern === "*" ? "no tool can" : `${pattern} cannot`} run.` }];
  });
  return { atStart: breaches[0], breachIn: () => undefined };
}
