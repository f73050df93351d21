import type { Change, Entry } from "./entries.ts";
import { InputError } from "./errors.ts";
import { checkDepth, type Json, textSize } from "./json.ts";
import { LIMITS } from "./limits.ts";
import type { SessionType } from "./policy/access.ts";
import { State } from "./state/state.ts";
import { callStep } from "./steps/call.ts";
import { outputStep } from "./steps/output.ts";
import { answerStep, dismissChange } from "./steps/people.ts";
import { resultStep } from "./steps/result.ts";
import type { Context, Step } from "./steps/step.ts";
import { openChanges, toolsChange, userChanges } from "./steps/turns.ts";
import type { Approval, Replies, Reply, SessionEvent } from "./types.ts";

export type { Context };

export interface SessionState {
  session_type: SessionType;
  events: number;
  /** Characters counted against the session's limit. */
  text_size: number;
  /** Whether the session has read an injection that nobody dismissed. */
  contaminated: boolean;
  /** The events that held those injections. */
  injected_events: number[];
  gaps: number;
  pending_approvals: number;
}

/** One agent's conversation, as the guard sees it. The same events always give the same replies. */
export class Session {
  readonly #state: State;

  /** Restores the session from the entries that `handle` gave, in their order. */
  constructor(id: string, entries: Iterable<Entry> = []) {
    this.#state = new State(id);
    for (const entry of entries) this.#state.apply(entry);
  }

  /**
   * Answers one event, and gives the entry that the host must store before it passes the reply on.
   * An event that is refused with an `InputError` changes nothing; for a result, the host then reports a gap.
   */
  handle<Event extends SessionEvent>(event: Event, context: Context): { reply: Replies[Event["type"]]; entry: Entry } {
    const size = this.#admit(event);
    const { reply, changes } = this.#step(event, context);
    const entry: Entry = { type: event.type, at: context.now, size, changes };
    this.#state.apply(entry);
    return { reply: reply as Replies[Event["type"]], entry };
  }

  state(now: number): SessionState {
    const { sessionType, events, size, memory, approvals } = this.#state;
    return {
      session_type: sessionType,
      events,
      text_size: size,
      contaminated: memory.injected.size > 0,
      injected_events: [...memory.injected],
      gaps: memory.gaps,
      pending_approvals: approvals.pendingCount(now),
    };
  }

  approval(id: string, now: number): Approval | undefined {
    return this.#state.approvals.get(id, now);
  }

  approvals(now: number): Approval[] {
    return this.#state.approvals.all(now);
  }

  /** Checks the limits before any work is done, and gives the event's size. */
  #admit(event: SessionEvent): number {
    // These are few, and must still be heard by a session that is full.
    if (event.type === "answer" || event.type === "dismiss") return 0;
    if (this.#state.events >= LIMITS.sessionEvents) {
      throw new InputError(
        "too_large",
        `The session has ${LIMITS.sessionEvents} events, which is the limit. Start a new one.`,
      );
    }
    if (event.type === "gap") return 0;
    const members = Object.values(event).filter((member) => member !== undefined) as Json[];
    for (const member of members) checkDepth(member);
    const size = textSize(members);
    if (this.#state.size + size > LIMITS.sessionText) {
      throw new InputError(
        "too_large",
        `Too large, not scanned: the session would pass its limit of ${LIMITS.sessionText / 2 ** 20} MiB of text.`,
      );
    }
    return size;
  }

  #step(event: SessionEvent, context: Context): Step<Reply> {
    const state = this.#state;
    const ack = (...changes: Change[]): Step<Reply> => ({ reply: { event: state.events, ok: true }, changes });
    switch (event.type) {
      case "session":
        return ack(...openChanges(state, event, context));
      case "system":
        return ack({ kind: "given", source: "system", texts: [event.text] });
      case "user":
        return ack(...userChanges(state, event, context));
      case "tools":
        return ack(toolsChange(event.tools));
      case "gap":
        return ack({ kind: "gap" });
      case "tool_result":
        return resultStep(state, event, context);
      case "tool_call":
        return callStep(state, event, context);
      case "output":
        return outputStep(state, event, context);
      case "answer":
        return answerStep(state, event, context);
      case "dismiss":
        return ack(dismissChange(state, event));
    }
  }
}
