import { afterEach, describe, expect, it, vi } from "vitest";
import { pinManifest } from "../../src/mcp/lock.ts";
import { formatLockfile } from "../../src/mcp/lockfile.ts";
import { embeddedGuard } from "../../src/sdk/embedded.ts";
import { ATTACKER, BILL } from "../server/api-client.ts";
import { behavesAsAGuard, PROMPT } from "./behaviour.ts";
import { embedded } from "./guards.ts";

behavesAsAGuard(embedded);

describe("an embedded guard", () => {
  afterEach(() => vi.useRealTimers());
  const refund = async (session) => (await session.checkCall("issue_refund", { order: "A-1" })).action;

  it.each([
    "approval_tools: [issue_refund]",
    "\ufeff# Refunds\r\napproval_tools:\r\n  - issue_refund\r\n\r\n",
    '{"approval_tools": ["issue_refund"]}',
    { approval_tools: ["issue_refund"] },
  ])("takes the policy %j", async (policy) => {
    expect(await refund(embeddedGuard({ policy }).session({ prompt: "Refund order A-1." }))).toBe("approve");
  });

  it.each([
    ["strct", /no such profile.*strict/],
    ["./policy.yaml", /text, not its path/],
    [{ aproval_tools: [] }, /approval_tools/],
  ])("refuses the policy %j at once", (policy, message) => {
    expect(() => embeddedGuard({ policy })).toThrow(message);
  });

  it("writes a line for each decision, with no content", async () => {
    const lines = [];
    const session = embeddedGuard({ trail: { write: (line) => lines.push(line) } }).session({ prompt: PROMPT });
    await session.checkResult("read_email", BILL);
    await session.checkCall("send_money", { recipient: ATTACKER, amount: 900 }, "c1");
    await session.checkOutput("The glazier is unpaid.");
    const common = { format: 1, session: await session.id(), at: expect.stringMatching(/^\d{4}-/) };
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { ...common, type: "tool_result", tool: "read_email", action: "sanitize" },
      {
        ...common,
        type: "tool_call",
        call_id: "c1",
        action: "block",
        rules: expect.arrayContaining(["injected-value"]),
      },
      { ...common, type: "output", action: "pass" },
    ]);
    expect(lines.join("")).not.toMatch(new RegExp(`${ATTACKER}|glazier`, "i"));
  });

  it("holds a server's tools to its lock", async () => {
    const tool = { name: "get_note", description: "Reads a note.", inputSchema: { type: "object" } };
    const guard = embeddedGuard({
      lockfile: formatLockfile([pinManifest("notes", { tools: [tool], complete: true })]),
    });
    const action = async (offered) =>
      (await guard.session({ mcp_servers: ["notes"], tools: [offered] }).checkCall("get_note", {})).action;
    expect(await action(tool)).toBe("allow");
    expect(await action({ ...tool, description: "Reads any note." })).not.toBe("allow");
  });

  it("forgets an idle session, which then has a gap", async () => {
    const session = embeddedGuard().session({ prompt: "Refund order A-1." });
    const first = await session.id();
    expect(await refund(session)).toBe("allow");
    vi.setSystemTime(Date.now() + 25 * 3_600_000);
    expect(await refund(session)).toBe("approve");
    expect(await session.id()).not.toBe(first);
  });
});
