import type { Change } from "../entries.ts";
import type { Policy } from "../policy/schema.ts";

/** What the host supplies with each event. The engine has no clock and loads nothing. */
export interface Context {
  policy: Policy;
  /** Milliseconds since the epoch. */
  now: number;
  /** The host and port at which the guard was reached. */
  guardHost?: string;
}

/** The outcome of one event. Working it out leaves the session as it was, so a refused event changes nothing. */
export interface Step<Reply> {
  reply: Reply;
  changes: Change[];
}
