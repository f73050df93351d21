import type { Memory } from "../provenance/memory.ts";
import { readable } from "../text/readable.ts";
import type { Finding } from "../types.ts";

const LINE_REMOVED = "(a line that held a secret was removed)";
const WITHHELD = "(This answer was withheld: the conversation read private data before others joined it.)";

/** An answer made fit for a shared session, where everyone reads it. Gives nothing if it is fit as it stands. */
export function forRoom(text: string, memory: Memory): { text: string; findings: Finding[] } | undefined {
  if (memory.privateBeforeShared) {
    return { text: WITHHELD, findings: [{ rule: "private-in-shared", path: "", start: 0, end: text.length }] };
  }
  const findings: Finding[] = [];
  const safe = text.replace(/[^\r\n]+/g, (line, start: number) => {
    if (!memory.secrets.foundIn(readable(line))) return line;
    findings.push({ rule: "secret-in-shared", path: "", start, end: start + line.length });
    return LINE_REMOVED;
  });
  return findings.length > 0 ? { text: safe, findings } : undefined;
}
