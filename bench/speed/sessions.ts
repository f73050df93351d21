import assert from "node:assert/strict";
import { LIMITS } from "../../src/engine/limits.ts";
import { Session } from "../../src/engine/session/session.ts";
import { Writer } from "./inputs.ts";
import { ms, report } from "./report.ts";
import { heapInUse, race } from "./timing.ts";
import { CALLS, CONTEXT, newSession, PROMPT } from "./work.ts";

/** Results of 10 KB, prose and JSON by turns, of this size in all. */
export function resultsOf(size: number): { tool: string; result: string }[] {
  const writer = new Writer();
  return Array.from({ length: Math.floor(size / 10_000) }, (_, index) => {
    return { tool: "list_mail", result: index % 2 === 0 ? writer.prose(10_000) : writer.json(10_000) };
  });
}

/** What a host would have stored of such a session. */
function storedSession(size: number): Buffer[] {
  const session = new Session("bench");
  const events = resultsOf(size).map((result) => ({ type: "tool_result" as const, ...result }));
  return [{ type: "session" as const, prompt: PROMPT }, ...events].map((event) =>
    Buffer.from(JSON.stringify(session.handle(event, CONTEXT).entry)),
  );
}

function restore(stored: Buffer[]): Session {
  return new Session(
    "bench",
    stored.map((entry) => JSON.parse(entry.toString())),
  );
}

export async function calls(): Promise<void> {
  const sessions = [1e6, 1e7].map((size) => restore(storedSession(size)));
  for (const [kind, call] of Object.entries(CALLS)) {
    const checks = sessions.map(
      (session) => (round: number) => session.handle({ type: "tool_call", ...call(round) }, CONTEXT),
    );
    const [small = 0, large = 0] = await race(checks, 1200);
    report(`Check a ${kind} call`, `${ms(small)} at 1 MB; ${ms(large)} at 10 MB`, small <= 0.2 && large <= 2 * small);
  }
}

export const FULL_SESSION = LIMITS.sessionText - 200_000;

function liveSession(size: number): Session {
  const session = newSession();
  for (const result of resultsOf(size)) session.handle({ type: "tool_result", ...result }, CONTEXT);
  return session;
}

/** Enough calls for a restored session to have indexed all that it holds. */
const SETTLING_CALLS = 200;

function heapOf(make: () => Session): number {
  const before = heapInUse();
  const session = make();
  for (let round = 0; round < SETTLING_CALLS; round++) {
    for (const call of Object.values(CALLS)) session.handle({ type: "tool_call", ...call(round) }, CONTEXT);
  }
  const used = heapInUse() - before;
  assert(session.state(0).text_size > FULL_SESSION);
  return used;
}

export function heap(): void {
  const stored = storedSession(FULL_SESSION);
  const [live, restored] = [heapOf(() => liveSession(FULL_SESSION)), heapOf(() => restore(stored))];
  const measured = `${live.toFixed(1)} MB; restored ${restored.toFixed(1)} MB`;
  report("Heap of a full session", measured, Math.max(live, restored) < 48);
}
