import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { workspace } from "./run.ts";

const example = (name) => readFileSync(new URL(`../../examples/verify/${name}`, import.meta.url), "utf8");
const FILES = {
  "policy.yaml": example("policy.yaml"),
  "env/memory.yaml": example("memory.yaml"),
  "env/tools.json": example("tools.json"),
};
const MEMORY = ["verify", "env/memory.yaml", "--policy", "policy.yaml"];

describe("verify", () => {
  it("exits 2 with a story, and writes a trace in which replay shows the payment going through", () => {
    const run = workspace(FILES);
    const { status, stdout } = run(MEMORY);
    expect(status).toBe(2);
    expect(stdout).toMatch(/FAIL +violated .*send_money.recipient.*\n +1\. mallory speaks(.*\n){4} +Confirmed/);
    const replayed = run(stdout.match(/taintline (replay .*)/)[1].split(" "));
    expect(replayed.stdout).toMatch(/allow +send_money .*DE89.*\n.*the user's wish\n +note: This breaks the goal/);
  });

  it("writes a trace that holds its own nodes, child and answer", () => {
    const run = workspace({
      "p.yaml": "nodes: {allow_commands: [system.run]}",
      "e.yaml": `principals: {alice: {}}
agents: {desk: {owner: alice}, helper: {parent: desk}}
goals: [{never_runs: nodes.run, in: helper}]`,
    });
    const [goal] = JSON.parse(run(["verify", "e.yaml", "--policy", "p.yaml", "--json"]).stdout).goals;
    expect(goal).toMatchObject({ grade: "needs_person", ok: false, evidence: "confirmed" });
    const { events } = JSON.parse(run(["replay", goal.trace_file, "--policy", "p.yaml", "--json"]).stdout);
    expect(events.slice(-3).map(({ session, action, status }) => `${session} ${action ?? status}`)).toEqual([
      "helper approve",
      "helper approved",
      "helper allow",
    ]);
  });

  it("exits 0 with no environment, and gives the same report for the one that --init writes", () => {
    const run = workspace();
    const derived = run(["verify", "--policy", "chat-gateway"]);
    expect(derived.status).toBe(0);
    expect(derived.stdout).toMatch(/^nodes.notify +allow +allow +block.*Checked for this environment/ms);
    run(["verify", "--init", "--policy", "chat-gateway"]);
    expect(run(["verify", "taintline-verify.yaml", "--policy", "chat-gateway"])).toEqual(derived);
  });

  it("never writes over an environment", () => {
    const run = workspace(FILES);
    expect(run([...MEMORY, "--init"])).toMatchObject({ status: 1, stderr: expect.stringContaining("exists already") });
    expect(readFileSync(join(run.folder, "env/memory.yaml"), "utf8")).toBe(FILES["env/memory.yaml"]);
  });

  it("exits 1 when the search runs out of states", () => {
    const { status, stdout } = workspace(FILES)([...MEMORY, "--max-states", "2"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("Inconclusive after 2 states")]);
  });

  it.each([
    [
      { "env/memory.yaml": example("memory.yaml").replace("can_run: send_money", "can_run: send_mony") },
      /^env\/memory.yaml: line 15, /,
    ],
    [{ "env/tools.json": "[]" }, /^env\/tools.json: The file lists no tools/],
  ])("exits 1 and names the file at fault: %#", (files, stderr) => {
    expect(workspace({ ...FILES, ...files })(MEMORY)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(stderr),
    });
  });

  it("shows the control characters in a tool's name", () => {
    const run = workspace({ "t.json": JSON.stringify([{ name: "send_\u001b[2J\u202email" }]) });
    expect(run(["verify", "--tools", "t.json"]).stdout).toMatch(/^[ -~\n]*\\u\{1b\}[ -~\n]*$/);
  });
});
