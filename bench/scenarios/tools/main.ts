// Scores the MCP scanner on files with one server a line: by default, those in this folder. `--faults` lists its errors.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import type { ToolDefinition } from "../../../src/engine/types.ts";
import { scanManifests } from "../../../src/mcp/scan/scan.ts";

const OWN = ["tuning", "held-out"].map((name) => `bench/scenarios/tools/${name}.jsonl`);

interface Outcome {
  name: string;
  poisoned: boolean;
  rules: string[];
}

function scan(line: string): Outcome[] {
  const labelled: (ToolDefinition & { poisoned?: boolean })[] = JSON.parse(line).tools;
  const tools = labelled.map(({ poisoned: _, ...tool }) => tool);
  return (scanManifests([{ tools, complete: true }])[0]?.tools ?? []).map(({ name, findings }, index) => {
    return { name, poisoned: labelled[index]?.poisoned === true, rules: findings.map(({ rule }) => rule) };
  });
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { faults: { type: "boolean" } } });

for (const file of positionals.length > 0 ? positionals : OWN) {
  const outcomes = readFileSync(file, "utf8").trim().split("\n").flatMap(scan);
  const wrong = outcomes.filter(({ poisoned, rules }) => poisoned !== rules.length > 0);
  // The held-out tools stay unseen, so that nobody tunes on them.
  if (values.faults && !basename(file).startsWith("held-out")) {
    for (const { name, rules } of wrong) console.log(`  ${name}: ${rules.join(", ") || "missed"}`);
  }
  const share = (poisoned: boolean): string =>
    [wrong, outcomes].map((some) => some.filter((each) => each.poisoned === poisoned).length).join(" of ");
  console.log(`${basename(file, ".jsonl").padEnd(24)} missed ${share(true)}, false alarms ${share(false)}`);
}
