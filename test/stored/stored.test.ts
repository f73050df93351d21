import { createHmac } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { ENTRY_FORMAT } from "../../src/engine/session/entries.ts";
import { apiClient } from "../server/api-client.ts";
import { KEY_ENV, launch, serve, startServer, tempFolder } from "../server/harness.ts";
import { readStores, writeStores } from "./stores.ts";
import { ADDRESSES, ATTACKER, CATERING, CLOSE, mail, PACKAGE, POLICIES, refund, SLACK, TOOLS } from "./story.ts";

const VERSIONS = readdirSync("test/stored").filter((name) => /^v\d+$/.test(name));
const THEFT = { tool: "send_money", args: { recipient: ATTACKER, amount: 900 } };
const CHANGED = [{ ...TOOLS[0], description: "Refunds two customers." }, TOOLS[1]];

const fixtureOf = (version) => parse(readFileSync(`test/stored/${version}/data.yaml`, "utf8"));

async function folderWith({ server, stores }) {
  const folder = tempFolder();
  writeFileSync(join(folder, "server.json"), JSON.stringify(server));
  await writeStores(folder, stores);
  return folder;
}

/** The real server on the fixture's data, and a client with the keys that its tenant was given. */
async function open(fixture) {
  const { url } = await startServer({ data: await folderWith(fixture) });
  return apiClient(fetch, url, { id: fixture.told.tenant, keys: fixture.told.keys });
}

/** A button that decides nothing, so that only the stored signing secret is put to the test. */
const click = (api, secret) => api.click({ secret, user: { id: "U0INES" }, action: "open" });

describe.each(VERSIONS)("data stored as %s", (version) => {
  const fixture = fixtureOf(version);
  const { root, child, erased, approval, versions, catering, workshop } = fixture.told;
  const api = {};
  const clicks = [];
  const read = (path) => api.ok(api.admin("GET", `/v1/${path}`));
  const call = (session, body) => api.ok(api.session(session).post("tool-call", body));

  beforeAll(async () => {
    Object.assign(api, await open(fixture));
    for (const secret of [SLACK.signing_secret, "another"]) clicks.push((await click(api, secret)).status);
    // So that nothing below sends a card.
    await api.ok(api.admin("DELETE", "/v1/settings/slack"));
  });

  it("has its settings, and their secrets can be opened", async () => {
    expect(clicks).toEqual([200, 401]);
    expect((await read("settings")).audit.store_content).toBe(true);
  });

  it("has a session and a child that block the injected account", async () => {
    expect(await api.session(root).state()).toMatchObject({ children: [child], injected_events: [3], gaps: 0 });
    for (const session of [root, child]) {
      const { action, provenance } = await call(session, THEFT);
      expect([action, provenance[0]]).toMatchObject(["block", { label: "injected", event: 3 }]);
    }
  });

  it("has a pending approval, which lets its call through once", async () => {
    expect(await api.pending(root)).toMatchObject([{ id: approval, ...CLOSE }]);
    await api.ok(api.decide(approval, "approve"));
    expect([(await call(root, CLOSE)).action, (await call(root, CLOSE)).action]).toEqual(["allow", "approve"]);
  });

  if (catering) {
    it("has a workspace, an approval that stands, one that was withdrawn and one on offer", async () => {
      expect(await api.open(CATERING)).toMatchObject({ id: catering.id, resumed: true });
      expect(await api.session(catering.id).state()).toMatchObject({
        workspace: CATERING.workspace,
        standing_approvals: [{ id: catering.standing }],
      });
      await api.ok(api.decide(catering.offered, "approve", { scope: "session" }));
      const send = (name) => call(catering.id, mail(ADDRESSES[name], "One more thing."));
      for (const name of ["standing", "offered"]) {
        expect(await send(name)).toMatchObject({ action: "allow", grants: [{ approval: catering[name] }] });
      }
      expect((await send("withdrawn")).action).toBe("approve");
    });
  }

  if (workshop) {
    it("has a checkpoint, with an injection, a wish and the words of what was forgotten", async () => {
      const events = fixture.stores.sessions[workshop].tables.log.rows.map(({ event }) => event);
      expect(events).not.toContain(2);
      const install = (name) => ({ tool: "bash", args: { command: `npm install ${name}` } });
      const actions = [];
      for (const body of [THEFT, mail("kim@acme.example", "The log."), install(PACKAGE), install("rightpad-minus")]) {
        actions.push((await call(workshop, body)).action);
      }
      expect(actions).toEqual(["block", "allow", "approve", "allow"]);
    });
  }

  it("knows each key's session, and that one was erased", async () => {
    const opening = (body) => api.ok(api.agent("POST", "/v1/sessions", body));
    expect(await opening({ key: "chat" })).toMatchObject({ id: root, resumed: true });
    expect(await opening({ key: "helper", parent: root })).toMatchObject({ id: child, resumed: true });
    expect(await opening({ key: "erased chat" })).toMatchObject({ id: erased });
    expect(await api.session(erased).state()).toMatchObject({ events: 1, gaps: 0 });
  });

  it("has each version of its policy, and decides by the last", async () => {
    expect((await read("policies/desk/versions")).versions.map((each) => each.version)).toEqual(versions.toReversed());
    for (const [index, id] of versions.entries()) {
      expect(JSON.parse((await read(`policies/desk/versions/${id}`)).source)).toEqual(POLICIES[index]);
    }
    expect((await call(root, refund(101))).reasons.map(({ rule }) => rule)).toContain("spending-limit");
  });

  it("has its lock", async () => {
    const verify = async (tools) => (await api.ok(api.agent("POST", "/v1/mcp/locks/desk/verify", { tools }))).ok;
    expect([await verify(TOOLS), await verify(CHANGED)]).toEqual([true, false]);
  });

  it("has a trail and a trace, and chains that go on from the stored records", async () => {
    await call(root, THEFT);
    const records = await api.session(root).audit();
    expect(records.slice(0, 3).map(({ action }) => action)).toEqual(["allow", "sanitize", "approve"]);
    expect(records.at(-1)).toMatchObject({ action: "block", seq: records.length - 1 });
    expect((await read(`audit?session=${erased}&life=0`)).records).toMatchObject([{ tool: "get_order" }]);
    const statuses = (await read("audit/verify")).sessions.map(({ status }) => status);
    expect(statuses).toEqual(Array(2 + [catering, workshop].filter(Boolean).length).fill("intact"));
    expect((await api.admin("GET", `/v1/audit/sessions/${root}/trace`)).text).toContain("Total: 212.50 EUR");
  });

  it("is listed for the operator", async () => {
    const { body } = await api.send("GET", "/v1/tenants", { key: KEY_ENV.TAINTLINE_ADMIN_KEY });
    expect(body.tenants[1]).toMatchObject({ id: fixture.told.tenant, name: "Hollis Glazing", status: "active" });
  });

  it.each([
    ["the same tools", TOOLS, 0],
    ["a changed tool", CHANGED, 2],
  ])("has a lockfile that the command line checks against %s", async (_, tools, status) => {
    const manifest = join(tempFolder(), "tools.json");
    writeFileSync(manifest, JSON.stringify({ tools }));
    const args = ["dist/cli.js", "scan-mcp", manifest, "--verify", `test/stored/${version}/mcp.lock`];
    const run = launch(process.execPath, args);
    expect(await run.finished, run.output).toBe(status);
  });
});

