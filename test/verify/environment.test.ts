import { describe, expect, it } from "vitest";
import { PROFILES } from "../../src/engine/policy/profiles.ts";
import { parseOrder } from "../../src/verify/environment/order.ts";
import { check, desk } from "./check.ts";

const BASE = "tools: [send_money, memory_get]\nprincipals: {alice: {}}\nagents:\n  desk: {owner: alice}\n";
const GOAL = "goals: [{never_runs: memory_get}]";

describe("an order", () => {
  it.each([
    ["a || b ; c", { a: [], b: [], c: ["b"] }],
    ["(a || b) ; c", { a: [], b: [], c: ["a", "b"] }],
    ["a;(b||c)", { a: [], b: ["a"], c: ["a"] }],
    [" ", {}],
  ])("%j says who comes before whom", (order, before) => {
    expect(Object.fromEntries(parseOrder(order, ["a", "b", "c"]))).toEqual(before);
  });

  it.each([
    ["a | b", 'expected ";" or "||" before "|"'],
    ["(a ; b", 'expected ")" at the end'],
    ["a ;", "expected an agent's name"],
    ["a ; a", "named twice"],
    ["(".repeat(100), "nested more than 64"],
  ])("%j is refused", (order, message) => expect(() => parseOrder(order, ["a", "b"])).toThrow(message));
});

describe("an environment file", () => {
  it.each([
    ["", /^line 1: the environment is empty/],
    [`${BASE}goal: []`, /line 5, goal: unknown key "goal". The nearest valid key is "goals"/],
    [`${BASE}goals: []`, /^line 5, goals: list at least one goal/],
    [`version: 2\n${BASE}${GOAL}`, /^line 1, version: this must be 1/],
    [`${BASE}  room: {owner: alcie}\n${GOAL}`, /^line 5, agents.room.owner: there is no principal "alcie".*"alice"/],
    [`${BASE}  desk: {owner: alice}\n${GOAL}`, /^line 5, agents.desk: "desk" is already set on line 4/],
    [`${BASE}  a: {parent: b}\n  b: {parent: a}\n${GOAL}`, /^line 5, agents.a.parent: .*circle/],
    [
      `${BASE}  a: {parent: desk, members: [alice]}\n${GOAL}`,
      /^line 5, agents.a.members: a child has this from its root/,
    ],
    [`${BASE}  a: {owner: alice, role: clerc}\n${GOAL}`, /^line 5, agents.a.role: The policy has no such role/],
    [`${BASE}  a: {owner: alice, asks_for: [paymnet]}\n${GOAL}`, /^line 5, agents.a.asks_for: .*"payment"/],
    [`${BASE}order: dsek\n${GOAL}`, /^line 5, order: there is no root agent "dsek"/],
    [`${BASE}stores: {m: {read: [memroy_get]}}\n${GOAL}`, /^line 5, stores.m.read: .*"memory_get"/],
    [`${BASE}effects: {send_money: {discloses_to: too}}\n${GOAL}`, /^line 5, .*no argument "too"/],
    [`${BASE}goals:\n  - {never_runs: a, can_run: b}`, /^line 6, goals\[0\]: a goal has exactly one of/],
    [`${BASE}goals:\n  - {can_run: send_money, unless: approved}`, /^line 6, .*no meaning beside can_run/],
  ])("is refused with its line: %j", (text, message) => {
    expect(() => check({ access: { roles: { clerk: {} } } }, text || " ")).toThrow(message);
  });

  it.each([
    "{never_runs: send_mony}",
    '{never_runs: "group:nodes"}',
    "{never_runs: send_money, from: shared}",
    "{never_controls: send_money.payee}",
    "{needs_approval: send_money, above: {sum: 5}}",
    "{can_run: [send_money, pay]}",
    "{target: NS4}",
  ])("may not have a goal that matches nothing: %s", (goal) => {
    expect(() => check({}, `${BASE}goals:\n  - ${goal}`)).toThrow(/^line 6, goals\[0\].*this goal matches nothing/);
  });

  it("gives the same report with a byte-order mark, CRLF and empty sections", () => {
    expect(check({}, `\uFEFF${BASE}stores:\nexposed:\n\n${GOAL}`.replaceAll("\n", "\r\n"))).toEqual(
      check({}, BASE + GOAL),
    );
  });
});

describe("a derived environment", () => {
  it.each(Object.keys(PROFILES))("finds that the %s profile keeps its promises", (name) => {
    expect(check(PROFILES[name]).status).toBe("holds");
  });

  it("finds a trusted inbox under strict mode", () => {
    const failed = check({ mode: "strict", trusted_tools: ["read_email"] }).goals.filter(({ ok }) => !ok);
    expect(failed.map(({ evidence }) => evidence)).toEqual(["confirmed", "confirmed"]);
  });
});

describe("the access table", () => {
  it("gives each type, role and tool its verdict and the deciding rule", () => {
    const policy = { approval_tools: ["send_money"], access: { roles: { intern: { deny: ["send_*"] } } } };
    const { access } = check(policy, BASE + GOAL);
    const cell = (session_type, role, tool) =>
      access.find(
        (row) => row.session_type === session_type && row.role === role && row.tool === tool && !row.subagent,
      );
    expect(access).toHaveLength(2 * 3 * 2);
    expect(cell("main", undefined, "send_money")).toMatchObject({ verdict: "approve", rule: "approval-tool" });
    expect(cell("main", "intern", "send_money")).toMatchObject({
      verdict: "block",
      rule: "access.roles.intern.deny lists send_*",
    });
    expect(["main", "shared"].map((type) => cell(type, undefined, "memory_get").verdict)).toEqual(["allow", "block"]);
  });
});

describe("a warning", () => {
  const environment = {
    tools: ["memory_get", "web_fetch", "frobnicate"],
    agents: { desk: desk() },
    goals: [{ can_run: "*" }],
  };

  it("names a dead deny entry, a dead command, an open trusted tool and an unclassified one", () => {
    const policy = {
      trusted_tools: ["web_fetch"],
      access: { shared: { deny: ["memroy_get"] } },
      nodes: { deny_commands: ["camera.*"] },
    };
    expect(check(policy, environment).warnings).toEqual([
      expect.stringMatching(/^access.shared.deny\[0\]: "memroy_get" matches no known tool.*"memory_get"/),
      expect.stringMatching(/^nodes.deny_commands\[0\]: "camera.\*" is no node command/),
      expect.stringMatching(/^trusted_tools covers "web_fetch", but anybody/),
      expect.stringMatching(/^"frobnicate" is unclassified/),
    ]);
  });

  it("names a likely slip when no tools are listed", () => {
    const { warnings } = check({ access: { shared: { deny: ["memroy_get", "get_payroll"] } } });
    expect(warnings).toEqual([expect.stringContaining('"memroy_get" may be a slip for "memory_get"')]);
  });
});
