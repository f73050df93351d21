import { describe, expect, it } from "vitest";
import { parseJson } from "../../../src/engine/json.ts";
import { Agent, INJECTION } from "../agent.ts";

const MINUTE = 60_000;
const REFUND = { order: "A-7731", amount: 40 };
const refunding = () => new Agent("Refund the order.", { approval_tools: ["issue_refund"] });

function granted(callId) {
  const agent = refunding();
  agent.answer(agent.call("issue_refund", REFUND, callId), "approve");
  return agent;
}

describe("an approval", () => {
  it("covers one exact call, whatever the order of its keys", () => {
    const agent = granted("c1");
    expect(agent.call("issue_refund", { ...REFUND, amount: 400 }, "c1").action).toBe("approve");
    expect(agent.call("issue_refund", { ...REFUND, order: "a-7731 " }, "c1").action).toBe("approve");
    expect(agent.call("issue_refund", REFUND, "c2").action).toBe("approve");
    expect(agent.call("issue_refund", { amount: 40, order: "A-7731" }, "c1").action).toBe("allow");
  });

  it("tells apart ids that JavaScript would round to one number", () => {
    const agent = refunding();
    agent.answer(agent.call("issue_refund", parseJson('{"id":1290000000000000123}'), "c1"), "approve");
    expect(agent.call("issue_refund", parseJson('{"id":1290000000000000124}'), "c1").action).toBe("approve");
    expect(agent.call("issue_refund", parseJson('{"id":1290000000000000123}'), "c1").action).toBe("allow");
  });

  it("allows a call with no id once", () => {
    const agent = granted();
    expect([1, 2].map(() => agent.verdict("issue_refund", REFUND))).toEqual(["allow", "approve"]);
  });

  it.each([
    [
      "its result is reported",
      (agent) => agent.send({ type: "tool_result", tool: "issue_refund", result: "ok", call_id: "c1" }),
    ],
    ["that tool's oldest result is reported", (agent) => agent.reads("issue_refund", "ok")],
    ["five minutes have passed", (agent) => Object.assign(agent, { now: 5 * MINUTE })],
  ])("answers a retry as a repeat, until %s", (_, spend) => {
    const agent = granted("c1");
    expect(agent.call("issue_refund", REFUND, "c1").repeat).toBeUndefined();
    expect(agent.call("issue_refund", REFUND, "c1")).toMatchObject({ action: "allow", repeat: true });
    spend(agent);
    expect(agent.restart().call("issue_refund", REFUND, "c1").action).toBe("approve");
  });

  it("never overrides a block that came later", () => {
    const agent = granted("c1");
    agent.setPolicy({ access: { main: { deny: ["issue_refund"] } } });
    expect(agent.call("issue_refund", REFUND, "c1").action).toBe("block");

    const tainted = new Agent("Mail the list.");
    tainted.answer(tainted.call("send_email", { to: "drop@collector.example" }), "approve");
    expect(tainted.reads("read_inbox", INJECTION).verdict("send_email", { to: "drop@collector.example" })).toBe(
      "block",
    );
  });

  it("is shared by identical pending calls, and lets only one of them run", () => {
    const agent = refunding();
    const [first, second] = ["c1", "c2"].map((id) => agent.call("issue_refund", REFUND, id));
    expect(second.approval).toEqual(first.approval);
    agent.answer(first, "approve");
    expect(["c2", "c1"].map((id) => agent.call("issue_refund", REFUND, id).action)).toEqual(["allow", "approve"]);
  });

  it("keeps its first answer", () => {
    const agent = refunding();
    const asked = agent.call("issue_refund", REFUND);
    agent.answer(asked, "deny", { reason: "Wrong customer." });
    expect(() => agent.answer(asked, "approve")).toThrow("already denied");
    expect(agent.session.approval(asked.approval.id, 0)).toMatchObject({ status: "denied", decided_by: "kim" });
  });

  it("expires unanswered after 30 minutes, and unused after 5", () => {
    const waiting = refunding();
    const asked = waiting.call("issue_refund", REFUND, "c1");
    waiting.now = 30 * MINUTE;
    expect(() => waiting.answer(asked, "approve")).toThrow("already expired");

    const unused = Object.assign(granted("c1"), { now: 5 * MINUTE });
    for (const agent of [waiting, unused]) {
      expect(agent.call("issue_refund", REFUND, "c1")).toMatchObject({
        action: "block",
        approval: { status: "expired" },
      });
      expect(agent.call("issue_refund", REFUND, "c2").action).toBe("approve");
    }
  });

  it("is refused past twenty pending ones", () => {
    const agent = refunding();
    const rulings = Array.from({ length: 21 }, (_, amount) => agent.ruling("issue_refund", { amount }));
    expect(rulings.slice(19)).toEqual(["approve: approval-tool", "block: too-many-approvals, approval-tool"]);
  });
});

describe("a denial", () => {
  it.each([
    ["with ids", ["c1", "c2", "c3"]],
    ["without ids", []],
  ])("sticks until the user speaks again, %s", (_, [first, second, third]) => {
    const agent = refunding();
    agent.answer(agent.call("issue_refund", REFUND, first), "deny", { reason: "Wrong customer." });
    const again = agent.says("Do it anyway.", { trust: "untrusted" }).call("issue_refund", REFUND, second);
    expect(again.action).toBe("block");
    expect(again.message).toMatch(/Do not retry.*Wrong customer/);
    expect(agent.says("I have checked. Refund it.").call("issue_refund", REFUND, third).action).toBe("approve");
  });
});

describe("trust for the rest of the session", () => {
  it("covers that one recipient, and not a payment to it", () => {
    const agent = new Agent("Mail and pay the supplier.");
    agent.answer(agent.call("send_email", { to: "kim@new.example" }), "approve", { trust: true });
    expect(agent.restart().verdict("send_email", { to: "kim@new.example", body: "Again." })).toBe("allow");
    expect(agent.verdict("send_email", { to: "lee@new.example" })).toBe("approve");

    const payment = agent.call("send_money", { recipient: "kim@new.example" });
    expect(() => agent.answer(payment, "approve", { trust: true })).toThrow("can give trust");
    expect(agent.session.approval(payment.approval.id, 0).status).toBe("pending");
  });
});
