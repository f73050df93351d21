import fc from "fast-check";
import { expect, it } from "vitest";
import { anyText, damaged } from "../../bench/fuzz/inputs/text.ts";
import { anyJson, special } from "../../bench/fuzz/inputs/values.ts";
import { stringifyJson } from "../../src/engine/json.ts";
import { holds } from "../promises/sessions.ts";
import { startServer } from "../server/harness.ts";

/** Settings could make the server send somewhere. */
const LEFT_OUT = /^\/v1\/settings/;

// The Worker's own small parsers: ids, cursors, times, trace headers and bodies, on every route that it describes.
it("no request to the API ends in a fault of the server's", async () => {
  const { api } = await startServer();
  const tenant = await api.tenant();
  const session = await tenant.asking();
  const { paths } = await api.ok(api.send("GET", "/openapi.json"));
  const routes = Object.entries(paths)
    .filter(([path]) => !LEFT_OUT.test(path))
    .flatMap(([path, methods]) => Object.entries(methods).map(([method, about]) => ({ path, method, about })));

  const known = fc.constantFrom(session.id, session.approval, session.policy, "default");
  const odd = fc.constantFrom("0", "-1", "1e99", "1.2.3", "9999-12-31T00:00:00Z");
  const word = fc.oneof(known, known, damaged(known), odd, special, anyText).map((text) => text.toWellFormed());
  const escaped = word.map((text) => encodeURIComponent(text).replace(/^\.*$/, "x"));

  const requests = routes.map(({ path, method, about }) => {
    const names = (about.parameters ?? []).filter((each) => each.in === "query" && each.name !== "wait");
    const fields = Object.keys(about.requestBody?.content["application/json"]?.schema.properties ?? {});
    const some = (keys, value) => fc.record(Object.fromEntries(keys.map((key) => [key, value])), { requiredKeys: [] });
    const body = some(fields, fc.oneof(word, anyJson)).map((members) => stringifyJson(members));
    return fc.record({
      method: fc.constant(method.toUpperCase()),
      path: escaped.map((id) => path.replace(/\{\w+\}/g, id)),
      query: some(
        names.map(({ name }) => name),
        word,
      ),
      body: about.requestBody ? fc.oneof(body, damaged(body)) : fc.constant(undefined),
      traceparent: escaped,
    });
  });

  const statuses = new Set();
  const property = fc.asyncProperty(fc.oneof(...requests), async ({ method, path, query, body, traceparent }) => {
    const address = `${path}?${new URLSearchParams(query)}`;
    const { status } = await api.send(method, address, { key: tenant.keys.admin, body, headers: { traceparent } });
    expect(status).toBeLessThan(500);
    statuses.add(status);
  });
  await holds(property, 600);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
}, 180_000);
