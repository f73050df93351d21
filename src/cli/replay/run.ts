import type { Policy } from "../../engine/policy/schema.ts";
import { Session } from "../../engine/session.ts";
import { atLine, parseTrace, type TraceStep } from "../../protocol/trace.ts";
import { inFile, readPolicy, readText } from "../files.ts";
import { EXIT, print, printJson } from "../terminal.ts";
import { type Played, report, summarise } from "./report.ts";

export interface ReplayOptions {
  policy: string;
  json?: boolean;
}

/** Nobody answers a question here, and the clock stands still, so the same trace always gives the same replies. */
function play(steps: TraceStep[], policy: Policy): Played[] {
  const context = { policy, now: 0 };
  const sessions = new Map<string, Session>();
  return steps.map((step) =>
    atLine(step.line, () => {
      let session = sessions.get(step.session);
      if (!session) {
        session = new Session(step.session);
        sessions.set(step.session, session);
        if (step.event.type !== "session") session.handle({ type: "session" }, context);
      }
      return { ...step, reply: session.handle(step.event, context).reply };
    }),
  );
}

export async function replay(path: string, options: ReplayOptions): Promise<void> {
  const policy = await readPolicy(options.policy);
  const text = await readText(path);
  const played = inFile(path, () => play(parseTrace(text), policy));
  const summary = summarise(played);
  const { events: _events, sessions: _sessions, ...risks } = summary;
  process.exitCode = Object.values(risks).some((amount) => amount > 0) ? EXIT.risk : EXIT.clean;
  if (!options.json) {
    for (const line of report(played, summary, policy.mode === "monitor")) print(line);
    return;
  }
  const events = played.map(({ line, session, event, reply }) => {
    const { tool, args } = event as { tool?: string; args?: unknown };
    return { line, session, type: event.type, tool, args, ...reply };
  });
  printJson({ mode: policy.mode, events, summary });
}
