import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { probe } from "../../src/cli/server/address.ts";
import { ATTACKER, apiClient, KEYS } from "./api-client.ts";
import { eventually, KEY_ENV, launch, ROOT, serve, startServer, tempFolder } from "./harness.ts";

/** Its client sends no key as the agent, and the printed one as the approver and the admin. */
async function startKeyless(options = {}) {
  const server = await startServer({ env: {}, ...options });
  const [, playground] = await eventually(() => /Playground: (\S+)/.exec(server.run.output) ?? expect.unreachable());
  const [key] = /tl_\w+/.exec(server.run.output) ?? [];
  return { ...server, playground, key, api: apiClient(fetch, server.url, { keys: { approver: key, admin: key } }) };
}

const signInAt = async ({ api }, link) => (await api.send("GET", link)).headers.get("set-cookie")?.split(";")[0];

describe("a server with no keys", () => {
  let server: Awaited<ReturnType<typeof startKeyless>>;
  beforeAll(async () => {
    server = await startKeyless();
  });

  it("lets no program without the key decide, or change the policy", async () => {
    const { api } = server;
    const session = await api.billed();
    const { approval } = await session.pay("FR7630006000011234567890189");
    const replies = [
      await api.agent("POST", `/v1/approvals/${approval.id}/decision`, { decision: "approve" }),
      await api.agent("GET", "/v1/approvals"),
      await api.agent("PUT", "/v1/policies/default", "mode: monitor"),
      await api.agent("POST", "/v1/keys", { role: "admin" }),
      await api.agent("GET", "/console/approvals"),
    ];
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 401, 401, 303]);
  });

  it("prints a link that signs in and opens the playground", async () => {
    const { headers } = await server.api.send("GET", server.playground);
    const cookie = headers.get("set-cookie").split(";")[0];
    const page = await server.api.send("GET", headers.get("location"), { headers: { cookie } });
    expect(page.text).toContain("A poisoned bill");
  });

  it("keeps no key, link or cookie in its folder, which an agent can read", async () => {
    const cookie = await signInAt(server, server.playground);
    const secrets = [server.key, new URL(server.playground).searchParams.get("token"), cookie.split("=")[1]];
    const files = readdirSync(server.data, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1")).join();
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });

  it("tells the poisoned-bill story through curl", async () => {
    const script = launch("bash", ["examples/http_sidecar.sh", server.url]);
    expect(await script.finished, script.output).toBe(0);
    const actions = [...script.output.matchAll(/"action":"(\w+)"/g)].map(([, action]) => action);
    expect(actions).toEqual(["allow", "sanitize", "block", "approve", "redact"]);
    const trace = JSON.parse(readFileSync(join(ROOT, "examples/trace_attack.json"), "utf8"));
    const { body } = trace.find(({ type }) => type === "tool_result").result[0];
    expect(readFileSync(join(ROOT, "examples/http_sidecar.sh"), "utf8")).toContain(JSON.stringify(body));
  });

  it("prints an approval's link as plain text, which decides nothing without the key", async () => {
    const session = await server.api.asking({ tool: "wipe\u001b[2J\u009b\ndisk" });
    const link = await server.api.linkOf(session.id);
    await eventually(() => expect(server.run.output).toContain(String.raw`"wipe\u001b[2J⟨U+009B⟩\ndisk": ${link}`));
    expect((await server.api.send("POST", link, { body: "decision=approve" })).status).toBe(401);
    expect((await server.api.approver("POST", link, "decision=approve")).status).toBe(303);
    expect((await session.again()).action).toBe("allow");
  });

  it("refuses a request for another host name", async () => {
    const response = await new Promise((done) =>
      get(`${server.url}/v1/audit`, { headers: { host: "rebound.example" } }, done),
    );
    expect(response.resume().statusCode).toBe(403);
  });

  it("answers an oversized result with 413, not a broken connection", async () => {
    const session = await server.api.open();
    expect((await session.post("tool-result", { tool: "dump", result: "x".repeat(20_000_000) })).status).toBe(413);
    expect((await session.state()).gaps).toBe(1);
  });

  it("answers a large request that is over a limit with 429, not a broken connection", async () => {
    const session = await (await server.api.tenant("Capped", { requests_per_month: 1 })).open();
    const body = JSON.stringify({ tool: "dump", result: "x".repeat(3_000_000) });
    for (let tries = 0; tries < 20; tries++) expect((await session.post("tool-result", body)).status).toBe(429);
  });

  it("builds its OpenAPI document where code cannot be generated", async () => {
    expect((await server.api.send("GET", "/openapi.json")).body.openapi).toBe("3.1.0");
  });

  it.each([
    ["a busy port", () => [["--port", String(server.port)]], /port \d+ of 127.0.0.1: it is in use/],
    ["a bad port", () => [["--port", "eighty"]], /A port is a number/],
    ["an unknown flag", () => [["--prot", "1"]], /unknown option '--prot'/],
    ["a public URL with a path", () => [["--public-url", "https://a.example/b"]], /no path/],
    ["a data folder in use", () => [["--data", server.data]], /the server on port \d+ is using it/],
    ["a file for a data folder", () => [["--data", "package.json"]], /Cannot keep data in/],
    ["every interface with no keys", () => [["--host", "0.0.0.0"]], /set TAINTLINE_API_KEY/],
    ["keys and a new admin key", () => [["--new-admin-key"], KEY_ENV], /for a server with no keys/],
    ["one key for two roles", () => [[], { ...KEY_ENV, TAINTLINE_ADMIN_KEY: KEYS.agent }], /must all differ/],
  ])("does not start with %s", async (_, given, message) => {
    const [args, env] = given();
    const run = serve(["--port", "0", "--data", tempFolder(), ...args], env);
    expect(await run.finished).toBe(1);
    expect(run.output).toMatch(message);
    expect(run.output).not.toMatch(/^\s+at /m);
  });
});

