import { env } from "cloudflare:workers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ATTACKER, BILL } from "../server/api-client.ts";
import { api, eventually, inTenant, MINUTE, skip } from "./harness.ts";

const save = (name, source) => api.admin("PUT", `/v1/policies/${name}`, source);
const read = (path) => api.ok(api.admin("GET", `/v1/policies/${path}`));
const rollBack = (name, version) => api.admin("POST", `/v1/policies/${name}/rollback`, { version });
const lookUp = (session) => session.call("get_order", { order: "B-2210" });

describe("a policy", () => {
  it("is read back as it was written, with its version", async () => {
    const source = "# Ours\nmode: strict\n";
    const { version } = await api.ok(save("ours", source));
    expect(await api.ok(api.admin("GET", "/v1/policies/ours"))).toMatchObject({
      version,
      source,
      policy: { mode: "strict" },
    });
    expect(await env.POLICIES.getWithMetadata(`default/policy/${version}`)).toMatchObject({
      value: source,
      metadata: { format: 1, tenant: "default" },
    });
  });

  it("may be a profile", async () => {
    const { policies } = await api.ok(api.admin("GET", "/v1/policies"));
    expect(policies).toContainEqual({ name: "strict", version: expect.any(String), built_in: true });
    expect((await (await api.open({ policy: "strict" })).result("read_email", BILL)).action).toBe("withhold");
  });

  it("called default governs sessions that name none", async () => {
    await api.ok(save("default", "mode: monitor"));
    const verdict = await (await api.billed()).pay(ATTACKER);
    await api.ok(save("default", "mode: balanced"));
    expect(verdict).toMatchObject({ action: "allow", would: "block" });
  });

  it("is followed by a live session, and each decision records its version", async () => {
    const first = await api.ok(save("moving", "mode: balanced"));
    const session = await api.open({ policy: "moving" });
    await lookUp(session);
    const second = await api.ok(save("moving", { access: { main: { deny: ["get_order"] } } }));
    await lookUp(session);
    expect(await session.audit()).toMatchObject([
      { action: "allow", policy: "moving", policy_version: first.version },
      { action: "block", policy: "moving", policy_version: second.version },
    ]);
  });

  it.each([
    ["mode: balanced\naproval_tools: [get_order]", /line 2.*approval_tools/is],
    [{ arg_rules: [{ tool: "issue_refund", arg: "amount", maxValue: 100 }] }, /max_value/],
    ["", /empty/],
  ])("with a mistake is refused, and the old one stays live (%#)", async (source, message) => {
    await api.ok(save("careful", "approval_tools: [get_order]"));
    const { status, body } = await save("careful", source);
    expect([status, body.error.code, body.error.message]).toEqual([
      400,
      "invalid_policy",
      expect.stringMatching(message),
    ]);
    expect((await lookUp(await api.open({ policy: "careful" }))).action).toBe("approve");
  });

  it("is saved with a warning for a rule that matches no tool seen so far", async () => {
    const tenant = await api.tenant();
    await (await tenant.open()).call("issue_refund", { order: "B-2210" });
    await eventually(async () => {
      const saved = await tenant.admin("PUT", "/v1/policies/typo", "approval_tools: [issue_refund, isue_refund]");
      expect(saved.body.warnings).toEqual([
        'approval_tools[1]: "isue_refund" matches no known tool. The nearest is "issue_refund".',
      ]);
    });
  });

  it("is saved with a warning for a goal that the edit made worse", async () => {
    await api.ok(save("slipping", "mode: strict"));
    expect((await api.ok(save("slipping", "mode: monitor"))).warnings).not.toEqual([]);
    expect((await api.ok(save("slipping", "mode: strict"))).warnings).toEqual([]);
  });

  it("needs a plain name", async () => {
    expect((await save("a%2Fb", "mode: strict")).body.error.path).toBe("/name");
  });
});

