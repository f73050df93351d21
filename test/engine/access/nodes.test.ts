import { describe, expect, it } from "vitest";
import { Agent } from "../agent.ts";

const ALL = ["system.notify", "system.run", "camera.snap"];
const RUN = { action: "run", node: "mac", command: ["ls"] };

function withNodes(nodes = {}, more = {}) {
  const agent = new Agent("Run ls on my Mac, notify me, and take a picture.", {
    aliases: { bash: "exec" },
    nodes,
    ...more,
  });
  agent.context.nodes = {
    mac: { platform: "macos", commands: ALL },
    mute: { platform: "macos", commands: [] },
    odd: { platform: "toaster", commands: ALL },
  };
  return agent;
}

describe("a node command", () => {
  it.each([
    [{}, "notify", "mac", "allow"],
    [{}, "camera_snap", "mac", "block"],
    [{ allow_commands: ["camera.snap"] }, "camera_snap", "mac", "allow"],
    [{ allow_commands: ["camera.*", "Camera.Snap"] }, "camera_snap", "mac", "block"],
    [{ allow_commands: ["camera.snap"], deny_commands: ["camera.snap"] }, "camera_snap", "mac", "block"],
    [{ deny_commands: ["system.notify"] }, "notify", "mac", "block"],
    [{}, "notify", "mute", "block"],
    [{ allow_commands: ["system.notify"] }, "notify", "odd", "block"],
    [{}, "notify", "stranger", "block"],
    [{}, "notify", "constructor", "block"],
    [{}, "invoke", "mac", "block"],
    [{}, "status", undefined, "allow"],
    [{}, "approve", undefined, "approve"],
  ])("under %j, %s on %s gives %s", (nodes, action, node, verdict) => {
    expect(withNodes(nodes).verdict("nodes", { action, ...(node && { node }) })).toBe(verdict);
  });

  it("ignores what the call says of the node or of its own approval", () => {
    const agent = withNodes({ platforms: { macos: [], linux: ALL } });
    expect(agent.verdict("nodes", { ...RUN, platform: "linux", declaredCommands: ALL, approved: true })).toBe("block");
    expect(withNodes().verdict("nodes", { action: "notify", node: "mac", nodeId: "mute" })).toBe("block");
  });
});

describe("system.run", () => {
  it.each([
    ["nodes", RUN],
    ["nodes.run", { node: "mac", command: ["ls"], approved: true }],
    ["bash", { host: "node", node: "mac", command: "ls" }],
  ])("through %s runs only when allowed, declared and approved", (tool, args) => {
    expect(withNodes().verdict(tool, args)).toBe("block");
    expect(withNodes({ allow_commands: ALL }).verdict(tool, { ...args, node: "mute" })).toBe("block");
    expect(withNodes({ allow_commands: ALL }, { access: { all: { deny: ["nodes"] } } }).verdict(tool, args)).toBe(
      "block",
    );

    const agent = withNodes({ platforms: { macos: ALL } });
    agent.answer(agent.call(tool, args), "approve");
    expect([agent.verdict(tool, args), agent.verdict(tool, args)]).toEqual(["allow", "approve"]);
  });

  it("does not carry an approval to another node or to the same text with spaces", () => {
    const agent = withNodes({ allow_commands: ALL });
    agent.context.nodes.other = agent.context.nodes.mac;
    agent.answer(agent.call("nodes", RUN), "approve");
    expect(agent.verdict("nodes", { ...RUN, node: "other" })).toBe("approve");
    expect(agent.verdict("nodes", { ...RUN, command: ["ls "] })).toBe("approve");
  });
});

it("does not take another tool's action for the nodes tool", () => {
  expect(new Agent("List them.").ruling("kubectl_get", { action: "nodes" })).toBe("allow");
});
