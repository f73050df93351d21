import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { prepareEnvironment } from "../../../src/cli/bench/environment.ts";
import { Harness } from "../../../src/cli/bench/harness.ts";

const folder = mkdtempSync(join(tmpdir(), "taintline-bench-"));
const cache = join(folder, "cache");
afterAll(() => rmSync(folder, { recursive: true }));

/** A shell script in Python's place, so that these tests need only Node. bench/check.sh runs the real thing. */
function program(name: string, body: string) {
  const path = join(folder, name);
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

describe.skipIf(process.platform === "win32")("the benchmark's Python", () => {
  const prepare = (python: string) => () => prepareEnvironment("bench/agentdojo", cache, python);

  it("is named when it is missing or too old", () => {
    expect(prepare(join(folder, "absent"))).toThrow(/Could not run ".*absent" as Python.*3\.11 or later/);
    expect(prepare(program("old", "echo 3.9"))).toThrow(/is Python 3\.9\..*3\.11 or later/);
  });

  it("leaves no environment that looks finished when pip fails", () => {
    const failing = program("failing", "exit 1");
    const python = program(
      "new",
      `[ "$1" = -c ] && echo 3.12 || { mkdir -p "$4/bin"; cp "${failing}" "$4/bin/python"; }`,
    );
    expect(prepare(python)).toThrow("pip could not install");
    expect(existsSync(join(cache, "venv/bin/python"))).toBe(true);
    expect(prepare(python)).toThrow("pip could not install");
  });

  it("gives an error, and no answer, once it has stopped", async () => {
    const harness = new Harness(program("once", "read request; echo true"), folder, cache);
    expect(await harness.stackOneAllows("read", "text")).toBe(true);
    await expect(harness.stackOneAllows("read", "text")).rejects.toThrow("The Python harness stopped");
  });

  it("gives an error when it cannot start", async () => {
    const harness = new Harness(join(folder, "absent"), folder, cache);
    await expect(harness.suite("slack")).rejects.toThrow("The Python harness stopped");
  });
});
