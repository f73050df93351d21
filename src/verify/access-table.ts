import type { Standing } from "../engine/access/lists.ts";
import type { Ruling } from "../engine/facts/ruling.ts";
import { SESSION_TYPES, VERDICTS, type Verdict } from "../engine/types.ts";
import type { Gate } from "./gate.ts";
import { memo } from "./memo.ts";
import type { AccessRow } from "./report.ts";
import type { Probe } from "./world/probes.ts";
import type { World } from "./world/world.ts";

function cellOf({ accessRefusal, nodeRefusal, configured, reasons }: Ruling): { verdict: Verdict; rule?: string } {
  const refusal = accessRefusal ?? nodeRefusal;
  if (refusal !== undefined) return { verdict: "block", rule: refusal };
  return { verdict: configured, rule: reasons.find(({ verdict }) => verdict === configured)?.rule };
}

/** Who may call what. This depends on nothing that a session has read, so it takes no search. */
export function accessTable({ probes, policy }: World, gate: Gate): AccessRow[] {
  const byTool = new Map<string, Probe[]>();
  for (const probe of probes) if (!probe.plain && !probe.steered) memo(byTool, probe.title, () => []).push(probe);
  const standings = SESSION_TYPES.flatMap((type): Standing[] => [
    { type },
    ...Object.keys(policy.access.roles).map((role) => ({ type, role })),
    { type, parent: { type } },
  ]);
  return standings.flatMap((standing) =>
    [...byTool].map(([tool, calls]) => {
      const mildest = calls
        .map((call) => cellOf(gate.ruling(call, standing)))
        .reduce((best, cell) => (VERDICTS.indexOf(cell.verdict) < VERDICTS.indexOf(best.verdict) ? cell : best));
      return { session_type: standing.type, role: standing.role, subagent: !!standing.parent, tool, ...mildest };
    }),
  );
}
