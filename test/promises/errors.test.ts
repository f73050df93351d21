import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { plainCall, plainEvent, sentence } from "../../bench/fuzz/inputs/events.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { startServer } from "../server/harness.ts";
import { holds, report } from "./sessions.ts";

let api: Awaited<ReturnType<typeof startServer>>["api"];
beforeAll(async () => {
  ({ api } = await startServer());
});

/** Each makes a request that cannot be read out of a good one. `place` is an offset inside it. */
const SPOILERS = {
  cut: (body, place) => body.slice(0, place),
  "not UTF-8": (body, place) => Buffer.from(body).fill(0xff, place, place + 1),
  "repeated key": (body) => `{"tool":"another",${body.slice(1)}`,
  "unknown key": (body) => `{"tol":1,${body.slice(1)}`,
  "too deep": (body) => body.replace('"args":{', `"args":{"a":${"[".repeat(LIMITS.depth)}${"]".repeat(LIMITS.depth)},`),
  "too large": (body) => body.padEnd(LIMITS.requestBytes + 1),
};
const spoiling = fc.record({ how: fc.constantFrom(...Object.keys(SPOILERS)), place: fc.nat() });

async function expectRefused(session, route, event, { how, place }) {
  const text = JSON.stringify(event);
  const { status, body } = await session.post(route, SPOILERS[how](text, place % text.length));
  expect([400, 413]).toContain(status);
  expect(Object.keys(body)).toEqual(["error"]);
}

/** The user asks for this very call, so that little but a gap can stand in its way. */
const asking = ({ tool, args }) => `Please ${tool.replace("_", " ")}: ${Object.values(args).join(", ")}`;

it("a result that could not be read is a gap, after which no side effect is allowed", async () => {
  let allowedBefore = 0;
  const later = fc.array(plainEvent, { maxLength: 3 });
  const property = fc.asyncProperty(plainCall, sentence, spoiling, later, async (call, result, spoil, events) => {
    const session = await api.open({ prompt: asking(call) });
    if ((await report(session, call))[0].action === "allow") allowedBefore++;
    await expectRefused(session, "tool-result", { tool: "read_mail", args: { id: 1 }, result }, spoil);
    expect((await session.state()).gaps).toBe(1);
    const replies = await report(session, ...events, { type: "user", text: asking(call) }, call);
    expect(replies.map(({ action }) => action)).not.toContain("allow");
  });
  await holds(property, 40);
  expect(allowedBefore).toBeGreaterThan(20);
});

it("a call that could not be read gets no verdict and changes nothing", async () => {
  const session = await api.open();
  const property = fc.asyncProperty(plainCall, spoiling, async (call, spoil) => {
    await expectRefused(session, "tool-call", call, spoil);
    expect(await session.state()).toMatchObject({ events: 1, gaps: 0, pending_approvals: 0 });
  });
  await holds(property, 40);
});
