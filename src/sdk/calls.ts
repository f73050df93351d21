import { canonicalJson } from "../engine/json.ts";
import type { CallEvent } from "../engine/types.ts";
import type { Answer } from "./backend.ts";
import type { Checks } from "./checks.ts";
import { faultOf, isEnded } from "./errors.ts";
import { pause } from "./http.ts";
import type { CallVerdict } from "./types.ts";
import { toJsonObject } from "./values.ts";

const POLL_PAUSE_MS = 1000;

export function keyOf({ tool, args, call_id = "" }: CallEvent): string {
  return canonicalJson([tool, args, call_id]);
}

/** Arguments that are not JSON, or are nested too deeply, give the reason instead. */
export function eventOf(tool: string, args: unknown, callId: string | undefined): CallEvent | Error {
  try {
    return { type: "tool_call", tool, args: toJsonObject(args), ...(callId && { call_id: callId }) };
  } catch (error) {
    return error as Error;
  }
}

const ANSWERS = new Map<unknown, Answer>([
  [true, { decision: "approve" }],
  ["session", { decision: "approve", scope: "session" }],
  [false, { decision: "deny" }],
]);

/** Takes a call to its verdict, through any question that it raises. */
export class Calls {
  /** Calls that the guard may have allowed without our hearing of it. Their first `repeat` is not one. */
  readonly #unanswered = new Set<string>();
  /** The id made up for a call that has none, kept until the call is settled so that its approval still fits. */
  readonly #madeUp = new Map<string, string>();
  readonly #asked = new Set<string>();

  constructor(private readonly checks: Checks) {}

  /** The call always goes out with an id, which is what makes it safe to retry. */
  async check(given: CallEvent): Promise<{ verdict: CallVerdict; callId: string }> {
    const key = keyOf(given);
    const callId = given.call_id ?? this.#madeUp.get(key) ?? crypto.randomUUID();
    this.#madeUp.delete(key);
    const event = { ...given, call_id: callId };
    let verdict = await this.#send(event);
    if (verdict.action === "approve" && (await this.#isAnswered(event, verdict))) verdict = await this.#send(event);
    const isOpen = verdict.action === "approve" || (verdict.unchecked && verdict.action === "block");
    if (isOpen && given.call_id === undefined) this.#madeUp.set(key, callId);
    return { verdict, callId };
  }

  async #send(event: CallEvent): Promise<CallVerdict> {
    const key = keyOf(event);
    const step = this.checks.step();
    const verdict = await this.checks.call(event, step);
    if (step.unanswered) this.#unanswered.add(key);
    if (verdict.action !== "allow" || !this.#unanswered.delete(key)) return verdict;
    const { repeat: _repeat, ...first } = verdict;
    return first;
  }

  async #isAnswered(
    { tool, args, call_id }: CallEvent,
    { approval, reasons, provenance }: CallVerdict,
  ): Promise<boolean> {
    if (!approval) return false;
    const { id, expires_at, offer } = approval;
    const { shared, options } = this.checks;
    if (!this.#asked.has(id)) {
      this.#asked.add(id);
      let isHandled = false;
      try {
        const question = { id, expires_at, ...(offer && { offer }), tool, args, call_id, reasons, provenance };
        const answer = ANSWERS.get(await shared.settings.onApproval?.(question));
        isHandled = !answer || (await this.#decide(id, answer));
        if (answer) return true;
      } finally {
        // An answer that was lost is asked for again with the next try of the call.
        if (!isHandled) this.#asked.delete(id);
      }
    }
    return this.#wait(id, Date.now() + (options.approvalWaitMs ?? 0));
  }

  async #decide(id: string, answer: Answer): Promise<boolean> {
    const { checks } = this;
    try {
      await checks.shared.backend.decide(id, answer, checks.step());
      return true;
    } catch (error) {
      checks.survive(error);
      return false;
    }
  }

  async #wait(id: string, until: number): Promise<boolean> {
    const { checks } = this;
    while (Date.now() < until) {
      try {
        if ((await checks.shared.backend.approval(id, until - Date.now(), checks.step())) !== "pending") return true;
      } catch (error) {
        if (isEnded(faultOf(error))) return true;
        checks.survive(error);
        await pause(Math.min(POLL_PAUSE_MS, until - Date.now()));
      }
    }
    return false;
  }
}
