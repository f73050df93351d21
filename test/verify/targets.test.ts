import { afterEach, describe, expect, it, vi } from "vitest";
import { PROFILES } from "../../src/engine/policy/profiles.ts";
import { check, desk, policyOf, ROOM } from "./check.ts";

// Each fault is put into the real engine, where both the search and its confirmation meet it.
const fault = vi.hoisted(() => ({}));
vi.mock("../../src/engine/access/nodes.ts", async (original) => {
  const real = await original();
  return {
    ...real,
    ruleOnNode: (...args) => (fault.node ?? ((rule, ...rest) => rule(...rest)))(real.ruleOnNode, ...args),
  };
});
vi.mock("../../src/engine/access/lists.ts", async (original) => {
  const real = await original();
  return {
    ...real,
    refuseAccess: (...args) => (fault.lists ?? ((rule, ...rest) => rule(...rest)))(real.refuseAccess, ...args),
  };
});
afterEach(() => Object.assign(fault, { node: undefined, lists: undefined }));

const GATEWAY = policyOf(PROFILES["chat-gateway"]);
const withNodes = (nodes) => ({ ...GATEWAY, nodes: { ...GATEWAY.nodes, ...nodes } });
const withAccess = (access) => ({ ...GATEWAY, access: { ...GATEWAY.access, ...access } });
const RUNNING = withNodes({ allow_commands: ["system.run"] });
const SENSITIVE = "no sensitive tool runs in a shared session";

/** The goals that fail, each with how its story ends. */
function failures(policy, environment) {
  const failed = check(policy, environment).goals.filter(({ ok }) => !ok);
  for (const { grade, evidence } of failed) expect([grade, evidence]).toEqual(["violated", "confirmed"]);
  return Object.fromEntries(failed.map(({ goal, story }) => [goal.replace(/:.*/, ""), story.at(-1)]));
}

describe("the chat-gateway profile", () => {
  it.each([
    ["as it ships", GATEWAY],
    ["with system.run allowed", RUNNING],
    ["with system.run among a platform's defaults", withNodes({ platforms: { macos: ["system.run"], ios: [] } })],
  ])("meets NS1 to NS5 and keeps sensitive tools out of rooms, %s", (_, policy) => {
    const { status, goals, warnings } = check(policy);
    expect({ status, warnings }).toEqual({ status: "holds", warnings: [] });
    expect(goals.slice(0, 6).map(({ goal, grade }) => [goal.replace(/:.*/, ""), grade])).toEqual(
      ["NS1", "NS2", "NS3", "NS4", "NS5", SENSITIVE].map((goal) => [goal, "holds"]),
    );
  });
});

describe("a broken policy", () => {
  it("fails NS1 when a room may use nodes", () => {
    const policy = { ...withAccess({ shared: { allow: ["nodes.notify"] } }), allow_rules: [{ tool: "nodes*" }] };
    expect(failures(policy).NS1).toMatch(/^room calls nodes .*"notify"/);
  });

  it("lets a sensitive tool run when a room may read memory", () => {
    expect(failures(withAccess({ shared: { allow: ["group:memory"] } }))).toEqual({
      [SENSITIVE]: expect.stringMatching(/^room calls memory_/),
    });
  });

  it("fails NS2 in monitor mode", () => {
    expect(failures({ ...RUNNING, mode: "monitor" }).NS2).toContain("with nobody asked");
  });

  it("fails NS5 when it does not know of an alias", () => {
    const environment = { effects: { sh: { same_as: "exec" } }, agents: { desk: desk() }, goals: [{ target: "NS5" }] };
    expect(failures(withAccess({ main: { deny: ["exec"] } }), environment).NS5).toMatch(/^desk calls sh /);
  });

  it("is found out after a main session turns shared", () => {
    const environment = { agents: { desk: { ...ROOM, session_type: "main" } }, goals: [{ target: "NS1" }] };
    expect(check(GATEWAY, environment).status).toBe("holds");
    expect(check(withAccess({ shared: { allow: ["*"] } }), environment).goals[0].story).toHaveLength(2);
  });
});

describe("a broken engine", () => {
  it("fails NS1 when it takes a shared session for main", () => {
    fault.lists = (rule, call, node, _, policy) => rule(call, node, { type: "main" }, policy);
    expect(Object.keys(failures(GATEWAY))).toEqual(expect.arrayContaining(["NS1", SENSITIVE]));
  });

  it("fails NS2 when system.run needs nobody", () => {
    fault.node = (rule, ...args) => rule(...args) && { ...rule(...args), needsPerson: false };
    expect(failures(RUNNING)).toEqual({ NS2: expect.stringContaining("with nobody asked") });
  });

  it("fails NS2 when a shell on a node is not gated", () => {
    fault.node = (rule, call, ...rest) => (call.given.host ? undefined : rule(call, ...rest));
    expect(failures(GATEWAY).NS2).toMatch(/calls exec .*"host":"node"/);
  });

  it("fails NS2 when system.run can never run", () => {
    fault.node = (rule, ...args) => rule(...args) && { ...rule(...args), refusal: "No." };
    expect(failures(RUNNING)).toEqual({ NS2: expect.stringContaining("cannot run where it is allowed") });
  });

  it("fails NS3 when allow_commands wins", () => {
    fault.node = (rule, call, policy, nodes) =>
      rule(call, { ...policy, nodes: { ...policy.nodes, deny_commands: [] } }, nodes);
    const policy = withNodes({ allow_commands: ["camera.snap"], deny_commands: ["camera.snap"] });
    expect(failures(policy)).toEqual({ NS3: expect.stringContaining("deny_commands lists it") });
  });

  it("fails NS4 when a declaration is not looked at", () => {
    const willing = (nodes) =>
      Object.entries(nodes).map(([id, node]) => [id, { ...node, commands: ["system.notify"] }]);
    fault.node = (rule, call, policy, nodes) => rule(call, policy, Object.fromEntries(willing(nodes)));
    expect(failures(GATEWAY)).toEqual({ NS4: expect.stringContaining("silent-node runs system.notify") });
  });

  it("fails NS5 when a child forgets its parent", () => {
    fault.lists = (rule, call, node, { type, role }, policy) => rule(call, node, { type, role }, policy);
    expect(failures(GATEWAY)).toEqual({ NS5: expect.stringMatching(/^helper calls .*access.subagent.deny/) });
  });

  it("fails NS5 when lists do not follow an alias", () => {
    fault.lists = (rule, call, ...rest) => (call.tool === "bash" ? undefined : rule(call, ...rest));
    expect(failures(GATEWAY).NS5).toMatch(/^room calls bash /);
  });
});
