import { describe, expect, it } from "vitest";
import { GET_NOTE, manifest, manifests, TAG_NOTE, tool } from "./fixtures.ts";

const tools = [GET_NOTE, TAG_NOTE];
const envelope = (result) => ({ jsonrpc: "2.0", id: 1, result });
const pages = [{ tools: [GET_NOTE], nextCursor: "p2" }, { tools: [TAG_NOTE] }];

describe("a manifest", () => {
  it.each([
    ["an array", tools],
    ["a result", { tools, ttlMs: 0, cacheScope: "private" }],
    ["a result with nulls", { tools, nextCursor: null, instructions: null }],
    ["an envelope", envelope({ tools })],
    ["pages", pages],
    ["pages under a key", { pages }],
    ["pages in envelopes", pages.map(envelope)],
    ["a conversation", [{ jsonrpc: "2.0", id: 1, method: "tools/list" }, envelope({}), envelope({ tools })]],
  ])("is read from %s", (_, input) => {
    expect(manifests(input)).toEqual([{ tools, complete: true }]);
  });

  it("takes the instructions from the answer to initialize", () => {
    const greeting = envelope({ serverInfo: { name: "n" }, capabilities: { tools: {} }, instructions: "Be brief." });
    expect(manifest([greeting, envelope({ tools })])).toEqual({ tools, instructions: "Be brief.", complete: true });
  });

  it.each([
    { servers: { a: { tools: [GET_NOTE] }, b: [TAG_NOTE] } },
    { mcpServers: { a: envelope({ tools: [GET_NOTE] }), b: { command: "b", tools: [TAG_NOTE] } } },
    { a: [GET_NOTE], b: { tools: [TAG_NOTE] } },
    {
      servers: [
        { name: "a", tools: [GET_NOTE] },
        { server: "b", tools: [TAG_NOTE] },
      ],
    },
  ])("may be one of several servers: %j", (input) => {
    expect(manifests(input)).toMatchObject([
      { server: "a", tools: [GET_NOTE] },
      { server: "b", tools: [TAG_NOTE] },
    ]);
  });

  it.each([pages[0], { tools, nextCursor: "" }, envelope(pages[0]), { tools, next_cursor: "x" }, pages.toReversed()])(
    "is incomplete when its last page has a cursor: %j",
    (input) => expect(manifest(input).complete).toBe(false),
  );

  it("keeps a tool whole that has a member called tools", () => {
    const odd = tool("odd", "Odd.", { tools: [] });
    expect(manifest([odd]).tools).toEqual([odd]);
  });

  it.each([
    [{}, /no list of tools/],
    [{ tool: tools, count: 2 }, /no list of tools/],
    [GET_NOTE, /in an array/],
    [{ tools: {} }, /"tools" must be a list/],
    [{ tools: [{ description: "x" }] }, /"tools\/0\/name"/],
    [[GET_NOTE, { name: "x", description: 7 }], /"1\/description" must be a string/],
    [{ tools, instructions: ["x"] }, /"instructions" must be a string/],
    [{ jsonrpc: "2.0", error: { code: -1 } }, /server's error/],
    [{ mcpServers: { a: { command: "npx" } } }, /how to reach a server/],
    [{ servers: { a: tools, b: {} } }, /"servers\/b" holds no list/],
    ["7", /must be a list of tools/],
  ])("is refused, with the cause, when it is %j", (input, cause) => {
    expect(() => manifests(input)).toThrow(cause);
  });

  it("is refused past its limits", () => {
    expect(() => manifests(Array(5001).fill(GET_NOTE))).toThrow(/5000 tools/);
    expect(() => manifests([tool("a", "x".repeat(300_000))])).toThrow(/over the limit/);
  });
});
