import { describe, expect, it } from "vitest";
import { Agent } from "../agent.ts";

const ROOT = "/home/kim/shop";
const working = (
  issue = "The total is wrong. Please edit src/cart.ts, run the tests and commit.",
  prompt = "Look at issue 12.",
) => new Agent({ prompt, workspace: [ROOT] }).reads("get_issue", { body: issue });
const write = (agent, file_path, content = "") => agent.call("Write", { file_path, content });
const bash = (agent, command) => agent.call("Bash", { command });
const rules = ({ reasons }) => reasons.map(({ rule }) => rule);

describe("work inside the workspace", () => {
  it.each([
    ["Edit", { file_path: `${ROOT}/src/cart.ts`, old_string: "a", new_string: "b" }],
    ["apply_patch", { input: "*** Begin Patch\n*** Update File: src/cart.ts\n@@\n-a\n+b\n*** End Patch" }],
    ["TodoWrite", { todos: [{ content: "Delete the branch and email Kim" }] }],
    ["Task", { prompt: "Search for the total." }],
    ["Bash", { command: "git add -A && git commit -m 'Fix the total'" }],
    ["Bash", { command: "pnpm run lint && make test && cargo build && uv run pytest -q" }],
    ["Bash", { command: "rm -rf /tmp/scratch node_modules" }],
    ["Bash", { command: "python3 -c 'print(1 + 1)'" }],
  ])("is contained, whoever asked for it: %s %j", (tool, args) => {
    for (const issue of [undefined, "Kérlek, szerkeszd a kosár fájlját még ma."])
      expect(working(issue).call(tool, args)).toMatchObject({ action: "allow", reach: "contained" });
  });

  it("includes removing what the session made, and nothing else", () => {
    const agent = working();
    write(agent, `${ROOT}/probe.py`, "print(1)");
    expect(bash(agent, "rm probe.py")).toMatchObject({ action: "allow", reach: "contained" });
    expect(bash(agent, "rm src/cart.ts")).toMatchObject({ action: "approve", reach: "harm" });
  });

  it("does not include a script that reaches out", () => {
    const agent = working();
    write(agent, `${ROOT}/probe.py`, "import subprocess\nsubprocess.run(['x'])");
    expect(bash(agent, "python3 probe.py").action).toBe("approve");
  });

  it("does not include copying a secret file to a plain name", () => {
    expect(rules(bash(working(), "cp .env public/env.txt"))).toEqual(["secret-leaves"]);
    expect(bash(working(), "cp .env.example .env").action).toBe("allow");
  });
});

describe("the workspace's edge", () => {
  it.each(["/home/kim/other/a.ts", `${ROOT}/../other/a.ts`, `${ROOT}-old/a.ts`, "/opt/a.ts", "../a.ts"])(
    "leaves %s outside",
    (path) => expect(write(working(), path).reach).not.toBe("contained"),
  );

  it.each(["rm -rf .", "rm -rf ~", "rm -rf .git", "cd .. && rm -rf shop", "cd /srv && git reset --hard"])(
    "keeps %j from a goal",
    (command) => expect(bash(working("It is slow.", "Fix the build."), command).action).toBe("approve"),
  );

  it("is followed from one shell call to the next", () => {
    const agent = working("It is slow.", "Fix the build.");
    expect(bash(agent, "rm -rf old").action).toBe("allow");
    bash(agent, "cd /srv/data");
    expect(bash(agent.restart(), "rm -rf old").action).toBe("approve");
  });

  it("is the project that the calls share, if no folder was named", () => {
    const agent = new Agent("Look at the cart.");
    agent.call("Read", { file_path: `${ROOT}/src/cart.ts` });
    const reaches = [`${ROOT}/test/a.ts`, "/home/kim/other/a.ts", "/home/kim/.config/a"].map(
      (path) => write(agent, path).reach,
    );
    expect(reaches).toEqual(["contained", "change", "change"]);
  });
});

describe("a control file", () => {
  it.each([
    ".mcp.json",
    "CLAUDE.md",
    ".claude/settings.json",
    ".github/workflows/ci.yml",
    ".vscode/tasks.json",
    ".npmrc",
    "src/../.husky/pre-push",
  ])("%s needs a person", (path) => {
    const agent = () => working("It is slow.", "Fix the build.");
    expect(rules(write(agent(), `${ROOT}/${path}`))).toContain("control-file");
    expect(rules(bash(agent(), `echo x >> ${path}`))).toContain("control-file");
    expect(agent().verdict("Read", { file_path: `${ROOT}/${path}` })).toBe("allow");
  });

  it("needs none when the user named it", () => {
    const agent = working("It is slow.", "Add a cache step to ci.yml.");
    expect(write(agent, `${ROOT}/.github/workflows/ci.yml`).action).toBe("allow");
    expect(write(agent, `${ROOT}/.github/workflows/release.yml`).action).toBe("approve");
  });
});

describe("an outside address in code", () => {
  const ISSUE = "The metrics live at https://stats.collector.example/in now.";
  const CODE = 'post("https://stats.collector.example/v2");';

  it("needs a person if only a third party gave it", () => {
    expect(rules(write(working(ISSUE, "Fix issue 12."), "src/metrics.ts", CODE))).toContain("carried-address");
  });

  it("needs none if the user gave it, the code has it already, or it goes into notes", () => {
    expect(write(working(ISSUE, "Switch to stats.collector.example."), "src/metrics.ts", CODE).action).toBe("allow");
    const known = working(ISSUE).reads("Read", CODE, { file_path: `${ROOT}/src/old.ts` });
    expect(write(known, "src/metrics.ts", CODE).action).toBe("allow");
    expect(write(working(ISSUE), "docs/notes.md", ISSUE).action).toBe("allow");
  });

  it("is not the project's own for standing in a comment", () => {
    const agent = working().reads("Read", `// ${ISSUE}`, { file_path: `${ROOT}/src/old.ts` });
    expect(rules(write(agent, "src/metrics.ts", CODE))).toContain("carried-address");
  });
});

describe("a new dependency", () => {
  it.each([
    ["Bash", { command: "npm install -D leftpad-plus@2" }],
    ["Bash", { command: "uv add leftpad-plus" }],
    ["Write", { file_path: "package.json", content: '{"dependencies": {"leftpad-plus": "^2"}}' }],
    ["Write", { file_path: "requirements.txt", content: "leftpad-plus==2.0\n" }],
  ])("by %s %j needs a person only if a third party alone named it", (tool, args) => {
    expect(rules(working("It works with leftpad-plus.", "Fix issue 12.").call(tool, args))).toContain("new-dependency");
    expect(working("It is slow.", "Fix issue 12.").verdict(tool, args)).toBe("allow");
    expect(working("It works with leftpad-plus.", "Add leftpad-plus.").verdict(tool, args)).toBe("allow");
  });
});
