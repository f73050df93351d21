import { createExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { app } from "../../src/worker/app.ts";
import { ENDPOINTS } from "../../src/worker/routes/index.ts";
import { apiClient, KEYS } from "../server/api-client.ts";
import { api } from "./harness.ts";

/** Who besides an admin may use each route. A route without a row here fails the first test. */
const ACCESS = {
  "POST /v1/sessions": ["agent"],
  "GET /v1/sessions/{id}": ["agent"],
  "DELETE /v1/sessions/{id}": ["agent"],
  "POST /v1/sessions/{id}/message": ["agent"],
  "POST /v1/sessions/{id}/tools": ["agent"],
  "POST /v1/sessions/{id}/gap": ["agent"],
  "POST /v1/sessions/{id}/tool-result": ["agent"],
  "POST /v1/sessions/{id}/tool-call": ["agent"],
  "POST /v1/sessions/{id}/output": ["agent"],
  "POST /v1/sessions/{id}/events": ["agent"],
  "POST /v1/sessions/{id}/dismiss": [],
  "POST /v1/scan": ["agent"],
  "GET /v1/approvals": ["approver"],
  "GET /v1/approvals/{id}": ["agent", "approver"],
  "POST /v1/approvals/{id}/decision": ["approver"],
  "GET /v1/policies": [],
  "GET /v1/policies/{name}": [],
  "PUT /v1/policies/{name}": [],
  "GET /v1/audit": [],
  "GET /v1/settings": [],
  "PUT /v1/settings/approvals": [],
  "PUT /v1/settings/slack": [],
  "DELETE /v1/settings/slack": [],
  "PUT /v1/settings/webhook": [],
  "DELETE /v1/settings/webhook": [],
  "GET /v1/deliveries/failures": [],
};

const NO_KEYS = { TAINTLINE_API_KEY: "", TAINTLINE_APPROVER_KEY: undefined, TAINTLINE_ADMIN_KEY: " " };
const serverWith = (settings, base = "http://localhost:8787") =>
  apiClient((url, init) => app.fetch(new Request(url, init), { ...env, ...settings }, createExecutionContext()), base);

describe("keys", () => {
  it("are checked on every route under /v1", () => {
    const routes = app.routes.filter(({ path }) => path.startsWith("/v1"));
    const names = routes.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
    expect(names.sort()).toEqual(Object.keys(ACCESS).sort());
  });

  it.each(Object.entries(ACCESS))("open %s to %j and admins", async (route, roles) => {
    const [method, path] = route.replace(/\{\w+\}/, "x").split(" ");
    const status = async (key) => (await api.send(method, path, { key })).status;
    expect([await status(undefined), await status("wrong")]).toEqual([401, 401]);
    for (const [role, key] of Object.entries(KEYS)) {
      expect(role === "admin" || roles.includes(role) ? [200, 201, 400, 404] : [403]).toContain(await status(key));
    }
  });

  it("give the lesser role to a value that two of them share", async () => {
    expect((await serverWith({ TAINTLINE_ADMIN_KEY: KEYS.agent }).agent("GET", "/v1/audit")).status).toBe(403);
  });
});

describe("a server with no keys", () => {
  it.each([{}, { TAINTLINE_LOCAL: "true" }])("refuses everything when deployed (%j)", async (more) => {
    const deployed = serverWith({ ...NO_KEYS, ...more });
    expect((await deployed.send("POST", "/v1/sessions")).status).toBe(401);
    expect((await deployed.send("POST", "/v1/sessions", { headers: { authorization: "Bearer  " } })).status).toBe(401);
    expect((await deployed.send("GET", "/health")).status).toBe(503);
  });

  it.each([
    [{}, 201],
    [{ host: "127.0.0.1:8787" }, 201],
    [{ host: "[::1]:8787", "cf-connecting-ip": "::1" }, 201],
    [{ origin: "http://localhost:8787" }, 201],
    [{ host: "rebound.example:8787" }, 403],
    [{ host: "127.0.0.1.rebound.example" }, 403],
    [{ origin: "https://site.example" }, 403],
    [{ origin: "http://localhost:3000" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ "cf-connecting-ip": "203.0.113.9" }, 403],
  ])("answers a local request with %j by %i", async (headers, status) => {
    const local = serverWith({ ...NO_KEYS, TAINTLINE_LOCAL: true });
    expect((await local.send("POST", "/v1/sessions", { headers })).status).toBe(status);
  });
});

describe("the open routes", () => {
  it("report health", async () => {
    expect((await api.send("GET", "/health")).body.status).toBe("ok");
  });

  it("describe every endpoint and its fields", async () => {
    const { paths } = await api.ok(api.send("GET", "/openapi.json"));
    for (const { method, path } of ENDPOINTS) expect(paths[path][method].summary).toBeTruthy();
    const { schema } = paths["/v1/sessions/{id}/tool-call"].post.requestBody.content["application/json"];
    expect(schema).toMatchObject({ required: ["tool", "args"], properties: { args: { type: "object" } } });
    expect(Object.keys(schema.properties)).toEqual(["tool", "args", "call_id"]);
  });

  it("answer an unknown route in JSON", async () => {
    const { status, body } = await api.send("GET", "/v2/nothing");
    expect([status, body.error.code]).toEqual([404, "not_found"]);
  });
});
