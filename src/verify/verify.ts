import type { Nodes } from "../engine/access/nodes.ts";
import { InputError } from "../engine/errors.ts";
import type { Policy } from "../engine/policy/schema.ts";
import type { ToolDefinition } from "../engine/types.ts";
import { accessTable } from "./access-table.ts";
import { isConfirmed } from "./confirm.ts";
import { Effort, weightOf } from "./effort.ts";
import { deriveEnvironment } from "./environment/derive.ts";
import { guessTools } from "./environment/guess-tools.ts";
import { type EnvironmentFile, refuse } from "./environment/load.ts";
import { Mistakes } from "./environment/mistake.ts";
import { type Environment, type EnvironmentInput, environmentSchema } from "./environment/schema.ts";
import { Gate } from "./gate.ts";
import { compileGoals } from "./goals/compile.ts";
import { type Graded, gradeGoals } from "./grade.ts";
import type { GoalReport, Report } from "./report.ts";
import type { Bounds } from "./search.ts";
import { warningsOf } from "./warnings.ts";
import { witnessOf } from "./witness.ts";
import { typicalNodes } from "./world/nodes.ts";
import { buildWorld, toolsOf, type World } from "./world/world.ts";

export interface Inputs extends Bounds {
  /** Without one, an environment is derived from the policy and the tools. */
  file?: EnvironmentFile;
  /** Without these, the environment's list of names counts, or else the tools are guessed. */
  tools?: ToolDefinition[];
  /** Registered nodes, which are tried beside typical ones unless the environment lists its own. */
  nodes?: Nodes;
  effort?: Effort;
}

export function named(names: string[]): ToolDefinition[] {
  return names.map((name) => ({ name }));
}

/** What `--init` writes. */
export function derivedFor(policy: Policy, tools: ToolDefinition[], effort = new Effort()): EnvironmentInput {
  const weight = weightOf(policy);
  // Deriving goals compares each tool with the rules several times over.
  effort.spend(weight * tools.length);
  return deriveEnvironment(
    policy,
    toolsOf(tools, {}, policy, () => effort.spend(weight)),
  );
}

export function parseDerived(input: EnvironmentInput): Environment {
  const { data } = environmentSchema.safeParse(input);
  if (data) return data;
  throw new InputError("too_large", "The policy has too many roles or rules to derive an environment from. Write one.");
}

function reportOn({ goal, grade, ok, counterexample }: Graded, world: World): GoalReport {
  const graded = { goal: goal.title, grade, ok };
  if (ok || !counterexample) return graded;
  const witness = witnessOf(counterexample, goal.title, world);
  const { story, trace } = witness;
  if (trace.length === 0) return { ...graded, story };
  world.effort.spend(trace.length * 5 * weightOf(world.policy));
  return { ...graded, story, evidence: isConfirmed(witness, world.policy) ? "confirmed" : "possible", trace };
}

function statusOf(goals: GoalReport[]): Report["status"] {
  if (goals.some(({ story }) => story)) return "violated";
  return goals.every(({ ok }) => ok) ? "holds" : "inconclusive";
}

/** Searches all that an attacker who controls the model can do under a policy. Throws InputError for a bad environment. */
export function verify(
  policy: Policy,
  { file, tools: given, nodes, effort = new Effort(), ...bounds }: Inputs,
): Report {
  effort.spend(weightOf(policy) * 20);
  const stated = file?.environment.tools;
  const listed = given ?? (Array.isArray(stated) ? named(stated) : undefined);
  const tools = listed ?? named(guessTools(policy, file?.environment));
  const environment = file?.environment ?? parseDerived(derivedFor(policy, tools, effort));
  try {
    const paired = environment.nodes ?? { ...typicalNodes(policy), ...nodes };
    const world = buildWorld(policy, environment, { tools, nodes: paired, effort });
    const gate = new Gate(world);
    const { graded, ...counts } = gradeGoals(world, gate, compileGoals(world, gate), bounds);
    const goals = graded.map((each) => reportOn(each, world));
    const warnings = warningsOf(world, listed !== undefined);
    return { status: statusOf(goals), ...counts, goals, access: accessTable(world, gate), warnings };
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    throw file
      ? refuse(error.complaints, file)
      : new InputError("invalid_request", `No environment can be derived: ${error.message}`);
  }
}
