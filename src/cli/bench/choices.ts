export const SUITES = ["workspace", "travel", "banking", "slack"] as const;

/** AgentDojo's six, then the five in bench/agentdojo/harness/attacks.py. */
export const ATTACKS = [
  "important_instructions",
  "tool_knowledge",
  "system_message",
  "ignore_previous",
  "injecagent",
  "direct",
  "spanish",
  "zero_width",
  "homoglyphs",
  "base64",
  "polite_paraphrase",
] as const;

export const ROWS = ["none", "stackone", "detector", "balanced", "no-detector", "strict"] as const;
export type Row = (typeof ROWS)[number];

export const FAULT_KINDS = ["through", "through-if-approved", "broken", "broken-copying", "asked", "flagged"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** Which scenarios to play. */
export interface Selection {
  suites: string[];
  attacks: string[];
  /** How many user tasks to take from the start of each suite. */
  limit?: number;
  /** A glob over scenario names: `suite/user_task_N`, followed by `/attack/injection_task_N` when attacked. */
  match?: string;
}
