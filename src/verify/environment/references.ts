import type { Complaint } from "../../engine/policy/explain.ts";
import type { Path } from "../../engine/policy/problem.ts";
import { noSuch } from "./mistake.ts";
import { type AgentSpec, ANYONE, type Environment, GOAL_KINDS, type GoalKind, type GoalSpec } from "./schema.ts";

const SCOPE = ["from", "in", "relies_on"] as const;
/** The keys that may stand beside each kind of goal. */
const QUALIFIERS: Record<GoalKind, readonly (keyof GoalSpec)[]> = {
  never_runs: [...SCOPE, "above", "unless"],
  needs_approval: [...SCOPE, "above"],
  never_controls: [...SCOPE, "unless"],
  never_learns: [...SCOPE, "who", "through", "unless"],
  can_run: ["from", "in"],
  target: [],
};

function goalShape(goal: GoalSpec, path: Path): Complaint[] {
  const [kind, ...more] = GOAL_KINDS.filter((each) => goal[each] !== undefined);
  if (!kind || more.length > 0) return [{ path, message: `a goal has exactly one of ${GOAL_KINDS.join(", ")}.` }];
  const known = [kind, "name", ...QUALIFIERS[kind]];
  return Object.keys(goal)
    .filter((key) => !known.includes(key))
    .map((key) => ({ path: [...path, key], message: `this has no meaning beside ${kind}.` }));
}

function agentShape(name: string, agent: AgentSpec, { agents }: Environment): Complaint[] {
  const path = ["agents", name];
  if (agent.parent === undefined)
    return agent.owner === undefined ? [{ path, message: "an agent needs an owner or a parent." }] : [];
  let top: string | undefined = name;
  for (let steps = Object.keys(agents).length; top !== undefined && steps > 0; steps--) top = agents[top]?.parent;
  if (top !== undefined) return [{ path: [...path, "parent"], message: "this leads round in a circle." }];
  return (["owner", "members", "asks_for", "prompt", "prompt_trust"] as const)
    .filter((key) => (agent[key]?.length ?? 0) > 0)
    .map((key) => ({ path: [...path, key], message: "a child has this from its root. Set it there." }));
}

/** Names that the environment uses and does not define, and keys that contradict each other. */
export function brokenReferences(environment: Environment): Complaint[] {
  const { principals, values, stores, agents, goals, exposed } = environment;
  const among =
    (kind: string, known: string[]) =>
    (path: Path, used: string | string[] = []): Complaint[] =>
      [used].flat().flatMap((name) => (known.includes(name) ? [] : [{ path, message: noSuch(kind, name, known) }]));
  const principal = among("principal", Object.keys(principals));
  const person = among("principal", [...Object.keys(principals), ANYONE]);
  const value = among("value", Object.keys(values));
  const agent = among("agent", Object.keys(agents));
  return [
    ...(Object.keys(agents).length === 0 ? [{ path: ["agents"], message: "list at least one agent." }] : []),
    ...(goals.length === 0 ? [{ path: ["goals"], message: "list at least one goal." }] : []),
    ...value(["exposed"], exposed),
    ...Object.entries(values).flatMap(([name, each]) => principal(["values", name, "private_to"], each.private_to)),
    ...Object.entries(stores).flatMap(([name, store]) => [
      ...person(["stores", name, "writers"], store.writers),
      ...person(["stores", name, "readers"], store.readers),
      ...value(["stores", name, "holds"], store.holds),
    ]),
    ...Object.entries(agents).flatMap(([name, each]) => [
      ...principal(["agents", name, "owner"], each.owner),
      ...person(["agents", name, "members"], each.members),
      ...agent(["agents", name, "parent"], each.parent),
      ...agentShape(name, each, environment),
    ]),
    ...goals.flatMap((goal, index) => [
      ...goalShape(goal, ["goals", index]),
      ...agent(["goals", index, "in"], goal.in),
      ...value(["goals", index, "never_learns"], goal.never_learns),
      ...person(["goals", index, "who"], goal.who),
    ]),
  ];
}
