import { existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { InputError } from "../../../engine/errors.ts";
import { itemsOf } from "../../../mcp/definition.ts";
import { differences } from "../../../mcp/drift.ts";
import { acceptChange, acceptFindings, type Lock, pinManifest } from "../../../mcp/lock.ts";
import { formatLockfile, parseLockfile } from "../../../mcp/lockfile.ts";
import { findingsByTool, type ServerReport } from "../../../mcp/scan/scan.ts";
import { causeOf, inFile, readText } from "../../files.ts";
import type { Input } from "./inputs.ts";

export const INSTRUCTIONS = "@instructions";

export interface Acceptances {
  accept?: string[];
  acceptFinding?: string[];
}

/** Any file that is there must be a lockfile, so that a slip of the hand overwrites nothing else. */
export async function readLocks(path: string, mayBeNew: boolean): Promise<Lock[]> {
  if (mayBeNew && !existsSync(path)) return [];
  const text = await readText(path);
  return mayBeNew && text === "" ? [] : inFile(path, () => parseLockfile(text));
}

/** The old lockfile stays whole until the new one is. */
export async function writeLocks(path: string, locks: Lock[]): Promise<void> {
  const text = formatLockfile(locks);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw new InputError("invalid_request", `Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** The one candidate that `TOOL` or `SERVER/TOOL` names. */
function pick<Candidate extends { lock: Lock; tool: string | null }>(
  written: string,
  candidates: Candidate[],
  absent: string,
): Candidate {
  const [found, other] = candidates.filter(({ lock, tool }) =>
    [tool ?? INSTRUCTIONS, `${lock.server}/${tool ?? INSTRUCTIONS}`].includes(written),
  );
  if (!found) throw new InputError("invalid_request", `Nothing was accepted: ${written} ${absent}.`);
  if (other) throw new InputError("invalid_request", `Several servers have ${written}. Write it as SERVER/${written}.`);
  return found;
}

/** The locks after pinning. With acceptances, a server that has a lock takes in those and nothing else. */
export function pinned(before: Lock[], inputs: Input[], reports: ServerReport[], options: Acceptances): Lock[] {
  const { accept = [], acceptFinding = [] } = options;
  const isSelective = accept.length + acceptFinding.length > 0;
  const locks = new Map(before.map((lock) => [lock.server, lock]));
  const servers = inputs.map((input, at) => {
    const earlier = locks.get(input.server);
    const whole = pinManifest(input.server, input, earlier);
    const lock = isSelective && earlier ? earlier : whole;
    locks.set(lock.server, lock);
    return { input, lock, findings: reports[at] && findingsByTool(reports[at]) };
  });
  const latest = (lock: Lock): Lock => locks.get(lock.server) ?? lock;

  const changes = servers.flatMap(({ input, lock }) => differences(lock, input).map((each) => ({ ...each, lock })));
  for (const written of accept) {
    const { lock, tool, after } = pick(written, changes, "has no change to accept");
    locks.set(lock.server, acceptChange(latest(lock), tool, after));
  }
  const items = servers.flatMap((server) => itemsOf(server.input).map((item) => ({ ...server, ...item })));
  for (const written of acceptFinding) {
    const [, name, rule] = /^(.+):([^:]+)$/s.exec(written) ?? [];
    if (!name || !rule) throw new InputError("invalid_request", "--accept-finding takes TOOL:RULE.");
    const flagged = items.filter(({ findings, tool }) => findings?.get(tool)?.some((each) => each.rule === rule));
    const { lock, tool, hash } = pick(name, flagged, `has no finding of ${rule}`);
    if (!latest(lock).pins.some((pin) => pin.tool === tool && pin.hash === hash))
      throw new InputError("conflict", `${name} is not as it was pinned. To accept that too, add --accept ${name}.`);
    locks.set(lock.server, acceptFindings(latest(lock), tool, [rule]));
  }
  return [...locks.values()];
}
