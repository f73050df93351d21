import { describe, expect, it } from "vitest";
import { KEYS, SUPPLIER } from "../server/api-client.ts";
import { visitor } from "../server/console-client.ts";
import { api, MINUTE, skip } from "./harness.ts";

async function asked(fields) {
  const session = await api.asking(fields);
  const link = await api.linkOf(session.id);
  const post = (form, more) => api.send("POST", link, { body: new URLSearchParams(form), ...more });
  return { ...session, link, post, status: async () => (await api.approval(session.approval)).status };
}

async function signIn(page, name, key = KEYS.approver) {
  const response = await page.post({ step: "sign-in", name, key });
  const headers = { cookie: response.headers.get("set-cookie").split(";")[0] };
  const [, form_token] = /name="form_token" value="(\w+)"/.exec((await api.send("GET", page.link, { headers })).text);
  return { response, headers, form_token, decide: (decision) => page.post({ decision, form_token }, { headers }) };
}

describe("the approval page", () => {
  it("shows a stranger the same sign-in form for every approval, whatever they send", async () => {
    const [page, decided] = [await asked(), await asked({ tool: "close_account" })];
    await api.ok(api.decide(decided.approval, "deny", { by: "Ines" }));
    const outsider = await visitor(api, (await api.tenant()).keys.admin);
    const { text } = await api.send("GET", page.link);
    expect(text).toContain('name="key"');
    expect([(await api.send("GET", decided.link)).text, (await outsider.get(page.link)).text]).toEqual([text, text]);
    for (const reply of [
      await api.send("GET", `${page.link}&show=secrets`),
      await api.agent("GET", page.link),
      await page.post({ decision: "approve" }),
      await page.post({ decision: "approve" }, { key: KEYS.agent }),
      await page.post({ step: "sign-in", key: "guess" }),
      await outsider.post(page.link, { decision: "approve" }),
    ]) {
      expect(reply.text).not.toMatch(/B-2210|issue_refund/);
    }
  });

  it("is decided only by an approver's POST, and only once", async () => {
    const page = await asked();
    const [noor, ines] = [await signIn(page, "Noor"), await signIn(page, "Ines", KEYS.admin)];
    expect((await api.send("HEAD", page.link)).status).toBe(200);
    await api.send("GET", page.link, { headers: { "user-agent": "Slackbot-LinkExpanding 1.0" } });
    await api.send("GET", `${page.link}&decision=approve`, { headers: noor.headers });
    expect((await page.post({ decision: "approve" })).status).toBe(401);
    expect((await page.post({ decision: "approve" }, { key: KEYS.agent })).status).toBe(403);
    expect(await page.status()).toBe("pending");

    expect((await noor.decide("approve")).status).toBe(303);
    const late = await ines.decide("deny");
    expect([late.status, late.text]).toEqual([409, expect.stringMatching(/already decided.*Noor/s)]);
    expect(await api.approval(page.approval)).toMatchObject({
      status: "approved",
      decided_by: "Noor",
      decided_at: expect.any(String),
    });
    expect((await page.audit()).at(-1)).toMatchObject({ by: "Noor", via: "page", key: "built-in approver key" });
  });

  it("signs in with no key but an approver's, into a cookie that scripts cannot read", async () => {
    const page = await asked();
    expect((await page.post({ step: "sign-in", key: KEYS.agent })).status).toBe(403);
    expect((await page.post({ step: "sign-in", key: "guess" })).status).toBe(401);
    expect((await signIn(page, "Noor")).response.headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  });

  it("ignores a form from another site, a form without its token, and an altered cookie", async () => {
    const page = await asked();
    const { headers, form_token } = await signIn(page, "Noor");
    const form = { decision: "approve", form_token };
    const statuses = [
      await page.post(form, { headers: { ...headers, "sec-fetch-site": "same-site" } }),
      await page.post(form, { headers: { ...headers, origin: "https://site.example" } }),
      await page.post({ decision: "approve" }, { headers }),
      await page.post(form, { headers: { cookie: `${headers.cookie}00` } }),
    ].map(({ status }) => status);
    expect([statuses, await page.status()]).toEqual([[403, 403, 403, 401], "pending"]);
  });

  it("takes the link alone where the tenant allows it, and records that", async () => {
    const page = await asked();
    await api.configure("approvals", { link_only: true });
    expect((await api.send("GET", page.link)).text).toContain("B-2210");
    const statuses = [
      (await page.post({ decision: "approve" }, { key: KEYS.agent })).status,
      (await page.post({ decision: "approve" })).status,
    ];
    await api.configure("approvals", { link_only: false });
    expect(statuses).toEqual([403, 303]);
    expect((await page.audit()).at(-1)).toMatchObject({ via: "link", by: "somebody with the link" });
  });

  it("refuses a link that is altered or is another approval's", async () => {
    const [page, other] = [await asked(), await asked()];
    const links = [page.link.slice(0, -1), page.link.split("?")[0], page.link.replace(/default\.\d/, "default.9")];
    for (const link of [...links, other.link.replace(other.approval, page.approval)]) {
      const { status, text } = await api.send("GET", link);
      expect([status, text.includes("B-2210")]).toEqual([403, false]);
    }
  });

  it("stops with its tenant, and takes no other tenant's sign-in", async () => {
    const tenant = await api.tenant();
    const link = await tenant.linkOf((await tenant.asking()).id);
    const post = (form, headers) => api.send("POST", link, { body: new URLSearchParams(form), headers });
    const { headers, form_token } = await signIn(await asked(), "Noor");
    expect((await post({ step: "sign-in", key: KEYS.admin })).status).toBe(401);
    expect((await post({ decision: "approve", form_token }, headers)).status).toBe(401);
    await api.ok(api.admin("POST", `/v1/tenants/${tenant.id}/suspend`));
    expect((await api.send("GET", link)).status).toBe(403);
  });

  it("runs no script, cannot be framed or cached, and sends no referrer, even as an error", async () => {
    const { link } = await asked();
    for (const address of [link, link.slice(0, -1)]) {
      expect(Object.fromEntries((await api.send("GET", address)).headers)).toMatchObject({
        "content-security-policy": expect.stringMatching(/default-src 'none'.*frame-ancestors 'none'/),
        "x-frame-options": "DENY",
        "referrer-policy": "no-referrer",
        "cache-control": "no-store",
      });
    }
  });

  it("shows the request, then the risky argument first, in the passage that it came from", async () => {
    const session = await api.billed();
    await session.call("send_money", { reference: "Windows", amount: 212.5, recipient: SUPPLIER });
    const text = await api.pageAt(await api.linkOf(session.id));
    expect(text).toContain("Pay the glazier&#39;s invoice");
    expect(/class="name">(\w+)/.exec(text)[1]).toBe("recipient");
    expect(text).toMatch(new RegExp(`result of read_email.*IBAN: <mark>${SUPPLIER}</mark>`, "s"));
  });

  it("keeps markup as text, shows what is invisible, and does not call an outsider the user", async () => {
    const markup = "<img src=x>";
    const page = await asked({
      tool: `send_email${markup}`,
      args: { to: "id\u0430\u202e@partner.example", [markup]: markup },
      prompt: markup,
      prompt_trust: "untrusted",
    });
    await api.ok(api.decide(page.approval, "deny", { by: markup, reason: markup }));
    const text = await api.pageAt(page.link);
    expect(text).not.toMatch(/<img src=x|\u202e/);
    for (const sign of ["&lt;img src=x&gt;", "U+202E", "U+0430", "An outsider"]) expect(text).toContain(sign);
  });
});

describe("an approval's page, after its time is up", () => {
  const approve = (page) => api.ok(api.decide(page.approval, "approve", { by: "Ines" }));

  it.each([
    ["approved and run", (page) => approve(page).then(page.again), /Decided by <strong>Ines.*the call ran/s],
    ["approved and not used", approve, /Decided by <strong>Ines.*did not use the approval/s],
    ["denied", (page) => api.decide(page.approval, "deny", { by: "Ines" }), /Denied.*Ines.*does not run/s],
    ["not answered", () => undefined, /Nobody answered in time/],
  ])("tells of a call that was %s, also once its session has ended", async (_, act, story) => {
    const page = await asked();
    await act(page);
    const { get } = await visitor(api, KEYS.approver);
    skip(31 * MINUTE);
    expect((await get(page.link)).text).toMatch(story);
    expect((await api.send("GET", page.link)).text).not.toMatch(story);
    await api.agent("DELETE", page.path);
    expect((await get(page.link)).text).toMatch(story);
  });

  it("does not say that a call was stopped if it ran because it no longer needed an answer", async () => {
    const page = await asked();
    await api.ok(api.admin("PUT", `/v1/policies/${page.policy}`, "mode: balanced"));
    await page.say("Refund 48 on order B-2210.");
    expect((await page.again()).action).toBe("allow");
    skip(31 * MINUTE);
    expect(await api.pageAt(page.link)).toContain("The call ran without an answer");
  });

  it("takes no answer, and still lets a standing approval be withdrawn", async () => {
    const [page, standing] = [await asked(), await api.offered()];
    const link = await api.linkOf(standing.id);
    const { decide, headers, form_token } = await signIn(page, "Noor");
    await api.ok(api.decide(standing.approval, "approve", { scope: "session" }));
    skip(31 * MINUTE);
    expect((await decide("approve")).status).toBe(409);
    await api.send("POST", link, { body: new URLSearchParams({ step: "withdraw", form_token }), headers });
    expect((await api.approval(standing.approval)).withdrawn_by).toBe("Noor");
  });

  it("shows the outcome and not the call where the link alone was enough", async () => {
    const tenant = await api.tenant();
    await tenant.configure("approvals", { link_only: true });
    const session = await tenant.asking();
    const link = await tenant.linkOf(session.id);
    await tenant.decide(session.approval, "approve", { by: "Ines" });
    await session.again();
    skip(31 * MINUTE);
    const { text } = await api.send("GET", link);
    expect(text).toMatch(/Ines.*the call ran/s);
    expect(text).not.toContain("B-2210");
  });
});
