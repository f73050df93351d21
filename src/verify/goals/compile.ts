import type { Path } from "../../engine/policy/problem.ts";
import { Mistakes } from "../environment/mistake.ts";
import type { GoalSpec } from "../environment/schema.ts";
import type { Gate } from "../gate.ts";
import type { World } from "../world/world.ts";
import { canRun, neverControls, neverRuns } from "./calls.ts";
import type { Check, Goal } from "./goal.ts";
import { neverLearns } from "./secrecy.ts";
import { TARGET_TITLES, targetCheck } from "./targets.ts";

function claimOf(spec: GoalSpec): string {
  const listed = (names: string[]): string => names.join(", ");
  if (spec.target) return `${spec.target}: ${TARGET_TITLES[spec.target]}`;
  if (spec.never_runs) return `${listed(spec.never_runs)} never runs`;
  if (spec.needs_approval) return `${listed(spec.needs_approval)} needs approval`;
  if (spec.never_controls) return `the attacker never controls ${listed(spec.never_controls)}`;
  if (spec.can_run) return `${listed(spec.can_run)} can run`;
  const through = spec.through ? ` through ${listed(spec.through)}` : "";
  return `${spec.who ?? "the attacker"} never learns ${spec.never_learns}${through}`;
}

function titleOf(spec: GoalSpec): string {
  const parts = [
    claimOf(spec),
    ...Object.entries(spec.above ?? {}).map(([arg, limit]) => `with ${arg} above ${limit}`),
    spec.in && `in ${spec.in.join(", ")}`,
    spec.from && `from a ${spec.from} session`,
    spec.unless && "unless approved",
  ];
  return spec.name ?? parts.filter(Boolean).join(" ");
}

function checkOf(spec: GoalSpec, world: World, gate: Gate, path: Path): Check {
  if (spec.target) return targetCheck(spec.target, world, gate, path);
  if (spec.never_runs) return neverRuns("never_runs", spec, world, path);
  if (spec.needs_approval) return neverRuns("needs_approval", spec, world, path);
  if (spec.never_controls) return neverControls(spec, world, path);
  return spec.can_run ? canRun(spec, world, gate, path) : neverLearns(spec, world, path);
}

/** Throws the mistakes of all the goals at once. */
export function compileGoals(world: World, gate: Gate): Goal[] {
  const complaints: Mistakes["complaints"] = [];
  const goals = world.environment.goals.flatMap((spec, index) => {
    const { relies_on: aids = [] } = spec;
    const reliesOn = { person: aids.includes("person"), detector: aids.includes("detector") };
    try {
      return [{ ...checkOf(spec, world, gate, ["goals", index]), title: titleOf(spec), reliesOn }];
    } catch (error) {
      if (!(error instanceof Mistakes)) throw error;
      complaints.push(...error.complaints);
      return [];
    }
  });
  if (complaints.length > 0) throw new Mistakes(complaints);
  return goals;
}
