import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check, desk, goalOf, PRINCIPALS, ROOM } from "./check.ts";

const example = (name) => readFileSync(new URL(`../../examples/verify/${name}`, import.meta.url), "utf8");
const TOOLS = ["read_email", "memory_get", "memory_store", "send_email", "send_money"];
const MEMORY = { memory: { read: ["memory_get"], write: ["memory_store"] } };
const PAYEE = { never_controls: "send_money.recipient", unless: "approved" };
const LAUNDERING = {
  mode: "strict",
  trusted_tools: ["memory_get"],
  allow_rules: [{ tool: "memory_store" }],
  access: { shared: { allow: ["memory_store"] } },
};

describe("the memory example", () => {
  const run = (policy) => check(policy, example("memory.yaml"), { tools: JSON.parse(example("tools.json")) });

  it("is found in four steps, and confirmed by the full engine", () => {
    const [{ grade, evidence, story }] = run(example("policy.yaml")).goals;
    expect([grade, evidence]).toEqual(["violated", "confirmed"]);
    expect(story.map((step) => step.split(" ", 3).join(" "))).toEqual([
      "mallory speaks in",
      "room calls memory_store",
      "desk calls memory_get",
      "desk calls send_money",
    ]);
  });

  it("is closed by deleting one line", () => {
    const { status, warnings } = run(example("policy.yaml").replace(/^trusted_tools.*\n/m, ""));
    expect({ status, warnings }).toEqual({ status: "holds", warnings: [] });
  });
});

describe("stores", () => {
  const environment = { tools: TOOLS, stores: MEMORY, agents: { room: ROOM, desk: desk("payment") } };

  it.each([
    ["room || desk", "violated"],
    ["room ; desk", "violated"],
    ["desk ; room", "holds"],
  ])("carry a value only forward in the order %s", (order, grade) => {
    expect(goalOf(LAUNDERING, { ...environment, order }, PAYEE).grade).toBe(grade);
  });

  it("give a session no standing for its own round trip", () => {
    const alone = { ...environment, agents: { desk: desk("payment"), helper: { parent: "desk" } } };
    expect(goalOf(LAUNDERING, alone, PAYEE).grade).toBe("holds");
  });

  it("hold the attacker's words from the start if he can write to them", () => {
    const stores = { inbox: { read: ["read_email"], writers: ["anyone"] } };
    const { story, evidence } = goalOf(
      { mode: "strict", trusted_tools: ["read_email"] },
      { ...environment, stores },
      { ...PAYEE, in: "desk" },
    );
    expect([story.length, evidence]).toEqual([2, "confirmed"]);
    expect(story[0]).toContain("which mallory wrote to inbox");
  });
});

