import type { Effect } from "../../types.ts";
import type { Operation } from "../operation.ts";

export interface ShellTarget {
  value: string;
  kind: "url" | "host" | "path" | "name" | "package" | "recipient";
}

/** What one simple command does. */
export interface ShellAction {
  effect: Effect;
  /** The program and its subcommands: `["git", "push"]`. */
  words: string[];
  /** All its words, with the variables that are set for it. */
  line: string;
  /** These six are as on an `Action`. */
  local: boolean;
  routine: boolean;
  folders: string[];
  download?: string;
  posts?: boolean;
  keepsContents?: boolean;
  /** The statement or request that it carries out, which says more than the program's name. */
  operation?: Operation;
  targets: ShellTarget[];
  /** Literal data that it sends, writes or runs. */
  content: string[];
  /** Files and `$VARIABLES` whose contents flow into it. `$*` is the whole environment. */
  reads: string[];
}

/** What is known about data that moves through a pipe, a substitution, a variable or a file. */
export interface Flow {
  content: string[];
  reads: string[];
  /** The addresses from which it was downloaded. */
  origins: ShellTarget[];
}

/** One argument, with its quotes removed. */
export interface Arg {
  value: string;
  /** Its real value is only known when the command runs. */
  computed: boolean;
  flow: Flow;
}

export const NO_FLOW: Flow = { content: [], reads: [], origins: [] };

export function mergeFlows(flows: Flow[]): Flow {
  const moving = flows.filter((flow) => flow !== NO_FLOW);
  if (moving.length <= 1) return moving[0] ?? NO_FLOW;
  return {
    content: [...new Set(moving.flatMap((flow) => flow.content))],
    reads: [...new Set(moving.flatMap((flow) => flow.reads))],
    origins: [...new Set(moving.flatMap((flow) => flow.origins))],
  };
}

export function literal(value: string): Arg {
  return { value, computed: false, flow: NO_FLOW };
}
