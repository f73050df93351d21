import { expect, it } from "vitest";
import { workspace } from "../cli/run.ts";
import { launch } from "../server/harness.ts";

/** What a Worker may use, in MB. */
const WORKER_MEMORY = 128;

/** How each of the cases with these names ends in a process whose heap is capped. */
async function outcomes(names, megabytes) {
  const run = launch(process.execPath, ["scripts/run.mjs", "bench/fuzz/memory.ts", `^(?:${names.join("|")})$`], {
    NODE_OPTIONS: `--max-old-space-size=${megabytes}`,
  });
  expect(await run.finished, run.output).toBe(0);
  const lines = run.output.trim().split("\n");
  return Object.fromEntries(lines.map((line) => line.split("\t")));
}

const REFUSALS = {
  "past depth": /^too_large.* 64 deep/,
  "past JSON values": /^too_large.* 500000 values/,
  "past result values": /^too_large.*not scanned.* 250000 values/,
  "past call values": /^too_large.* 25000 values/,
  "past call paths": /^too_large.* 4 MiB of paths/,
  "past call addresses": /^too_large.* 25000 addresses/,
  "past answer with markup": /^too_large.* 1 MiB/,
  "past event text": /^too_large.*not scanned.* 16 MiB/,
  "past tool definitions": /^too_large.* 8 MB/,
  "past pending approvals": /^block: 20 approvals/,
  "past child depth": /^too_large.* 8 deep/,
  "past policy length": /^too_large.* 262144 characters/,
  "past policy tokens": /^invalid_policy.* 50000 YAML tokens/,
  "past policy depth": /^invalid_policy.* 64 deep/,
  "past policy aliases": /^invalid_policy.* 100 aliases/,
  "past environment length": /^too_large.* 262144 characters/,
  "past manifest tools": /^too_large.* 5000 tools/,
};

it("each limit refuses by name, under a cap on memory", async () => {
  const expected = Object.entries(REFUSALS).map(([name, message]) => [name, expect.stringMatching(message)]);
  expect(await outcomes(["past .*"], WORKER_MEMORY)).toEqual(Object.fromEntries(expected));
}, 180_000);

/** The heaviest of the cases that bench/fuzz/memory.ts has. */
const HEAVIEST = {
  "result of lines": "pass",
  "result of paragraphs": "pass",
  "result of injections": "sanitize",
  "result of exact numbers": "pass",
  "result of records": "pass",
  "result of nested lists": "pass",
  "result of dumped lines": "pass",
  "full session and rows that ask": "pass",
  "call of distinct strings": "approve",
  "call of the most addresses": "approve",
  "answer of links": "redact",
  "policy of values": expect.stringContaining("the limit is 1000 entries"),
};

it("the heaviest inputs under the limits fit in a Worker's memory", async () => {
  expect(await outcomes(Object.keys(HEAVIEST), WORKER_MEMORY)).toEqual(HEAVIEST);
}, 300_000);

it("a session holds at most 48 MB, even of short rows that each ask for something", async () => {
  const name = "session of rows that ask";
  expect(await outcomes([name], WORKER_MEMORY)).toEqual({ [name]: "within 48 MB" });
}, 180_000);

it("a file that is too large to scan is an error, and not clean", () => {
  const { status, stderr } = workspace({ "large.txt": Buffer.alloc(16 * 2 ** 20 + 1, "a") })(["scan", "large.txt"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("larger than 16 MiB")]);
});
