import type { Authority } from "../authority/authority.ts";
import type { Turns } from "../authority/turns.ts";
import type { Memory } from "../provenance/memory.ts";
import type { TracedValue } from "../provenance/tracer.ts";
import type { Action } from "../tools/actions.ts";
import type { Requests } from "./requests.ts";

/** An action that is not contained, and the text against which it is weighed. */
export interface Inquiry {
  tool: string;
  /** Names the kind of call, for `Memory.wasCleared`. */
  habit: string;
  action: Action;
  values: TracedValue[];
  requests: Requests;
  authority: Authority;
  turns: Turns;
  memory: Memory;
  /** The event of its latest grant. Older text counts only where it names a target. */
  since: number;
  /** Its strongest grant is a wish. */
  isWished: boolean;
  /** Some grant names it, as a goal does not. */
  isNamed: boolean;
}
