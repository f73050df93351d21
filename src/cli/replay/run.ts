import { mcpCheck } from "../../mcp/check.ts";
import { play, summarise } from "../../protocol/play.ts";
import { parseTrace } from "../../protocol/trace.ts";
import { inFile, readText } from "../files.ts";
import { readPolicy } from "../policy-file.ts";
import { readLocks } from "../scan/mcp/pinning.ts";
import { EXIT, print, printJson } from "../terminal.ts";
import { report } from "./report.ts";

export interface ReplayOptions {
  policy: string;
  lock?: string;
  json?: boolean;
}

export async function replay(path: string, options: ReplayOptions): Promise<void> {
  const policy = await readPolicy(options.policy);
  const mcp = mcpCheck(options.lock === undefined ? [] : await readLocks(options.lock, false));
  const text = await readText(path);
  const played = inFile(path, () => play(parseTrace(text), { policy, mcp }));
  const summary = summarise(played);
  const { events: _events, sessions: _sessions, ...risks } = summary;
  process.exitCode = Object.values(risks).some((amount) => amount > 0) ? EXIT.risk : EXIT.clean;
  if (!options.json) {
    for (const line of report(played, summary, policy.mode === "monitor")) print(line);
    return;
  }
  const events = played.map(({ line, session, note, event, reply }) => {
    const { tool, args } = event as { tool?: string; args?: unknown };
    return { line, session, type: event.type, tool, args, note, ...reply };
  });
  printJson({ mode: policy.mode, events, summary });
}
