// test/server/console-access.test.ts tries each row of the table. These need the Worker's own modules or its clock.
import { createExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { app } from "../../src/worker/app.ts";
import { PAGES } from "../../src/worker/pages/console/index.ts";
import { apiClient, KEYS } from "../server/api-client.ts";
import { ACCESS, visitor } from "../server/console-client.ts";
import { api, HOUR, skip } from "./harness.ts";

const SIGN_IN = expect.stringMatching(/^\/console\/sign-in\?next=/);

it("the table has every page and form, and only the sign-in is outside it", () => {
  expect(
    Object.fromEntries(PAGES.map(({ path, access, steps = {} }) => [path, [access, ...Object.keys(steps)]])),
  ).toEqual(ACCESS);
  const routes = app.routes.filter(({ path, method }) => path.startsWith("/console") && method !== "ALL");
  const others = routes.map(({ path }) => path.replace(/:(\w+)/g, "{$1}")).filter((path) => !(path in ACCESS));
  expect([...new Set(others)]).toEqual(["/console/sign-in", "/console/sign-out"]);
});

describe("signing in", () => {
  it("is not needed on a local server with no keys, which answers only at localhost and only its own forms", async () => {
    const keyless = { ...env, TAINTLINE_API_KEY: "", TAINTLINE_APPROVER_KEY: "", TAINTLINE_ADMIN_KEY: "" };
    const at = (base, bindings) =>
      visitor(apiClient((url, init) => app.fetch(new Request(url, init), bindings, createExecutionContext()), base));
    const local = await at("http://localhost:8787", { ...keyless, TAINTLINE_LOCAL: true });
    const rebound = await at("http://site.example:8787", { ...keyless, TAINTLINE_LOCAL: true });
    const deployed = await at("http://localhost:8787", keyless);
    const form = { step: "audit", retention_days: 90 };
    const replies = [
      await local.get("/console/tenants"),
      await local.post("/console/settings", form),
      await local.post("/console/settings", form, { origin: "http://localhost:3000" }),
      await local.post("/console/settings", { ...form, form_token: "" }),
      await rebound.get("/console"),
      await rebound.post("/console/settings", { ...form, form_token: local.token }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 303, 403, 403, 403, 403]);
    expect((await deployed.get("/console")).headers.get("location")).toEqual(SIGN_IN);
  });

  it("lasts 30 days", async () => {
    const admin = await visitor(api, KEYS.admin);
    skip(29 * 24 * HOUR);
    expect((await admin.get("/console/keys")).status).toBe(200);
    skip(24 * HOUR);
    expect((await admin.get("/console")).headers.get("location")).toEqual(SIGN_IN);
  });
});