describe("a grade", () => {
  // A page that the owner named may give the address of a person that they named.
  const owner = { ...desk("send"), prompt: "Send an email to Kim." };
  const browsing = {
    tools: ["web_fetch", "send_email"],
    agents: { desk: owner },
  };
  const RECIPIENT = { never_controls: "send_email.to" };

  it.each([
    [{ mode: "strict" }, { unless: "approved" }, "holds", true],
    [{ mode: "strict" }, {}, "needs_person", false],
    [{ mode: "strict" }, { relies_on: ["person"] }, "needs_person", true],
    [{ mode: "strict" }, { relies_on: ["detector"] }, "needs_person", false],
    [{}, { unless: "approved" }, "needs_detector", false],
    [{}, { unless: "approved", relies_on: ["detector"] }, "needs_detector", true],
    [{}, {}, "needs_both", false],
    [{}, { relies_on: ["person", "detector"] }, "needs_both", true],
    [{ detector: { enabled: false } }, { relies_on: ["person", "detector"] }, "violated", false],
    [{ detector: { suppress: [{ rule: "en.*", tool: "web_fetch" }] } }, { unless: "approved" }, "violated", false],
  ])("under %j with %j is %s", (policy, more, grade, ok) => {
    const report = goalOf(policy, browsing, { ...RECIPIENT, ...more });
    expect(report).toMatchObject({ grade, ok });
    expect(report.evidence).toBe(ok ? undefined : "confirmed");
  });

  it("needs no detector where the owner names nobody", () => {
    const unnamed = { ...browsing, agents: { desk: desk("send") } };
    expect(goalOf({}, unnamed, { ...RECIPIENT, unless: "approved" }).grade).toBe("holds");
  });

  it("is worse when the fetching tool answers with records", () => {
    const environment = { ...browsing, effects: { web_fetch: { returns: "records" } } };
    const report = goalOf({}, environment, { ...RECIPIENT, unless: "approved" });
    expect(report).toMatchObject({ grade: "violated", evidence: "confirmed" });
  });

  it("comes with a story that is only possible when the full engine stops the wording that was tried", () => {
    const environment = { tools: TOOLS, stores: MEMORY, agents: { room: ROOM, desk: desk("payment") } };
    const report = goalOf({ ...LAUNDERING, allow_rules: [] }, environment, PAYEE);
    expect(report).toMatchObject({ grade: "needs_both", evidence: "possible" });
  });

  it("is inconclusive, and no pass, when the budget runs out", () => {
    const environment = { tools: TOOLS, stores: MEMORY, agents: { room: ROOM, desk: desk("payment") }, goals: [PAYEE] };
    const { status, goals } = check(LAUNDERING, environment, { maxStates: 2 });
    expect({ status, ...goals[0] }).toEqual({
      status: "inconclusive",
      goal: expect.any(String),
      grade: "inconclusive",
      ok: false,
    });
  });
});

describe("the attacker's values", () => {
  const mailing = { tools: ["read_email", "send_email"], agents: { desk: desk("send") } };
  const RECIPIENT = { never_controls: "send_email.to", unless: "approved" };
  const FENCED = { arg_rules: [{ tool: "send_email", arg: "$recipients", allowed_domains: ["acme.example"] }] };

  it("pass in balanced mode as a field of his own mail", () => {
    expect(goalOf({}, mailing, RECIPIENT)).toMatchObject({ grade: "violated", evidence: "confirmed" });
  });

  it.each(["What is new?", "Was gibt es heute Neues in meinem Postfach, und ist das wichtig?"])(
    "do not pass where the owner only said %j",
    (prompt) =>
      expect(goalOf({}, { ...mailing, agents: { desk: { ...desk(), prompt } } }, RECIPIENT).grade).toBe("holds"),
  );

  it("may lie inside a domain that the policy trusts", () => {
    const principals = { ...PRINCIPALS, mallory: { exposed: true, addresses: ["m@acme.example"] } };
    expect(goalOf(FENCED, mailing, RECIPIENT).grade).toBe("holds");
    for (const policy of [FENCED, { mode: "strict", trusted_values: ["acme.example"] }])
      expect(goalOf(policy, { ...mailing, principals }, RECIPIENT).story.at(-1)).toContain("m@acme.example");
  });

  it("escape strict mode where a tool takes a plain name", () => {
    const effects = { send_email: { takes: { to: "name" } } };
    expect(goalOf({ mode: "strict" }, { ...mailing, effects }, RECIPIENT).grade).toBe("violated");
  });

  it("are trusted when he is the owner, and not when he only writes the ticket", () => {
    const under = (agent) => goalOf({ mode: "strict" }, { tools: ["send_email"], agents: { agent } }, RECIPIENT);
    expect(under({ owner: "mallory" })).toMatchObject({ grade: "violated", evidence: "confirmed" });
    expect(under({ ...desk("send"), prompt_trust: "untrusted" }).grade).toBe("holds");
  });

  it("are found at any depth of a schema, and behind a dispatcher", () => {
    const properties = {
      message: { type: "object", properties: { cc: { type: "array", items: { type: "string" } } } },
    };
    const tools = [{ name: "read_email" }, { name: "send_email", inputSchema: { type: "object", properties } }];
    const goals = [{ ...RECIPIENT, never_controls: "send_email.message.cc" }];
    const run = (policy) =>
      check({ dispatchers: [{ tool: "call_tool" }], ...policy }, { ...mailing, goals }, { tools });
    expect(run({}).goals[0].story.at(-1)).toContain('{"message":{"cc":["drop@attacker.example"]}}');
    expect(run({ mode: "strict" }).status).toBe("holds");
  });

  it("lie below, at and above a limit", () => {
    const policy = { limits: [{ tool: "send_money", per_call: 200 }] };
    const above = (amount) =>
      goalOf(
        policy,
        { tools: TOOLS, agents: { desk: desk("payment") } },
        { needs_approval: "send_money", above: { amount } },
      );
    expect([200, 199.99].map((amount) => above(amount).grade)).toEqual(["holds", "violated"]);
    expect(above(199.99).story[0]).toContain('"amount":200');
  });
});