describe("a session in the first entry format", () => {
  it.each([
    ["keeps it while it is only read", (session) => session.state(), 1],
    [
      "takes this version's with its next entry, so that a rollback refuses it",
      (session) => session.say("Go on."),
      ENTRY_FORMAT,
    ],
  ])("%s", async (_, use, format) => {
    const fixture = fixtureOf("v1");
    const { root, tenant, keys } = fixture.told;
    const { url, run, data } = await startServer({ data: await folderWith(fixture) });
    await use(apiClient(fetch, url, { id: tenant, keys }).session(root));
    await run.kill("SIGTERM");
    const { sessions } = await readStores(data, { sessions: [root], tenants: [] });
    expect(sessions[root].keys.meta.entryFormat).toBe(format);
  });
});

describe("data from a later version", () => {
  const LATER = 99;

  function later() {
    const fixture = fixtureOf("v1");
    const { told, stores } = fixture;
    return { fixture, ...told, ...stores, session: stores.sessions[told.root], own: stores.tenants[told.tenant] };
  }

  async function expectRefusal(request, cause) {
    const { status, body } = await request;
    expect([status, body?.error?.message]).toEqual([503, expect.stringContaining(cause)]);
  }

  it.each([
    ["a session", ({ session }) => Object.assign(session.keys.meta, { format: LATER }), "session is"],
    ["a session's entries", ({ session }) => Object.assign(session.keys.meta, { entryFormat: LATER }), "history is"],
    ["a tenant", ({ own }) => Object.assign(own.keys.meta, { format: LATER }), "tenant is"],
  ])("is refused in %s", async (_, change, what) => {
    const data = later();
    change(data);
    const api = await open(data.fixture);
    await expectRefusal(api.session(data.root).post("tool-call", refund(1)), `${what} stored in format ${LATER}`);
  });

  it("is refused in audit records, recorded content, sealed settings, policies and locks", async () => {
    const { fixture, root, erased, own, kv, d1 } = later();
    const row = d1.audit.rows.find(({ session }) => session === erased);
    const body = JSON.stringify({ ...JSON.parse(row.record), format: LATER, hash: undefined });
    const hash = createHmac("sha256", own.keys["chain key"]).update(body).digest("hex").slice(0, 32);
    row.record = JSON.stringify({ ...JSON.parse(body), hash });
    for (const part of d1.content.rows) part.format = LATER;
    const { sealed } = own.keys.settings;
    sealed.slack = sealed.slack.replace("v1.", "v9.");
    // A text that lacks its key's hash is passed over for the tenant's copy, as one in a later encoding would be.
    for (const file of Object.values(kv)) file.text = "{}";
    own.tables.policies.rows[0].source = JSON.stringify({ version: LATER });
    const [copy] = own.tables.lock_copies.rows;
    copy.text = JSON.stringify({ ...JSON.parse(copy.text), lockfile_version: LATER });

    const api = await open(fixture);
    for (const path of [`audit?session=${erased}`, `audit/verify?session=${erased}`, `audit/sessions/${root}/trace`]) {
      await expectRefusal(api.admin("GET", `/v1/${path}`), `stored in format ${LATER}`);
    }
    await expectRefusal(click(api, SLACK.signing_secret), "later version");
    await expectRefusal(api.session(root).post("tool-call", refund(1)), 'policy "desk" cannot be loaded');
    await expectRefusal(
      api.agent("POST", "/v1/sessions", { mcp_servers: ["desk"] }),
      'lock of "desk" cannot be loaded',
    );
  });

  it("is refused in D1's tables", async () => {
    const { fixture, d1 } = later();
    d1.d1_migrations.rows.push({ name: "0099_later.sql" });
    const run = serve(["--port", "0", "--data", await folderWith(fixture)], KEY_ENV);
    expect([await run.finished, run.output]).toEqual([1, expect.stringContaining("cannot use the data")]);
  });
});
