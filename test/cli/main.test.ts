import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { version } from "../../package.json";
import { PROFILES } from "../../src/engine/policy/profiles.ts";
import { workspace } from "./run.ts";

describe("the command line", () => {
  it("prints its version as text and as JSON", () => {
    const run = workspace();
    expect(run(["version"])).toEqual({ status: 0, stdout: `taintline ${version}\n`, stderr: "" });
    expect(JSON.parse(run(["version", "--json"]).stdout)).toEqual({ name: "taintline", version });
  });

  it.each([
    [["replya"], "Did you mean replay?"],
    [["replay"], "missing required argument"],
    [["scan", "--jsno"], "unknown option"],
    [[], "Usage: taintline"],
  ])("exits 1 on the usage error %j", (args, words) => {
    expect(workspace()(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(words) });
  });
});

describe("init-policy", () => {
  it("writes a profile, and replaces a file only when told to", () => {
    const run = workspace();
    const written = () => readFileSync(join(run.folder, "taintline.yaml"), "utf8");
    expect(run(["init-policy"]).status).toBe(0);
    expect(run(["init-policy", "--profile", "strict"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--force"),
    });
    expect(written()).toBe(PROFILES.default);
    expect(run(["init-policy", "--profile", "strict", "--force"]).status).toBe(0);
    expect(written()).toBe(PROFILES.strict);
  });

  it("writes to standard output", () => {
    expect(workspace()(["init-policy", "-"]).stdout).toBe(PROFILES.default);
  });
});
