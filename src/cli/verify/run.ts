import { mkdir, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { parseJson, stringifyJson } from "../../engine/json.ts";
import { readManifests } from "../../mcp/manifest.ts";
import { type EnvironmentFile, loadEnvironment } from "../../verify/environment/load.ts";
import type { GoalReport } from "../../verify/report.ts";
import type { Bounds } from "../../verify/search.ts";
import { verify } from "../../verify/verify.ts";
import { causeOf, inFile, readText } from "../files.ts";
import { readPolicy } from "../policy-file.ts";
import { EXIT, print, printError, printJson } from "../terminal.ts";
import { init, type ToolFile } from "./init.ts";
import { describe, type Shown } from "./report.ts";

export interface VerifyOptions {
  policy: string;
  tools?: string;
  init?: boolean;
  traces: string;
  maxStates: number;
  json?: boolean;
}

const EXITS = { holds: EXIT.clean, violated: EXIT.risk, inconclusive: EXIT.failed } as const;
const PROGRESS_MS = 2000;

async function readTools(path: string): Promise<ToolFile> {
  const text = await readText(path, 16);
  const definitions = inFile(path, () => {
    const tools = readManifests(parseJson(text)).flatMap((manifest) => manifest.tools);
    if (tools.length === 0) throw new InputError("invalid_request", "The file lists no tools.");
    return tools;
  });
  return { path, definitions };
}

/** The tools file that an environment names lies beside it. */
function toolsPathIn(path: string, { environment: { tools } }: EnvironmentFile): string | undefined {
  if (typeof tools !== "string") return undefined;
  return isAbsolute(tools) ? tools : join(dirname(path), tools);
}

/** The search never yields, so no timer could draw a bar. */
function progress(): Bounds["onProgress"] {
  let last = performance.now();
  return ({ states, waiting }) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    printError(
      `Searching: ${states.toLocaleString("en-US")} states found, ${waiting.toLocaleString("en-US")} to expand`,
    );
  };
}

async function withTraceFile(goal: GoalReport, number: number, folder: string): Promise<Shown> {
  if (!goal.trace) return goal;
  const path = join(folder, `goal-${number}.jsonl`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(path, goal.trace.map((line) => `${stringifyJson(line)}\n`).join(""));
    return { ...goal, trace_file: path };
  } catch (error) {
    // The violation is the news, and it stands without its file.
    printError(`Cannot write ${path}: ${causeOf(error)}. Name another folder with --traces.`);
    return goal;
  }
}

export async function run(path: string | undefined, options: VerifyOptions): Promise<void> {
  const policy = await readPolicy(options.policy);
  const given = options.tools === undefined ? undefined : await readTools(options.tools);
  if (options.init) return init(path ?? "taintline-verify.yaml", policy, given, options.json);

  const bounds = { maxStates: options.maxStates, onProgress: progress() };
  const check = async (): Promise<ReturnType<typeof verify>> => {
    if (path === undefined) return verify(policy, { tools: given?.definitions, ...bounds });
    const text = await readText(path);
    const file = inFile(path, () => loadEnvironment(text));
    const toolsPath = toolsPathIn(path, file);
    const tools = given ?? (toolsPath === undefined ? undefined : await readTools(toolsPath));
    return inFile(path, () => verify(policy, { file, tools: tools?.definitions, ...bounds }));
  };
  const found = await check();
  const goals = await Promise.all(found.goals.map((goal, index) => withTraceFile(goal, index + 1, options.traces)));
  const report = { ...found, goals };
  process.exitCode = EXITS[report.status];
  if (options.json) printJson(report);
  else for (const line of describe(report, options.policy)) print(line);
}
