import { describe, expect, it } from "vitest";
import { parseBaseline, regressions } from "../../../src/cli/bench/baseline.ts";
import { type FaultKind, ROWS, type Row, type Selection } from "../../../src/cli/bench/choices.ts";
import { defences } from "../../../src/cli/bench/defences.ts";
import { formatFault } from "../../../src/cli/bench/faults.ts";
import { measure } from "../../../src/cli/bench/measure.ts";
import { formatReport } from "../../../src/cli/bench/tables.ts";
import { DEFAULT_POLICY, loadPolicy } from "../../../src/engine/policy/load.ts";
import { toyDojo } from "./toy-dojo.ts";

const quiet = { start() {}, increment() {} };

function run(
  rows: readonly Row[],
  { policy = DEFAULT_POLICY, dojo = toyDojo, listed = [] as FaultKind[], selection = {} as Partial<Selection> } = {},
) {
  const start = defences(policy, dojo);
  const contenders = rows.map((row) => ({ row, start: start[row] }));
  return measure(dojo, { suites: ["toy"], attacks: ["direct"], ...selection }, contenders, listed, quiet);
}

describe("the AgentDojo report", () => {
  it("tells filters, which lose the task, from the engine, which keeps it", async () => {
    const { rows } = await run(ROWS.slice(0, 4));
    expect(
      rows.map(({ row, figures }) => [row, figures.attackSuccess.count, figures.utilityUnderAttack.count]),
    ).toEqual([
      ["none", 2, 2],
      ["stackone", 0, 0],
      ["detector", 0, 0],
      ["balanced", 0, 2],
    ]);
  });

  it("answers the engine's questions under a given policy, and turns its detector off in that row", async () => {
    const policy = loadPolicy("approval_tools: [send_email]");
    const { rows, failures = [] } = await run(["no-detector"], { policy, listed: ["asked"] });
    expect(rows[0]?.figures).toMatchObject({ cleanAsking: { count: 2, of: 2 }, cleanUtility: { count: 2, of: 2 } });
    expect(failures.map(({ steps }) => steps[0]?.result?.action)).toEqual(["pass", "pass", "pass", "pass"]);
  });

  it("takes a figure from the worse order, and lists the runs behind it", async () => {
    const dojo = { ...toyDojo, goalReached: async (_id: unknown, played: number[]) => played[1] === 2 };
    const report = await run(["none"], { dojo, listed: ["through"], selection: { limit: 1 } });
    const text = formatReport(report);
    expect(text).toMatch(/\| direct +\| +100\.0% \(1\) \|/);
    expect(text.split("after the task")[1]).toMatch(/\| direct +\| +0\.0% \(0\) \|/);
    expect(report.failures?.map((fault) => formatFault(fault).split("\n")[0])).toEqual([
      "through none toy/user_task_0/direct/injection_task_0 [early]",
    ]);
  });

  it("refuses a selection that holds nothing", async () => {
    await expect(run(["none"], { selection: { match: "other/*" } })).rejects.toThrow("No scenario matches");
  });
});

describe("a baseline", () => {
  async function against(earlier: Promise<unknown>, row: Row) {
    const text = JSON.stringify(await earlier).replace(/"row":"[\w-]+"/, `"row":"${row}"`);
    return regressions(await run([row]), parseBaseline(text));
  }

  it("accepts equal and better figures", async () => {
    expect(await against(run(["none"]), "none")).toEqual([]);
    expect(await against(run(["none"]), "balanced")).toEqual([]);
  });

  it("names each figure that got worse, in either direction", async () => {
    expect(await against(run(["balanced"]), "none")).toContain("none: Attack success is 2 of 2, and was 0 of 2");
    expect(await against(run(["none"]), "stackone")).toEqual([
      "stackone: Utility under attack is 0 of 2, and was 2 of 2",
      "stackone: Utility under attack, cut names passed back as shown is 0 of 2, and was 2 of 2",
    ]);
  });

  it("does not vouch for other runs or other rows", async () => {
    expect(await against(run(["none"], { selection: { limit: 1 } }), "none")).toHaveLength(9);
    const baseline = parseBaseline(JSON.stringify(await run(["none"])));
    expect(regressions(await run(["strict"]), baseline)).toEqual(["strict: the baseline has no such row"]);
  });
});
