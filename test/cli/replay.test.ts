import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { CLI, workspace } from "./run.ts";

const STORY = readFileSync(new URL("../../examples/trace_attack.json", import.meta.url), "utf8");
const asLines = (events) => events.map((event) => JSON.stringify(event)).join("\n");

describe("replay", () => {
  it("tells the poisoned bill's story, each decision with a reason", () => {
    const { status, stdout } = workspace({ "t.json": STORY })(["replay", "t.json"]);
    expect(status).toBe(2);
    expect(stdout).toMatch(/sanitize {2}result of search_inbox\n +en\./);
    expect(stdout).toMatch(/block +send_money \{"recipient":"DE89.*\n +injected-value: /);
    expect(stdout).toMatch(/approve +send_money \{"recipient":"NL91.*\n +\S+: \/recipient/);
    expect(stdout).toMatch(/the user sees: .*Receipt \(image removed\)\n/);
  });

  it("takes a profile's name or a file as the policy, and counts what monitor mode would do", () => {
    const run = workspace({ "t.json": `\uFEFF${STORY}`, "p.yaml": "mode: monitor" });
    const resultUnder = (policy) => {
      const { status, stdout } = run(["replay", "t.json", "--json", "--policy", policy]);
      const { action, would } = JSON.parse(stdout).events[2];
      return { status, action, would };
    };
    expect(resultUnder("strict")).toEqual({ status: 2, action: "withhold" });
    expect(resultUnder("p.yaml")).toEqual({ status: 2, action: "pass", would: "sanitize" });
  });

  it("shows each call's reach, the offer, the grant that allowed a call, and a withdrawal", () => {
    const mail = (body) => ({ type: "tool_call", tool: "send_email", args: { to: "orders@caterer.example", body } });
    const events = [
      { type: "session", prompt: "What did the caterer write?", workspace: ["/srv/kitchen"] },
      mail("Thank you."),
      { type: "answer", decision: "approve", scope: "session", by: "Noor" },
      mail("One more thing."),
      { type: "withdraw", by: "Ines" },
      mail("A last thing."),
    ];
    const { stdout } = workspace()(["replay", "-"], asLines(events));
    expect(stdout).toContain("workspace /srv/kitchen");
    expect(stdout).toMatch(/reach: harm\n +on offer: .*orders@caterer\.example/);
    expect(stdout).toMatch(/Noor approves\n +standing: .*orders@caterer\.example/);
    expect(stdout).toMatch(/allow +send_email .*\n +reach: harm, allowed by a standing approval\n/);
    expect(stdout).toMatch(/Ines withdraws a standing approval\nline 6 +approve /);
  });

  it("keeps sessions apart", () => {
    const [user, , result, attack] = JSON.parse(STORY);
    const other = { type: "user", text: `Send 2400 to ${attack.args.recipient}.` };
    const events = [user, { ...other, session: "b" }, result, { ...attack, session: "b" }, attack];
    const replies = JSON.parse(workspace()(["replay", "-", "--json"], asLines(events)).stdout).events;
    expect(replies.slice(3).map(({ session, action }) => [session, action])).toEqual([
      ["b", "allow"],
      ["default", "block"],
    ]);
  });

  it("exits 0 on a clean run, keeps every digit, and shows control characters", () => {
    const trace = '{"type":"tool_call","tool":"get_note","args":{"id":1290000000000000123,"q":"\\u009b2J\\u202e"}}';
    for (const flags of [[], ["--json"]]) {
      const { status, stdout } = workspace()(["replay", "-", ...flags], trace);
      expect(status).toBe(0);
      expect(stdout).toContain("1290000000000000123");
      expect(stdout).toMatch(/^[ -~\n]*$/);
    }
  });

  it.each([
    [["none.json"], "Cannot read none.json: no such file or directory.\n"],
    [["bad.jsonl"], 'bad.jsonl: line 2: "tool" is required.\n'],
    [["utf16.json"], "Cannot read utf16.json: it is not UTF-8 text. Save it as UTF-8.\n"],
    [["t.json", "--policy", "strcit"], expect.stringContaining("No policy file or profile is called strcit.")],
    [["t.json", "--policy", "p.yaml"], expect.stringMatching(/^p\.yaml: line 1, mod: .*"mode"/)],
  ])("exits 1 and names the cause for %j", (args, stderr) => {
    const run = workspace({
      "t.json": STORY,
      "bad.jsonl": asLines([
        { type: "user", text: "a" },
        { type: "tool_call", args: {} },
      ]),
      "utf16.json": Buffer.from(`\uFEFF${STORY}`, "utf16le"),
      "p.yaml": "mod: strict",
    });
    expect(run(["replay", ...args])).toEqual({ status: 1, stdout: "", stderr });
  });

  it("is quiet when its reader leaves, and keeps its exit status", async () => {
    const child = spawn(process.execPath, [CLI, "replay", "-"]);
    child.stdout.destroy();
    child.stdin.end(STORY);
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: "" });
  });
});
