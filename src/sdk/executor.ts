import type { CallEvent } from "../engine/types.ts";
import { type Calls, eventOf, keyOf } from "./calls.ts";
import type { Checks } from "./checks.ts";
import { detailsOf } from "./thrown.ts";
import type { CallVerdict } from "./types.ts";
import { graft } from "./values.ts";

const ALREADY_RAN = "This call has already run, so it was not run again.";
/** A verdict older than this is asked for again, since the session may have read more. */
const FRESH_MS = 60_000;

export interface ToolCall {
  tool: string;
  args: unknown;
  callId?: string;
}

/** A tool's result as the model may see it, or a sentence that stands in for one. */
export type Outcome = { result: unknown; refusal?: undefined } | { refusal: string; verdict?: CallVerdict };

export interface Execution {
  run: (args: unknown) => Promise<unknown>;
  /** Whether a throw is the framework's own signal, such as a pause, and no fault of the tool's. */
  isSignal?: (error: unknown) => boolean;
  /** Whether a result that was returned, not thrown, reports a failure. */
  isError?: () => boolean;
  /** Whether nothing checks what is made of a thrown error, so that all of it must be read now. */
  isLastCheck?: boolean;
}

interface Checked {
  verdict: CallVerdict;
  callId?: string;
}

/** Runs a tool between the check of its call and that of its result. */
export class Executor {
  readonly #early = new Map<string, Checked & { at: number }>();
  readonly #running = new Map<string, Promise<Outcome>>();

  constructor(
    private readonly checks: Checks,
    private readonly calls: Calls,
  ) {}

  /** For frameworks that ask this before they run a tool. `execute` then uses the same verdict. */
  async needsPerson({ tool, args, callId }: ToolCall): Promise<boolean> {
    const event = eventOf(tool, args, callId);
    if (event instanceof Error) return false;
    const checked = await this.#check(event);
    if (checked.verdict.action === "approve") return true;
    this.#early.set(keyOf(event), { ...checked, at: Date.now() });
    return false;
  }

  /** A second call under the id of one that is still running shares its outcome. */
  async execute(call: ToolCall, execution: Execution): Promise<Outcome> {
    const { tool, args, callId } = call;
    const event = eventOf(tool, args, callId);
    if (event instanceof Error) {
      const verdict = this.checks.unchecked({ tool, args: {} }, event);
      return verdict.action === "allow" ? this.#run(call, execution) : { refusal: verdict.message };
    }
    const key = callId ? keyOf(event) : crypto.randomUUID();
    const outcome =
      this.#running.get(key) ?? this.#checkAndRun(call, event, execution).finally(() => this.#running.delete(key));
    this.#running.set(key, outcome);
    return outcome;
  }

  async #check(event: CallEvent): Promise<Checked> {
    const early = this.#early.get(keyOf(event));
    this.#early.delete(keyOf(event));
    if (early && Date.now() < early.at + FRESH_MS) return early;
    const checked = await this.calls.check(event);
    // The earlier `allow` was ours, and was never used.
    return early?.verdict.action === "allow" && !early.verdict.repeat
      ? { ...checked, verdict: { ...checked.verdict, repeat: undefined } }
      : checked;
  }

  async #checkAndRun({ tool, args }: ToolCall, event: CallEvent, execution: Execution): Promise<Outcome> {
    const { verdict, callId } = await this.#check(event);
    if (verdict.action !== "allow") return { refusal: verdict.message, verdict };
    if (verdict.repeat && verdict.would === undefined) return { refusal: ALREADY_RAN };
    // Whatever the caller has changed since the check is put back.
    const checked = verdict.args ?? event.args;
    const isBare = args !== undefined && (typeof args !== "object" || Array.isArray(args));
    const exact = graft(isBare ? args : (args ?? {}), isBare ? (checked.input ?? null) : checked);
    return this.#run({ tool, args: exact, callId }, execution, verdict.unchecked && event.args);
  }

  async #run({ tool, args, callId }: ToolCall, execution: Execution, unreported?: object): Promise<Outcome> {
    const details = { callId, args: unreported };
    let result: unknown;
    try {
      result = await execution.run(args);
    } catch (error) {
      if (execution.isSignal?.(error)) {
        // The tool starts again on resuming, under an id that must by then be spent.
        await this.checks.result(tool, null, details);
        throw error;
      }
      const message = error instanceof Error ? error.message : error;
      const more = error instanceof Error && execution.isLastCheck && detailsOf(error);
      const told = more ? [message, more] : message;
      const { action, result: cut } = await this.checks.result(tool, told, { ...details, isError: true });
      const safe = more && Array.isArray(cut) ? cut[0] : cut;
      throw action === "pass" ? error : new Error(typeof safe === "string" ? safe : JSON.stringify(safe));
    }
    const verdict = await this.checks.result(tool, result, { ...details, isError: execution.isError?.() });
    return verdict.action === "withhold" ? { refusal: String(verdict.result) } : { result: verdict.result };
  }
}
