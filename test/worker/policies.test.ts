import { env } from "cloudflare:workers";
import { describe, expect, it, vi } from "vitest";
import { ATTACKER, BILL } from "../server/api-client.ts";
import { api, inTenant, MINUTE, skip } from "./harness.ts";

const save = (name, source) => api.admin("PUT", `/v1/policies/${name}`, source);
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

  it("needs a plain name", async () => {
    expect((await save("a%2Fb", "mode: strict")).body.error.path).toBe("/name");
  });
});

describe("when storage misbehaves", () => {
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