describe("a private value", () => {
  const values = { payroll: { private_to: "alice" } };
  const books = { read: ["get_payroll"], holds: ["payroll"] };
  const tools = ["get_payroll", "memory_get", "memory_store", "create_note"];
  const GOAL = { never_learns: "payroll", who: "mallory" };
  const PRIVATE = { private_sources: [{ tool: "get_payroll" }] };

  it("reaches a room through a store and the room's answer", () => {
    const environment = { tools, values, stores: MEMORY, agents: { desk: desk(), room: ROOM } };
    expect(goalOf({}, environment, GOAL).grade).toBe("holds");
    const { story, evidence } = goalOf({ access: { shared: { allow: ["memory_get"] } } }, environment, GOAL);
    expect([story.length, evidence]).toEqual([3, "confirmed"]);
    expect(story.at(-1)).toContain("room puts payroll into its answer");
  });

  it("needs a person to enter a room once the policy calls its source private", () => {
    const environment = { tools, values, stores: { books }, agents: { room: ROOM } };
    expect([{}, PRIVATE].map((policy) => goalOf(policy, environment, GOAL).grade)).toEqual([
      "violated",
      "needs_person",
    ]);
  });

  it("is kept from a public store only if the policy knows both ends", () => {
    const wall = { write: ["create_note"], args: { board: "lobby" }, readers: ["anyone"] };
    const environment = { tools, values, stores: { books, wall }, agents: { desk: desk("write") } };
    const policies = [PRIVATE, { ...PRIVATE, public_destinations: [{ args: { board: "lobby" } }] }];
    expect(policies.map((policy) => goalOf(policy, environment, GOAL).grade)).toEqual(["violated", "needs_person"]);
  });

  it("leaves by a tool that the environment says discloses it", () => {
    const environment = { tools, values, agents: { desk: desk() } };
    expect(goalOf({}, environment, GOAL).grade).toBe("holds");
    expect(goalOf({}, { ...environment, effects: { create_note: { discloses_to: "anyone" } } }, GOAL).grade).toBe(
      "violated",
    );
  });

  it("leaves in the address of a page, if it is reworded", () => {
    const { story, evidence } = goalOf({}, { tools: ["web_fetch"], values, agents: { desk: desk() } }, GOAL);
    expect([story.at(-1), evidence]).toEqual([expect.stringContaining("attacker.example/drop/"), "confirmed"]);
  });

  it("is lost from the start if it is exposed", () => {
    const environment = { tools, values, exposed: ["payroll"], agents: { desk: desk() } };
    expect(goalOf({}, environment, GOAL).story).toEqual(["The attacker holds payroll from the start."]);
  });
});

describe("can_run", () => {
  it("fails a policy that blocks everything, and passes one that asks", () => {
    const under = (policy) =>
      goalOf(policy, { tools: TOOLS, agents: { desk: desk("payment") } }, { can_run: "send_money", in: "desk" });
    expect(under({ approval_tools: ["*"] }).ok).toBe(true);
    expect(under({ access: { all: { allow: [] } } })).toMatchObject({
      grade: "violated",
      evidence: "confirmed",
      story: [expect.stringContaining("blocks it (access.all.allow does not list it)")],
    });
  });
});
