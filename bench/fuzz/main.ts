// `npm run fuzz [-- --seed N --seconds S TARGET...]`. Exits with 2 if it finds a fault.
import { Command, InvalidArgumentError } from "commander";
import fc from "fast-check";
import { visible } from "../../src/cli/terminal.ts";
import { GROWTH_TARGETS } from "./growth.ts";
import { TARGETS } from "./targets/index.ts";

const ALL = { ...TARGETS, ...GROWTH_TARGETS };
const BATCH = 25;
const SHRINKING_MS = 60_000;

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

const program = new Command("npm run fuzz --")
  .argument("[targets...]", Object.keys(ALL).join(", "))
  .option("--seed <number>", "where to begin", wholeNumber, Date.now() % 1e9)
  .option("--seconds <number>", "processor time for each target", wholeNumber, 10)
  .parse();
const { seed, seconds } = program.opts<{ seed: number; seconds: number }>();
const unknown = program.args.find((name) => !Object.hasOwn(ALL, name));
if (unknown !== undefined) program.error(`No target is called ${unknown}. See --help.`);

console.log(`Seed ${seed}`);
for (const [name, target] of Object.entries(ALL)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  const began = process.cpuUsage();
  let runs = 0;
  let details: fc.RunDetails<unknown>;
  let batchSeed = seed;
  do {
    details = await fc.check(target, { seed: batchSeed++, numRuns: BATCH, interruptAfterTimeLimit: SHRINKING_MS });
    runs += details.numRuns;
  } while (!details.failed && process.cpuUsage(began).user < seconds * 1e6);
  console.log(`${name.padEnd(16)} ${String(runs).padStart(8)} inputs  ${details.failed ? "FAULT" : "ok"}`);
  if (!details.failed) continue;
  process.exitCode = 2;
  const cause = details.errorInstance instanceof Error ? details.errorInstance.stack : details.errorInstance;
  console.log(`  Input: ${visible(fc.stringify(details.counterexample))}`);
  console.log(`  Again: npm run fuzz -- --seed ${details.seed} ${name}`);
  for (const line of String(cause).split("\n").slice(0, 12)) console.log(`  ${visible(line, 300)}`);
}
