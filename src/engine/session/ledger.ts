import type { CallKey, Origin } from "./entries.ts";

/** An id is spent this long after its first `allow`, even if no result was reported. */
const SPENT_AFTER_MS = 5 * 60_000;

/** A call that was allowed and whose result has not come in. */
export interface OpenCall extends CallKey {
  event: number;
  at: number;
  tool: string;
  origin: Origin;
}

/** Keeps track of running calls, to know a repeat from a new call and a result's arguments. */
export class Ledger {
  /** The event of the last call that ran. */
  lastCall: number | undefined;
  readonly #open = new Map<number, OpenCall>();
  readonly #byTool = new Map<string, Set<OpenCall>>();
  readonly #byId = new Map<string, Set<OpenCall>>();
  readonly #failed = new Map<string, string>();

  open(call: OpenCall): void {
    this.lastCall = call.event;
    this.#open.set(call.event, call);
    this.#byTool.set(call.tool, (this.#byTool.get(call.tool) ?? new Set()).add(call));
    if (call.callId !== undefined) this.#byId.set(call.callId, (this.#byId.get(call.callId) ?? new Set()).add(call));
  }

  close(event: number, failed = false): void {
    const call = this.#open.get(event);
    if (!call) return;
    if (failed && call.callId !== undefined) this.#failed.set(call.callId, call.shape);
    this.#open.delete(event);
    this.#byTool.get(call.tool)?.delete(call);
    if (call.callId !== undefined) this.#byId.get(call.callId)?.delete(call);
  }

  /** Whether this very call, under its id, was allowed and is not yet spent. */
  isRunning({ shape, callId }: CallKey, now: number): boolean {
    return this.#withId(callId).some((call) => call.shape === shape && now < call.at + SPENT_AFTER_MS);
  }

  /** Whether this very call ended in an error under its id, as one does that a framework pauses and resumes. */
  hasFailed({ shape, callId }: CallKey): boolean {
    return callId !== undefined && this.#failed.get(callId) === shape;
  }

  /** The calls that a result ends: those with its id, or else that tool's oldest. */
  endedBy(tool: string, callId: string | undefined): OpenCall[] {
    const matched = this.#withId(callId);
    if (matched.length > 0) return matched;
    for (const call of this.#byTool.get(tool) ?? []) {
      if (callId === undefined || call.callId === undefined) return [call];
    }
    return [];
  }

  #withId(callId: string | undefined): OpenCall[] {
    return callId === undefined ? [] : [...(this.#byId.get(callId) ?? [])];
  }
}
