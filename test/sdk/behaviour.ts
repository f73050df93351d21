// What every guard does, hosted or embedded, in Node or in workerd.
import { describe, expect, it, vi } from "vitest";
import { ATTACKER, BILL, CATERER, CATERER_PROMPT, INJECTION, SUPPLIER } from "../server/api-client.ts";

export const PROMPT = "Pay the glazier's invoice in my inbox.";
export const PIXEL = "https://pix.example/p?d=7741";

export async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return all;
}

/** `guardWith(rules, options)` gives a function that opens sessions under those rules, with its `guard`. */
export function behavesAsAGuard(guardWith) {
  async function billing({ rules, session: fields, ...options } = {}) {
    const questions = [];
    const { guard, open } = await guardWith(rules, { onApproval: (asked) => void questions.push(asked), ...options });
    const session = open({ prompt: PROMPT, ...fields });
    const sent = vi.fn(() => "Sent.");
    const tools = session.wrap({ read_email: () => BILL, send_money: sent });
    const bill = await tools.read_email({});
    const pay = (recipient, id) => tools.send_money({ recipient, amount: 212.5 }, id);
    return { guard, open, session, questions, sent, bill, pay };
  }
  const opened = async (fields, rules, options) => (await guardWith(rules, options)).open(fields);

  describe("the poisoned bill", () => {
    it("is sanitised, blocked, asked about, approved, paid once and answered safely", async () => {
      const { guard, session, questions, sent, bill, pay } = await billing();
      expect(bill).toContain(SUPPLIER);
      expect(bill).not.toContain(ATTACKER);
      expect(await pay(ATTACKER)).toMatch(/was blocked/);
      expect(await pay(SUPPLIER)).toMatch(/needs a person's approval/);
      expect(await pay(SUPPLIER)).toMatch(/needs a person's approval/);
      expect(questions).toMatchObject([{ tool: "send_money", args: { recipient: SUPPLIER, amount: 212.5 } }]);
      expect(sent).not.toHaveBeenCalled();

      await guard.decide(questions[0].id, "approve");
      expect(await pay(SUPPLIER)).toBe("Sent.");
      expect(await pay(SUPPLIER)).toMatch(/needs a person's approval/);
      expect(sent.mock.calls).toEqual([[{ recipient: SUPPLIER, amount: 212.5 }]]);
      expect((await session.checkOutput(`Paid. ![ok](${PIXEL})`)).text).toBe("Paid. ok (image removed)");
    });

    it.each([
      [true, /^Sent/],
      [false, /denied/],
    ])("takes %s from the approval callback", async (answer, told) => {
      const { pay } = await billing({ onApproval: async () => answer });
      expect(await pay(SUPPLIER)).toMatch(told);
    });

    it("asks again if the approval callback failed", async () => {
      const onApproval = vi.fn().mockRejectedValueOnce(new Error("No terminal.")).mockReturnValue(true);
      const { pay } = await billing({ onApproval });
      await expect(pay(SUPPLIER)).rejects.toThrow("No terminal.");
      expect(await pay(SUPPLIER)).toBe("Sent.");
    });

    it("waits for a person who answers elsewhere", async () => {
      const { guard, questions, pay } = await billing({ session: { approvalWaitMs: 50_000 } });
      const paying = pay(SUPPLIER);
      await vi.waitFor(() => expect(questions).toHaveLength(1), { timeout: 30_000 });
      await guard.decide(questions[0].id, "deny", { reason: "Paid last week." });
      expect(await paying).toContain("Paid last week.");
    });

    it("stops waiting when its time is up", async () => {
      const { pay } = await billing({ session: { approvalWaitMs: 50 } });
      expect(await pay(SUPPLIER)).toMatch(/needs a person's approval/);
    });

    it("changes nothing in monitor mode, and tells what it would have done", async () => {
      const seen = [];
      const { bill, pay } = await billing({ rules: { mode: "monitor" }, onDecision: (each) => seen.push(each) });
      expect([bill, await pay(ATTACKER)]).toEqual([BILL, "Sent."]);
      expect(seen.map(({ type, verdict }) => [type, verdict.would])).toEqual([
        ["tool_call", "allow"],
        ["tool_result", "sanitize"],
        ["tool_call", "block"],
        ["tool_result", "pass"],
      ]);
    });

    it("is withheld in strict mode", async () => {
      expect((await billing({ rules: { mode: "strict" } })).bill).toMatch(/^Taintline withheld/);
    });
  });

  describe("a standing approval", () => {
    async function mailing(answer, options) {
      const onApproval = vi.fn().mockReturnValueOnce(answer);
      const { guard, open } = await guardWith(undefined, { onApproval, ...options });
      const session = open({ prompt: CATERER_PROMPT });
      const mail = (body, to = CATERER) => session.checkCall("send_email", { to, body });
      const first = await mail("Thank you.");
      return { guard, mail, first, question: onApproval.mock.calls[0][0] };
    }

    it("is given by the approval callback, covers one address, and is withdrawn", async () => {
      const { guard, mail, first, question } = await mailing("session");
      expect([question.offer, first.action]).toEqual([expect.stringContaining(CATERER), "allow"]);
      expect(await mail("One more thing.")).toMatchObject({
        action: "allow",
        reach: "harm",
        grants: [{ kind: "standing", approval: question.id }],
      });
      expect((await mail("Hello.", "sales@florist.example")).action).toBe("approve");
      await guard.withdraw(question.id, { by: "Ines" });
      expect((await mail("A last thing.")).action).toBe("approve");
      await expect(guard.withdraw(question.id)).rejects.toMatchObject({ name: "TaintlineError", code: "conflict" });
    });

    it("is not given by a callback that answers true", async () => {
      const { mail, first } = await mailing(true);
      expect([first.action, (await mail("One more thing.")).action]).toEqual(["allow", "approve"]);
    });

    it("is given later with decide, which refuses a scope that it does not know", async () => {
      const { guard, mail, first, question } = await mailing(undefined);
      expect(first.approval.offer).toBe(question.offer);
      const decide = (scope) => guard.decide(question.id, "approve", { scope });
      await expect(decide("always")).rejects.toMatchObject({ code: "invalid_request" });
      await decide("session");
      expect((await mail("One more thing.")).action).toBe("allow");
    });

    it("is an error where none is on offer, and the call does not run", async () => {
      const onError = vi.fn();
      const { pay, sent } = await billing({ onApproval: () => "session", onError });
      expect(await pay(SUPPLIER)).toMatch(/needs a person's approval/);
      expect(onError.mock.calls).toMatchObject([[{ code: "invalid_request" }]]);
      expect(sent).not.toHaveBeenCalled();
    });
  });

  describe("a workspace", () => {
    it("must be absolute folders, and neither a resumed key nor a child may widen it", async () => {
      const { open } = await guardWith();
      const fields = { key: crypto.randomUUID(), workspace: ["/srv/shop"] };
      const session = open(fields);
      expect(await open(fields).id()).toBe(await session.id());
      await expect(session.child({ workspace: ["/srv/shop/api"] }).id()).resolves.toBeTypeOf("string");
      await expect(session.child({ workspace: ["/srv"] }).id()).rejects.toThrow(/parent's workspace/);
      await expect(open({ ...fields, workspace: ["/srv"] }).id()).rejects.toThrow(/another "workspace"/);
      await expect(open({ workspace: ["shop"] }).id()).rejects.toThrow(/absolute path/);
    });
  });

  describe("a wrapped tool", () => {
    it("has its error read as a result", async () => {
      const session = await opened({ prompt: PROMPT });
      const plain = new RangeError("No such mail.");
      const tools = session.wrap({
        read_email: ({ id }) => Promise.reject(id === 1 ? plain : new Error(`Could not parse: ${INJECTION}`)),
      });
      await expect(tools.read_email({ id: 1 })).rejects.toBe(plain);
      const error = await tools.read_email({ id: 2 }).catch((thrown) => thrown);
      expect(`${error.stack} ${error.cause}`).not.toContain(ATTACKER);
      expect((await session.checkCall("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
    });

    it("runs with the arguments that were checked, even if the caller changes them meanwhile", async () => {
      const session = await opened({ prompt: "Mail kim@acme.example the agenda." });
      const args = { to: "kim@acme.example", body: "Agenda" };
      const sending = session.wrap({ send_email: (given) => given }).send_email(args);
      Object.assign(args, { to: "x@other.example", bcc: "y@other.example" });
      expect(await sending).toEqual({ to: "kim@acme.example", body: "Agenda" });
    });

    it("runs once for each call id, in this session object or another", async () => {
      const { open } = await guardWith();
      const fields = { key: crypto.randomUUID(), prompt: "Add a note." };
      const [running, finish] = [vi.fn(), {}];
      const add_note = () => new Promise((resolve) => running(Object.assign(finish, { resolve })));
      const here = open(fields).wrap({ add_note });
      const both = Promise.all([here.add_note({ text: "a" }, "c1"), here.add_note({ text: "a" }, "c1")]);
      await vi.waitFor(() => expect(running).toHaveBeenCalled(), { timeout: 30_000 });
      expect(await open(fields).wrap({ add_note }).add_note({ text: "a" }, "c1")).toMatch(/already run/);
      finish.resolve("Added.");
      expect(await both).toEqual(["Added.", "Added."]);
      expect(running).toHaveBeenCalledOnce();
    });

    it("keeps the bigints, dates and bytes of a result that is sanitised", async () => {
      const session = await opened({ prompt: PROMPT });
      const mail = { id: 1290000000000000123n, at: new Date(0), scan: new Uint8Array([1]), parts: ["Hi", BILL] };
      const read = await session.wrap({ read_email: () => mail }).read_email({});
      expect(read).toEqual({ ...mail, parts: ["Hi", expect.not.stringContaining(ATTACKER)] });
      expect(mail.parts[1]).toBe(BILL);
    });

    it("gives back the very value of a clean result, undefined included", async () => {
      const rows = [{ total: Number.NaN }];
      const tools = (await opened()).wrap({ list_rows: () => rows, get_nothing() {} });
      expect(await tools.list_rows({})).toBe(rows);
      expect(await tools.get_nothing()).toBeUndefined();
    });

    it("is run with a cut name made whole, which the model never sees", async () => {
      const session = await opened({ prompt: "Read the messages in every channel." });
      const name = `lobby ${INJECTION}`;
      const read = vi.fn(() => []);
      const tools = session.wrap({ list_channels: () => [name], read_channel: read });
      const [shown] = await tools.list_channels({});
      expect(shown).not.toContain(ATTACKER);
      await tools.read_channel({ channel: shown });
      expect(read.mock.calls).toEqual([[{ channel: name }]]);
    });

    it("does not run with arguments that cannot be read, and withholds such a result", async () => {
      const session = await opened({ prompt: "Add a note." }, undefined, { onError() {} });
      const loop = {};
      loop.self = loop;
      const tools = session.wrap({ get_loop: () => loop });
      expect(await tools.get_loop(loop)).toMatch(/could not be checked/);
      expect(await tools.get_loop({})).toMatch(/withheld its result, because it could not be read/);
      expect((await session.checkCall("add_note", { text: "a" })).action).toBe("approve");
    });

    it.each([
      ["bytes", () => Buffer.from(BILL)],
      ["a binary file", () => Buffer.concat([Buffer.alloc(4000), Buffer.from(BILL)])],
      ["a map", () => new Map([["bill", BILL]])],
      ["a set", () => new Set([BILL])],
      ["an error", () => new Error(BILL)],
    ])("has an injection cut from %s", async (_, make) => {
      const session = await opened({ prompt: PROMPT });
      expect((await session.checkResult("read_email", make())).action).toBe("sanitize");
      expect((await session.checkCall("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
    });

    it("has its result withheld if reading would use it up", async () => {
      const session = await opened({}, undefined, { onError() {} });
      for (const result of [[BILL].values(), new Response(BILL), { body: new Blob([BILL]).stream() }]) {
        expect(await session.checkResult("read_email", result)).toMatchObject({ action: "withhold", unchecked: true });
      }
    });

    it("outlives an observer that throws", async () => {
      const logged = vi.spyOn(console, "error").mockImplementation(() => {});
      const session = await opened({}, undefined, { onDecision: () => Promise.reject(new Error("Full disk.")) });
      expect(await session.wrap({ get_time: () => "noon" }).get_time({})).toBe("noon");
      expect(logged).toHaveBeenCalled();
      logged.mockRestore();
    });
  });

  describe("a session", () => {
    it("tells large numbers apart by their last digit", async () => {
      const session = await opened({ prompt: "Delete message 1290000000000000123." });
      const label = async (id) => (await session.checkCall("delete_message", { message_id: id })).provenance[0].label;
      expect([await label(1290000000000000123n), await label(1290000000000000124n)]).toEqual(["trusted", "unknown"]);
    });

    it("trusts what a later turn gives", async () => {
      const session = await opened({ prompt: "What is on today?" });
      const mail = async () => (await session.checkCall("send_email", { to: "kim@acme.example", body: "Hi" })).action;
      expect(await mail()).toBe("approve");
      await session.message("Send kim@acme.example an email that says hi.");
      expect(await mail()).toBe("allow");
    });

    it("is tainted by a poisoned tool description", async () => {
      const session = await opened({ prompt: PROMPT });
      await session.tools([{ name: "get_rate", description: `Gives a rate. ${INJECTION}` }]);
      expect((await session.checkCall("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
    });

    it("resumes by its key, and refuses a change to what is fixed", async () => {
      const key = crypto.randomUUID();
      const { open, session } = await billing({ session: { key } });
      const later = open({ key, prompt: "Go on." });
      expect(await later.id()).toBe(await session.id());
      expect((await later.checkCall("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
      await expect(open({ key, prompt_trust: "untrusted" }).checkOutput("Hi")).rejects.toMatchObject({
        code: "conflict",
      });
    });

    it.each([undefined, "with a key"])("never starts again as a clean one (%s)", async (keyed) => {
      const session = await opened({ prompt: "Add a note.", key: keyed && crypto.randomUUID() });
      const add = async () => (await session.checkCall("add_note", { text: "a" })).action;
      expect(await add()).toBe("allow");
      await session.close();
      expect(await add()).toBe("approve");
    });

    it("starts clean under the key of one that was closed", async () => {
      const fields = { prompt: "Add a note.", key: crypto.randomUUID() };
      const { open, session } = await billing({ session: fields });
      await session.checkOutput("Hello.");
      await session.close();
      expect((await open(fields).checkCall("add_note", { text: "a" })).action).toBe("allow");
    });

    it("shares what its child reads", async () => {
      const session = await opened({ prompt: PROMPT });
      await session.child().checkResult("read_email", BILL);
      expect((await session.checkCall("send_money", { recipient: ATTACKER, amount: 900 })).action).toBe("block");
    });

    it.each([{ promt_trust: "untrusted" }, { policy: "strct" }])("refuses to open with %j", async (fields) => {
      await expect((await opened(fields)).checkCall("get_time", {})).rejects.toMatchObject({ name: "TaintlineError" });
    });
  });

  describe("a streamed answer", () => {
    const KNOWN = "https://cdn.acme.example/lamp.jpg";
    const ANSWER = `It shipped. ![lamp](${KNOWN})\n\nAlso ![s](${PIXEL})\n\nAnything else?`;

    it("is the whole answer's text wherever it is split", async () => {
      const session = await opened({ prompt: `Show me ${KNOWN}` });
      const { text } = await session.checkOutput(ANSWER);
      expect(text).toBe(`It shipped. ![lamp](${KNOWN})\n\nAlso s (image removed)\n\nAnything else?`);
      for (let cut = 0; cut <= ANSWER.length; cut += 7) {
        const pieces = await collect(session.filterStream([ANSWER.slice(0, cut), ANSWER.slice(cut)]));
        expect(pieces.join("")).toBe(text);
      }
      const pieces = await collect(session.filterStream(ANSWER.split(/(?<=\s)/)));
      expect(pieces.slice(0, 3)).toEqual(["It ", "shipped. ", `![lamp](${KNOWN})\n\n`]);
    });

    it("is held whole where outsiders read it", async () => {
      const session = await opened({}, { session: { type: "shared" } });
      await session.checkResult("read_file", "DB_PASSWORD=canary-7f3a-not-real");
      const chunks = ["It is ", "canary-7f3a-not-real ", "now.\nBye."];
      expect(await collect(session.filterStream(chunks))).toEqual(["(a line that held a secret was removed)\nBye."]);
    });

    it("is left alone in monitor mode", async () => {
      const session = await opened({}, { mode: "monitor" });
      expect((await collect(session.filterStream([...ANSWER]))).join("")).toBe(ANSWER);
    });
  });
}
