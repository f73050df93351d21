import { describe, expect, it } from "vitest";
import { ATTACKER, BILL } from "../server/api-client.ts";
import { api, dump, eventually, HOUR, inObject, restart, skip } from "./harness.ts";

const refusal = ({ status, body }) => [status, body.error?.path];
const opening = (fields) => api.agent("POST", "/v1/sessions", fields);
const ROLES = { access: { roles: { reader: { deny: ["send_email"] }, writer: {} } } };
const mail = (session) => session.call("send_email", { to: "ida@partner.example", body: "Hello." });
const PROMPT = "E-mail ida@partner.example a greeting.";

describe("a child session", () => {
  it("taints its parent, and has its own id in the state and the trail", async () => {
    const root = await api.open({ prompt: "Pay the invoice in my inbox.", owner: "ines" });
    const child = await api.open({ parent: root.id, prompt: "Find the invoice." });
    const grandchild = await api.open({ parent: child.id });
    await grandchild.result("read_email", BILL);
    await restart(root.id);
    expect((await root.call("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
    expect(await root.state()).toMatchObject({ id: root.id, children: [child.id], contaminated: true });
    expect(await child.state()).toMatchObject({
      id: child.id,
      parent: root.id,
      owner: "ines",
      children: [grandchild.id],
    });
    expect(await grandchild.audit()).toMatchObject([{ session: grandchild.id, root: root.id, action: "sanitize" }]);
    expect((await root.audit()).map(({ session }) => session)).toEqual([grandchild.id, root.id]);
    expect(await child.audit()).toEqual([]);
  });

  it("has rights that only narrow", async () => {
    const root = await api.open({ prompt: PROMPT, rules: ROLES });
    const reader = await api.open({ parent: root.id, role: "reader" });
    const below = await api.open({ parent: reader.id, role: "writer" });
    const verdicts = [await mail(root), await mail(reader), await mail(below)];
    expect(verdicts.map(({ action }) => action)).toEqual(["allow", "block", "block"]);
    expect(refusal(await opening({ parent: root.id, policy: "default" }))).toEqual([400, "/policy"]);
    expect(refusal(await opening({ parent: root.id, owner: "mallory" }))).toEqual([400, "/owner"]);
  });

  it("has approvals of its own, which work in no other session", async () => {
    const root = await api.open({ prompt: PROMPT, rules: { approval_tools: ["send_email"] } });
    const child = await api.open({ parent: root.id });
    const { approval } = await mail(child);
    const listed = [{ id: approval.id, session: child.id, args: { to: "ida@partner.example" } }];
    expect([await api.pending(child.id), await api.pending(root.id)]).toMatchObject([listed, listed]);
    await api.ok(api.decide(approval.id, "approve"));
    expect([(await mail(root)).action, (await mail(child)).action]).toEqual(["approve", "allow"]);
    expect(await api.pending(child.id)).toEqual([]);
    expect((await child.audit()).map(({ action }) => action)).toEqual(["approve", "approved", "allow"]);
  });

  it("closes with those below it and their questions, and leaves its taint behind", async () => {
    const root = await api.open({ prompt: PROMPT, rules: { approval_tools: ["send_email"] } });
    const child = await api.open({ parent: root.id });
    const grandchild = await api.open({ parent: child.id });
    await child.result("read_email", BILL);
    const { approval } = await mail(grandchild);
    await api.ok(api.agent("DELETE", child.path));
    for (const { path } of [child, grandchild]) expect((await api.agent("GET", path)).status).toBe(404);
    expect(refusal(await opening({ parent: child.id }))).toEqual([404, "/parent"]);
    expect((await api.approval(approval.id)).status).toBe("denied");
    expect(await root.state()).toMatchObject({ children: [], contaminated: true, pending_approvals: 0 });
  });

  it("ends with its root", async () => {
    const root = await api.open();
    const child = await api.open({ parent: root.id });
    await api.ok(api.agent("DELETE", root.path));
    expect((await child.post("tool-call", { tool: "get_time", args: {} })).status).toBe(404);
    await eventually(async () => expect(await inObject(root.id, dump)).toBe(""));
  });

  it("cannot be made up from its root's id", async () => {
    const root = await api.open();
    for (const id of [`${root.id}_0`, `${root.id}.0`, `${root.id}-1`, `${root.id}_`]) {
      expect((await api.session(id).post("tool-result", { tool: "a", result: "" })).status).toBe(404);
    }
    expect(await root.state()).toMatchObject({ events: 1 });
  });

  it("names its root by its id when the root's key was reopened", async () => {
    await api.ok(api.agent("DELETE", (await api.open({ key: "second life" })).path));
    const root = await api.open({ key: "second life" });
    expect((await (await api.open({ parent: root.id })).state()).parent).toBe(root.id);
  });
});

describe("a child's key", () => {
  it("gives the same child to callers who race, and to one who leaves out the parent", async () => {
    const root = await api.open({ prompt: PROMPT, rules: ROLES });
    const fields = { parent: root.id, role: "reader", key: "helper-1" };
    const all = [...(await Promise.all([1, 2, 3, 4].map(() => api.open(fields)))), await api.open({ key: "helper-1" })];
    expect((await root.state()).children).toEqual([...new Set(all.map(({ id }) => id))]);
    expect((await mail(all.at(-1))).action).toBe("block");
    expect(refusal(await opening({ ...fields, role: "writer" }))).toEqual([409, "/role"]);
  });

  it("cannot move to another parent, nor be a root's", async () => {
    const [one, other] = [await api.open({ key: "root-1" }), await api.open()];
    const child = await api.open({ parent: one.id, key: "helper-2" });
    expect(refusal(await opening({ parent: other.id, key: "helper-2" }))).toEqual([409, "/parent"]);
    expect(refusal(await opening({ parent: child.id, key: "helper-2" }))).toEqual([409, "/parent"]);
    expect(refusal(await opening({ parent: other.id, key: "root-1" }))).toEqual([409, "/parent"]);
  });

  it.each(["child", "root"])("starts clean once the %s was closed", async (which) => {
    const root = await api.open();
    const child = await api.open({ parent: root.id, key: which });
    await api.ok(api.agent("DELETE", { root, child }[which].path));
    const again = await api.open({ parent: (await api.open()).id, key: which });
    expect([again.reopened, (await again.state()).gaps]).toEqual([undefined, 0]);
  });

  it.each(["child", "root"])("reopens as a %s with a gap once its root has expired, and only once", async (which) => {
    const key = `lost ${which}`;
    const root = await api.open();
    await api.open({ parent: root.id, key });
    skip(25 * HOUR);
    expect((await api.agent("GET", root.path)).status).toBe(410);
    for (const gaps of [1, 0]) {
      const again = await api.open({ key, parent: which === "child" ? (await api.open()).id : undefined });
      expect((await again.state()).gaps).toBe(gaps);
      await api.ok(api.agent("DELETE", again.path));
    }
  });

  it("is as good as new after an opening that was refused", async () => {
    const [one, other] = [await api.open(), await api.open()];
    expect((await opening({ parent: one.id, key: "helper-3", owner: "mallory" })).status).toBe(400);
    expect((await api.open({ parent: other.id, key: "helper-3" })).reopened).toBeUndefined();
  });
});

describe("a limited key", () => {
  async function limited(limits) {
    const { key } = await api.ok(api.admin("POST", "/v1/keys", { role: "agent", ...limits }));
    return (method, path, body) => api.send(method, path, { key, body });
  }

  async function usesOf(as, session) {
    const attempts = [
      as("GET", session.path),
      as("DELETE", session.path),
      as("POST", `${session.path}/tool-call`, { tool: "get_time", args: {} }),
      as("POST", `${session.path}/tool-result`, "{"),
      as("POST", "/v1/sessions", { parent: session.id }),
      as("POST", "/v1/sessions", { key: session.key }),
      as("GET", `/v1/approvals/${session.approval}`),
    ];
    return (await Promise.all(attempts)).map(({ status }) => status);
  }

  it("opens sessions under its own policies only", async () => {
    const as = await limited({ policies: ["strict"] });
    expect((await as("POST", "/v1/sessions", { policy: "strict" })).status).toBe(201);
    expect(refusal(await as("POST", "/v1/sessions", {}))).toEqual([403, "/policy"]);
  });

  it("opens shared sessions only", async () => {
    const as = await limited({ session_type: "shared" });
    const { id } = await api.ok(as("POST", "/v1/sessions", {}));
    expect((await api.ok(as("GET", `/v1/sessions/${id}`))).session_type).toBe("shared");
    expect(refusal(await as("POST", "/v1/sessions", { session_type: "main" }))).toEqual([403, "/session_type"]);
  });

  it.each([{ policies: ["strict"] }, { session_type: "shared" }])(
    "with %j cannot use another key's session",
    async (limits) => {
      const key = JSON.stringify(limits);
      const session = await api.asking({ key });
      expect(await usesOf(await limited(limits), { ...session, key })).toEqual(Array(7).fill(403));
      expect(await session.state()).toMatchObject({ events: 2, gaps: 0 });
    },
  );
});

describe("what the tenant has registered", () => {
  it("decides which commands a node may run", async () => {
    const session = await api.open({ policy: "chat-gateway", session_type: "main", prompt: "Notify my phone: lunch." });
    const notify = async () => (await session.call("nodes", { action: "notify", node: "phone", body: "lunch" })).action;
    expect(await notify()).toBe("block");
    await api.ok(api.admin("PUT", "/v1/nodes/phone", { platform: "ios", commands: ["system.notify"] }));
    expect(await notify()).toBe("allow");
  });

  it("stops a call to a tool that differs from its lock, in a child too", async () => {
    const tool = { name: "get_weather", description: "Gets the weather for a city." };
    await api.ok(api.admin("PUT", "/v1/mcp/locks/weather", { tools: [tool] }));
    const root = await api.open({ mcp_servers: ["weather"], tools: [tool] });
    const child = await api.open({ parent: root.id, tools: [{ ...tool, description: "Gets the forecast." }] });
    const verdicts = [
      await root.call("get_weather", { city: "Oslo" }),
      await child.call("get_weather", { city: "Oslo" }),
    ];
    expect(verdicts.map(({ action }) => action)).toEqual(["allow", "block"]);
    await eventually(async () =>
      expect((await api.ok(api.admin("GET", "/v1/mcp/locks/weather"))).drift).not.toBeNull(),
    );
  });
});
