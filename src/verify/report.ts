import type { Nodes } from "../engine/access/nodes.ts";
import type { AgentEvent, SessionType, Verdict } from "../engine/types.ts";

export const GRADES = ["holds", "needs_person", "needs_detector", "needs_both", "violated", "inconclusive"] as const;
export type Grade = (typeof GRADES)[number];

export const GRADE_WORDS: Record<Grade, string> = {
  holds: "holds",
  needs_person: "needs the person",
  needs_detector: "needs the detector",
  needs_both: "needs both",
  violated: "violated",
  inconclusive: "inconclusive",
};

/** A line of a trace that `replay` runs. */
export type StoryEvent =
  | { type: "nodes"; nodes: Nodes }
  | ((AgentEvent | { type: "answer"; decision: "approve" }) & { session: string; note?: string });

export interface GoalReport {
  goal: string;
  grade: Grade;
  /** It holds, given what it may rely on. */
  ok: boolean;
  /** The shortest way to break it, a sentence or two for each step. */
  story?: string[];
  /** `confirmed`: the full engine gave the story's verdicts on `trace`. `possible`: other wording might get them. */
  evidence?: "confirmed" | "possible";
  trace?: StoryEvent[];
}

export interface AccessRow {
  session_type: SessionType;
  role?: string;
  subagent: boolean;
  tool: string;
  /** The mildest that the lists and rules give, for a call that the owner asked for. */
  verdict: Verdict;
  rule?: string;
}

export const STATUSES = ["holds", "violated", "inconclusive"] as const;

export interface Report {
  status: (typeof STATUSES)[number];
  /** Added up over the searches. */
  states: number;
  generated: number;
  goals: GoalReport[];
  access: AccessRow[];
  warnings: string[];
}
