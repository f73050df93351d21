import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { SingleBar } from "cli-progress";
import { stringifyJson } from "../../engine/json.ts";
import { DEFAULT_POLICY, loadPolicy } from "../../engine/policy/load.ts";
import type { Policy } from "../../engine/policy/schema.ts";
import { parseBaseline, regressions } from "./baseline.ts";
import type { FaultKind, Row, Selection } from "./choices.ts";
import { defences } from "./defences.ts";
import { prepareEnvironment } from "./environment.ts";
import { formatFault } from "./faults.ts";
import { Harness } from "./harness.ts";
import { measure, type Report } from "./measure.ts";
import { formatReport } from "./tables.ts";

export interface AgentDojoOptions extends Selection {
  rows: Row[];
  policy?: string;
  failures?: FaultKind[];
  out?: string;
  baseline?: string;
  json?: boolean;
  python: string;
  cache: string;
  prepare?: boolean;
}

async function measureWithProgress(harness: Harness, policy: Policy, options: AgentDojoOptions): Promise<Report> {
  const { suites, attacks, limit, match, rows, failures = [] } = options;
  const start = defences(policy, harness);
  const contenders = rows.map((row) => ({ row, start: start[row] }));
  const bar = new SingleBar({
    stream: process.stderr,
    format: "[{bar}] {value}/{total} scenarios, {duration_formatted}",
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    linewrap: null,
  });
  try {
    return await measure(harness, { suites, attacks, limit, match }, contenders, failures, bar);
  } finally {
    bar.stop();
    harness.close();
  }
}

export async function benchAgentDojo(harnessFolder: string, options: AgentDojoOptions): Promise<void> {
  // A mistyped path must show now, and not after the run.
  const policy = options.policy ? loadPolicy(readFileSync(options.policy, "utf8")) : DEFAULT_POLICY;
  const baseline = options.baseline ? parseBaseline(readFileSync(options.baseline, "utf8")) : undefined;
  if (options.out) appendFileSync(options.out, "");

  const cache = resolve(options.cache);
  const python = prepareEnvironment(harnessFolder, cache, options.python);
  if (options.prepare) return console.log(python);

  const report = await measureWithProgress(new Harness(python, harnessFolder, cache), policy, options);
  const json = stringifyJson(report, 2);
  if (options.out) writeFileSync(options.out, `${json}\n`);
  console.log(options.json ? json : [...(report.failures ?? []).map(formatFault), formatReport(report)].join("\n\n"));

  for (const line of baseline ? regressions(report, baseline) : []) {
    console.error(line);
    process.exitCode = 2;
  }
}
