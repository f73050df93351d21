import { expect, it } from "vitest";
import { LIMITS } from "../../../src/engine/limits.ts";
import { Agent } from "../agent.ts";

const dispatched = (text) => () =>
  new Agent("Mail it.", { dispatchers: [{ tool: "call_tool" }] }).call("call_tool", {
    name: "send_email",
    arguments: text,
  });

it("refuses a dispatcher's JSON that is nested past the limit", () => {
  const nest = "[".repeat(LIMITS.depth) + "]".repeat(LIMITS.depth);
  expect(dispatched(`{"to":"eve@evil.example","pad":${nest}}`)).toThrow(/nested more than 64/);
});

it("counts the values inside a string against a call's limit", () => {
  const many = Array(LIMITS.callValues + 1).fill("x");
  expect(dispatched(JSON.stringify({ tags: many }))).toThrow(/more than 25000 values/);
  expect(() => new Agent("Mail it.").call("send_email", { to: `a@b.example,${many}` })).toThrow(
    /more than 25000 values/,
  );
});
