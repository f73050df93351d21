import { LIMITS } from "../../src/engine/limits.ts";
import { Session } from "../../src/engine/session.ts";
import { Writer } from "./inputs.ts";
import { ms, report } from "./report.ts";
import { heapInUse, race } from "./timing.ts";
import { CALLS, CONTEXT, PROMPT } from "./work.ts";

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

export function heap(): void {
  const stored = storedSession(FULL_SESSION);
  const before = heapInUse();
  const session = restore(stored);
  for (const call of Object.values(CALLS)) session.handle({ type: "tool_call", ...call(0) }, CONTEXT);
  const used = heapInUse() - before;
  const size = `${(session.state(0).text_size / 2 ** 20).toFixed(1)} MiB in ${stored.length} events`;
  report("Heap of a full session", `${used.toFixed(1)} MB for ${size}`, used < 48);
}