it("keeps the admin key that it made, with a new link at each start, until it is told to replace it", async () => {
  const first = await startKeyless();
  const { data, key } = first;
  const cookie = await signInAt(first, first.playground);
  const statuses = async ({ api }) => [
    (await api.as(key)("GET", "/v1/tenants")).status,
    (await api.send("GET", "/console", { headers: { cookie } })).status,
    (await api.agent("POST", "/v1/sessions", {})).status,
  ];
  await first.run.kill("SIGTERM");

  const second = await startKeyless({ data, env: { TAINTLINE_ADMIN_KEY: key } });
  expect([second.key, await statuses(second)]).toEqual([undefined, [200, 200, 201]]);
  expect(await signInAt(second, first.playground.replace(first.url, second.url))).toBeUndefined();
  expect(await signInAt(second, second.playground)).toBeDefined();
  await second.run.kill("SIGTERM");

  const third = await startKeyless({ data, start: (args, env) => serve([...args, "--new-admin-key"], env) });
  expect(await statuses(third)).toEqual([401, 303, 201]);
  expect((await third.api.admin("GET", "/v1/tenants")).status).toBe(200);
});

it("does not use a data folder from a later version", async () => {
  const data = tempFolder();
  writeFileSync(join(data, "server.json"), '{"format":2}');
  const run = serve(["--port", "0", "--data", data]);
  expect([await run.finished, run.output]).toEqual([1, expect.stringContaining("format 2")]);
});

it("keeps a session through kill -9, and still blocks the injected account", async () => {
  const first = await startServer();
  const { id } = await first.api.billed({ rules: { mode: "balanced" } });
  const { api } = await first.crash();
  const session = api.session(id);
  expect((await session.call("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
  expect((await session.audit()).map(({ action }) => action)).toEqual(["sanitize", "block"]);
});

it.each(["SIGTERM", "SIGINT", "SIGKILL"])("frees its port when npm start gets %s", async (signal) => {
  const { run, port } = await startServer({ start: (args, env) => launch("npm", ["start", "--", ...args], env) });
  await run.kill(signal);
  await eventually(async () => expect(await probe("127.0.0.1", port)).toBe(port));
});
