import pc from "picocolors";
import { type AccessRow, type GoalReport, GRADE_WORDS, type Report } from "../../verify/report.ts";
import { count, visible } from "../terminal.ts";

const GRADE_WIDTH = Math.max(...Object.values(GRADE_WORDS).map((word) => word.length));
const EVIDENCE = {
  confirmed: "Confirmed: the full engine gives these verdicts.",
  possible: "Possible: the full engine stops this wording, but other wording may pass.",
};

export interface Shown extends GoalReport {
  trace_file?: string;
}

function columnOf({ session_type: type, role, subagent }: AccessRow): string {
  return visible([type, role, subagent && "child"].filter(Boolean).join("/"));
}

/** A row for each tool and a column for each kind of session, with the deciding rules as numbered notes. */
function* accessTable(access: AccessRow[]): Generator<string> {
  const columns = [...new Set(access.map(columnOf))];
  const rules = [...new Set(access.flatMap(({ rule }) => rule ?? []))];
  const rows = new Map<string, string[]>();
  for (const { tool, verdict, rule } of access) {
    const cell = rule === undefined ? verdict : `${verdict} [${rules.indexOf(rule) + 1}]`;
    rows.set(tool, [...(rows.get(tool) ?? [visible(tool, 60)]), cell]);
  }
  const table = [["Access", ...columns], ...rows.values()];
  const widths = (table[0] ?? []).map((_, at) => Math.max(...table.map((row) => row[at]?.length ?? 0)));
  for (const [index, row] of table.entries()) {
    const line = row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd();
    yield index === 0 ? pc.bold(line) : line;
  }
  for (const [index, rule] of rules.entries()) yield pc.dim(`[${index + 1}] ${visible(rule)}`);
}

function* goalLines(
  { goal, grade, ok, story = [], evidence, trace_file: file }: Shown,
  policy: string,
): Generator<string> {
  const colour = ok ? pc.green : grade === "inconclusive" ? pc.yellow : pc.red;
  yield `${colour(`${ok ? "ok  " : "FAIL"}  ${GRADE_WORDS[grade].padEnd(GRADE_WIDTH)}`)}  ${visible(goal)}`;
  for (const [index, step] of story.entries()) yield `      ${index + 1}. ${visible(step)}`;
  if (evidence) yield `      ${EVIDENCE[evidence]}`;
  if (file) yield `      ${visible(`taintline replay ${quoted(file)} --policy ${quoted(policy)}`)}`;
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function conclusion({ status, goals, states }: Report): string {
  const searched = `${states.toLocaleString("en-US")} ${states === 1 ? "state" : "states"}`;
  if (status === "holds") return `Checked for this environment: ${count(goals.length, "goal")} met, in ${searched}.`;
  const open = goals.filter(({ grade }) => grade === "inconclusive").length;
  const advice = `The search ran out of states for ${count(open, "goal")}: raise --max-states, or put sessions in order.`;
  if (status === "inconclusive") return `Inconclusive after ${searched}. ${advice}`;
  const failed = goals.filter(({ story }) => story).length;
  return `${failed} of ${count(goals.length, "goal")} not met, in ${searched}.${open > 0 ? ` ${advice}` : ""}`;
}

export function* describe(report: Report & { goals: Shown[] }, policy: string): Generator<string> {
  yield* accessTable(report.access);
  yield "";
  for (const warning of report.warnings) yield `${pc.yellow("warning")}: ${visible(warning)}`;
  if (report.warnings.length > 0) yield "";
  for (const goal of report.goals) yield* goalLines(goal, policy);
  yield `\n${conclusion(report)}`;
}