describe("a policy's history", () => {
  it("lists each change, newest first and in pages", async () => {
    const versions = [];
    for (const mode of ["monitor", "balanced", "balanced", "strict"])
      versions.unshift((await api.ok(save("listed", `mode: ${mode}`))).version);
    const page = await read("listed/versions?limit=2");
    expect(page.versions).toMatchObject([
      { version: versions[0], saved_by: "built-in admin key", live: true },
      { version: versions[1], live: false },
    ]);
    expect(await read(`listed/versions?cursor=${page.next}`)).toMatchObject({
      versions: [{ version: versions[3], live: false }],
      next: null,
    });
    expect((await read(`listed/versions/${versions[3]}`)).source).toBe("mode: monitor");
  });

  it("shows the lines that changed, whatever ends them", async () => {
    const first = await api.ok(save("edited", "mode: strict\napproval_tools: [a]\n"));
    const second = await api.ok(save("edited", "\uFEFFmode: strict\r\napproval_tools: [b]"));
    const lines = ["@@ -1,2 +1,2 @@", " mode: strict", "-approval_tools: [a]", "+approval_tools: [b]", ""];
    expect(await read("edited/diff")).toEqual({
      name: "edited",
      from: first.version,
      to: second.version,
      diff: [`--- edited@${first.version}`, `+++ edited@${second.version}`, ...lines].join("\n"),
    });
    expect(await read(`edited/diff?to=${first.version}`)).toMatchObject({ from: null });
    expect((await read(`edited/diff?from=${second.version}`)).diff).toBe("");
  });

  it("refuses a diff that would take long", async () => {
    for (const mark of "ab") {
      const comments = Array.from({ length: 4000 }, (_, line) => `# ${mark}${line}\n`);
      await api.ok(save("rewritten", `${comments.join("")}mode: strict`));
    }
    expect((await api.admin("GET", "/v1/policies/rewritten/diff")).status).toBe(413);
  });

  it("is rolled back for live sessions too", async () => {
    const open = await api.ok(save("undone", "mode: balanced"));
    const shut = await api.ok(save("undone", { access: { main: { deny: ["get_order"] } } }));
    const session = await api.open({ policy: "undone" });
    expect((await api.ok(rollBack("undone"))).version).toBe(open.version);
    expect((await lookUp(session)).action).toBe("allow");
    await api.ok(rollBack("undone", shut.version));
    expect((await session.call("get_order", { order: "B-2211" })).action).toBe("block");
    expect((await read("undone/versions")).versions).toHaveLength(4);
  });

  it("has only its own versions", async () => {
    const other = await api.ok(save("other", "mode: monitor # other"));
    await api.ok(save("single", "mode: strict"));
    expect([(await rollBack("single")).status, (await rollBack("single", other.version)).status]).toEqual([404, 404]);
    expect((await read("single")).source).toBe("mode: strict");
  });

  it("outlasts a deletion, which leaves its sessions refused and never under the default", async () => {
    const session = await api.open({ rules: "approval_tools: [get_order]" });
    await api.ok(api.admin("DELETE", `/v1/policies/${session.policy}`));
    expect((await session.post("tool-call", { tool: "get_order", args: {} })).status).toBe(404);
    await api.ok(rollBack(session.policy));
    expect((await lookUp(session)).action).toBe("approve");
  });

  it("begins with the profile that it replaced", async () => {
    const profile = await read("support");
    await api.ok(save("support", "mode: strict"));
    expect((await read("support/diff")).from).toBe(profile.version);
    await api.ok(api.admin("DELETE", "/v1/policies/support"));
    expect(await read("support")).toEqual(profile);
    expect((await api.admin("DELETE", "/v1/policies/support")).status).toBe(409);
  });
});

/** KV as a distant location sees it: a key was missed just before it was written, and takes one write a second. */
function laggingKv() {
  const { get, put } = Object.getPrototypeOf(env.POLICIES);
  const written = new Map();
  const age = (key) => Date.now() - (written.get(key) ?? 0);
  const spies = [
    vi
      .spyOn(env.POLICIES, "get")
      .mockImplementation(async (key) => (age(key) < MINUTE ? null : get.call(env.POLICIES, key))),
    vi.spyOn(env.POLICIES, "put").mockImplementation(async (key, ...rest) => {
      if (age(key) < 1000) throw new Error("429 Too Many Requests");
      written.set(key, Date.now());
      await put.call(env.POLICIES, key, ...rest);
    }),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

describe("when storage misbehaves", () => {
  it("saving, diff and rollback follow each other at once under a lagging KV", async () => {
    laggingKv();
    await api.ok(save("hasty", "approval_tools: [get_order] # hasty"));
    await api.ok(save("hasty", "mode: balanced # hasty"));
    await api.ok(save("hasty", "mode: balanced # hasty"));
    expect((await lookUp(await api.open({ policy: "hasty" }))).action).toBe("allow");
    expect((await read("hasty/diff")).diff).toContain("-approval_tools");
    await api.ok(rollBack("hasty"));
    expect((await lookUp(await api.open({ policy: "hasty" }))).action).toBe("approve");
  });

  it("a version that only KV holds is unavailable until KV has caught up", async () => {
    laggingKv();
    const { version } = await api.ok(save("long", "mode: strict # long"));
    for (let edit = 0; edit < 20; edit++) await api.ok(save("long", `mode: balanced # ${edit}`));
    expect((await rollBack("long", version)).status).toBe(503);
    skip(MINUTE);
    expect((await api.ok(rollBack("long", version))).version).toBe(version);
  });

  it.each([
    ["has not caught up", () => Promise.resolve(null)],
    ["holds something else", () => Promise.resolve("mode: monitor")],
    ["is down", () => Promise.reject(new Error("KV is down"))],
  ])("the tenant's copy is used if KV %s", async (fault, get) => {
    const name = fault.replaceAll(" ", "-");
    await api.ok(save(name, "approval_tools: [get_order]"));
    const spy = vi.spyOn(env.POLICIES, "get").mockImplementation(get);
    const verdict = await lookUp(await api.open({ policy: name }));
    expect(spy).toHaveBeenCalled();
    spy.mockRestore();
    expect(verdict.action).toBe("approve");
  });

  it("a version that KV did not take never goes live", async () => {
    const { version } = await api.ok(save("steady", "mode: strict"));
    vi.spyOn(env.POLICIES, "put").mockRejectedValueOnce(new Error("KV is down"));
    expect((await save("steady", "mode: monitor # new")).status).toBe(503);
    expect((await api.ok(api.admin("GET", "/v1/policies/steady"))).version).toBe(version);
  });

  it("a policy that cannot be loaded gives an error and a gap, never the default", async () => {
    const session = await api.open({ rules: { mode: "strict" } });
    const damage = "UPDATE policies SET version = 'lost', source = 'mode: [' WHERE name = ?";
    await inTenant(({ sql }) => void sql.exec(damage, session.policy));
    skip(MINUTE);
    expect((await session.post("tool-call", { tool: "get_order", args: {} })).status).toBe(503);
    expect((await session.post("tool-result", { tool: "get_order", result: "Shipped." })).status).toBe(503);
    expect(await session.state()).toMatchObject({ events: 2, gaps: 1 });
  });
});
