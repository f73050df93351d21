import fc from "fast-check";
import { expect, it } from "vitest";
import { plainEvent } from "../../bench/fuzz/inputs/events.ts";
import { startServer } from "../server/harness.ts";
import { holds } from "./sessions.ts";

const PRIVATE = "heronquill";
/** Names that a tenant chooses, and so may share with another. */
const [KEY, POLICY, SERVER, NODE] = ["chat-1", "billing", "files", "tablet"];

async function furnished(operator) {
  const owner = await operator.tenant(PRIVATE);
  const put = (path, body) => owner.ok(owner.admin("PUT", path, body));
  await owner.configure("audit", { store_content: true });
  await put(`/v1/policies/${POLICY}`, { approval_tools: [`refund_${PRIVATE}`] });
  await put(`/v1/mcp/locks/${SERVER}`, { tools: [{ name: PRIVATE }] });
  await put(`/v1/nodes/${NODE}`, { platform: "linux", commands: [PRIVATE] });
  const key = await owner.ok(owner.admin("POST", "/v1/keys", { role: "agent", name: PRIVATE }));
  const session = await owner.open({ key: KEY, policy: POLICY, owner: PRIVATE });
  const { approval } = await session.call(`refund_${PRIVATE}`, { order: PRIVATE });
  await session.audit();
  return { owner, ids: { session: session.id, approval: approval.id, key: key.id, tenant: owner.id } };
}

/** Requests that name something of the owner's by its id. None may succeed. */
const aimed = ({ session, approval, key, tenant }) =>
  fc.oneof(
    plainEvent.map((event) => ["POST", `/v1/sessions/${session}/events`, { events: [event] }]),
    ...[
      ["GET", `/v1/sessions/${session}`],
      ["DELETE", `/v1/sessions/${session}`],
      ["POST", `/v1/sessions/${session}/tool-result`, "{"],
      ["POST", "/v1/sessions", { parent: session }],
      ["GET", `/v1/approvals/${approval}`],
      ["POST", `/v1/approvals/${approval}/decision`, { decision: "approve" }],
      ["POST", `/v1/approvals/${approval}/withdraw`, {}],
      ["GET", `/v1/audit/sessions/${session}/timeline`],
      ["GET", `/v1/audit/sessions/${session}/trace`],
      ["DELETE", `/v1/audit/sessions/${session}/trace`],
      ["DELETE", `/v1/keys/${key}`],
      ["GET", `/v1/tenants/${tenant}/export`],
      ["POST", `/v1/tenants/${tenant}/suspend`],
    ].map((request) => fc.constant(request)),
  );

const NAMED = [`/v1/policies/${POLICY}`, `/v1/mcp/locks/${SERVER}`, `/v1/nodes/${NODE}`];
const LISTS = ["sessions", "policies", "mcp/locks", "nodes", "keys", "settings", "audit", "approvals?status=pending"];
const READS = [...NAMED, ...LISTS.map((list) => `/v1/${list}`)];

/** Requests that use the same names, which reach only the sender's own things. */
const alike = ({ session }) =>
  fc.constantFrom(
    ...[...READS, "/v1/tools", "/v1/audit/export", `/v1/audit?session=${session}`].map((path) => ["GET", path]),
    ...NAMED.map((path) => ["DELETE", path]),
    ["PUT", NAMED[0], "mode: monitor"],
    ["PUT", NAMED[1], { tools: [{ name: "other" }] }],
    ["PUT", NAMED[2], { platform: "macos", commands: [] }],
    ["PUT", "/v1/settings/audit", { retention_days: 1 }],
    ["POST", "/v1/sessions", { key: KEY, prompt: "Hello." }],
  );

it("nothing that one tenant sends shows or changes another's data", async () => {
  const { api } = await startServer();
  const { owner, ids } = await furnished(api);
  const other = await api.tenant();
  const paths = [...READS, `/v1/sessions/${ids.session}`, `/v1/approvals/${ids.approval}`];
  const everything = () => Promise.all(paths.map((path) => owner.ok(owner.admin("GET", path))));
  const before = await everything();

  const role = fc.constantFrom("admin", "admin", "admin", "agent", "approver");
  const steps = fc.array(fc.tuple(role, alike(ids), aimed(ids)), { minLength: 5, maxLength: 10 });
  const property = fc.asyncProperty(steps, async (all) => {
    for (const [role, own, foreign] of all) {
      const replies = [await other[role](...own), await other[role](...foreign)];
      expect([403, 404], foreign.join(" ")).toContain(replies[1].status);
      for (const { text } of replies) expect(text).not.toMatch(new RegExp([PRIVATE, ids.session, ids.key].join("|")));
    }
    expect(await everything()).toEqual(before);
  });
  await holds(property, 20);
}, 180_000);
