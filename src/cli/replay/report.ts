import pc from "picocolors";
import { describeRule } from "../../engine/detect/rules.ts";
import { stringifyJson } from "../../engine/json.ts";
import type { AgentEvent, CallReply, OutputReply, Reply, ResultReply } from "../../engine/types.ts";
import type { TraceStep } from "../../protocol/trace.ts";
import { count, visible } from "../terminal.ts";

const LONGEST_SUBJECT = 160;
const LONGEST_DETAIL = 400;

export interface Played extends TraceStep {
  reply: Reply;
}

const COUNTED = {
  block: "blocked",
  approve: "to approve",
  sanitize: "sanitised",
  withhold: "withheld",
  redact: "redacted",
  gap: "unread",
} as const;

export type Summary = Record<keyof typeof COUNTED | "events" | "sessions", number>;

/** The real verdict, also in monitor mode. An event that gets none is known by its type. */
function outcomeOf({ event, reply }: Played): string {
  return "action" in reply ? (reply.would ?? reply.action) : event.type;
}

export function summarise(played: Played[]): Summary {
  const outcomes = played.map(outcomeOf);
  const amounts = Object.keys(COUNTED).map((key) => [key, outcomes.filter((outcome) => outcome === key).length]);
  const sessions = new Set(played.map(({ session }) => session)).size;
  return { events: played.length, sessions, ...Object.fromEntries(amounts) };
}

function subjectOf(event: AgentEvent): string {
  switch (event.type) {
    case "session":
      return event.prompt ?? event.task ?? "";
    case "tools":
      return count(event.tools.length, "tool");
    case "gap":
      return event.reason;
    case "tool_call":
      return `${event.tool} ${stringifyJson(event.args)}`;
    case "tool_result":
      return `result of ${event.tool}`;
    case "output":
      return `answer: ${event.text}`;
    default:
      return event.text;
  }
}

function callDetails({ reasons, provenance }: CallReply): string[] {
  if (reasons.length === 0) return [];
  const guarded = provenance.filter(({ role }) => role === "target" || role === "amount");
  return [
    ...reasons.map(({ rule, message }) => `${rule}: ${message}`),
    ...guarded.map(({ path, label, source }) => `${path} is ${label}${source ? `, from ${source}` : ""}`),
  ];
}

function resultDetails({ findings, not_inspected = [] }: ResultReply): string[] {
  const found = findings.map(({ rule, path }) => `${rule}${path ? ` at ${path}` : ""}: ${describeRule(rule)}`);
  return [...found, ...not_inspected.map((path) => `not inspected: ${path}`)];
}

function outputDetails(text: string, reply: OutputReply): string[] {
  const found = reply.findings.map(({ rule, start, end }) => `${rule}: ${text.slice(start, end)}`);
  return reply.action === "redact" ? [...found, `the user sees: ${reply.text}`] : found;
}

function detailsOf({ event, reply }: Played): string[] {
  if (event.type === "tool_call") return callDetails(reply as CallReply);
  if (event.type === "tool_result") return resultDetails(reply as ResultReply);
  return event.type === "output" ? outputDetails(event.text, reply as OutputReply) : [];
}

function colourOf(outcome: string): (text: string) => string {
  if (outcome === "block" || outcome === "withhold") return pc.red;
  if (outcome in COUNTED) return pc.yellow;
  return outcome === "allow" || outcome === "pass" ? pc.green : pc.dim;
}

/** A row for each event with its reasons beneath, and then the totals. */
export function* report(played: Played[], summary: Summary, isMonitoring: boolean): Generator<string> {
  const width = String(played.at(-1)?.line).length;
  let session: string | undefined;
  for (const step of played) {
    if (summary.sessions > 1 && step.session !== session) yield pc.bold(`session ${visible(step.session)}`);
    session = step.session;
    const outcome = outcomeOf(step);
    const subject = visible(subjectOf(step.event), LONGEST_SUBJECT);
    yield `${pc.dim(`line ${String(step.line).padEnd(width)}`)}  ${colourOf(outcome)(outcome.padEnd(8))}  ${subject}`;
    for (const detail of new Set(detailsOf(step))) yield `${" ".repeat(width + 19)}${visible(detail, LONGEST_DETAIL)}`;
  }
  const totals = Object.entries(COUNTED).flatMap(([key, word]) => {
    const amount = summary[key as keyof typeof COUNTED];
    return amount > 0 ? [`${amount} ${word}`] : [];
  });
  yield `\n${count(summary.events, "event")} in ${count(summary.sessions, "session")}: ${totals.join(", ") || "no risk found"}.`;
  if (isMonitoring)
    yield "The policy is in monitor mode: these are the verdicts that it would report, and it would change nothing.";
}
