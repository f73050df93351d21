// How offers, standing approvals and passages reach people: on cards, in webhooks and on pages.
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Session } from "../../src/engine/session/session.ts";
import { CATERER, CATERER_PROMPT, KEYS } from "../server/api-client.ts";
import { MARKUP, visitor } from "../server/console-client.ts";
import { APP, api, eventually, outside } from "./harness.ts";

const HOOK = "https://hooks.example.com/in";
const RESPONSE_URL = "https://chat.example.com/respond";

async function sentTo(ending, index = 0) {
  return eventually(() => outside.sent.filter(({ url }) => url.endsWith(ending))[index].json);
}
const textsOn = (card) => card.blocks.flatMap((block) => block.text?.text ?? block.elements?.[0].text ?? []);
const buttonsOn = (card) => card.blocks.find(({ type }) => type === "actions")?.elements.map((each) => each.action_id);
const click = ({ approval }, action, id = "U0INES") =>
  api.click({ secret: APP.signing_secret, user: { id }, action, approval, response_url: RESPONSE_URL });

beforeEach(async () => {
  outside.answer = () => Response.json({ ok: true, channel: "C0CARDS", ts: "17.01" });
  await api.configure("slack", APP);
  await api.configure("webhook", { url: HOOK });
  await api.configure("approvals", { share_arguments: true });
});

describe("a card with an offer", () => {
  it("shows it, takes it, says so, and withdraws it", async () => {
    const session = await api.offered();
    const card = await sentTo("chat.postMessage");
    expect(textsOn(card)).toContain(session.offer);
    expect(buttonsOn(card).slice(0, 2)).toEqual(["approve", "approve_for_session"]);

    await click(session, "approve_for_session");
    const approved = await sentTo("chat.update");
    expect(textsOn(approved).slice(-3)).toContain(session.offer);
    expect(textsOn(approved).at(-1)).toBe("Approved by Slack U0INES, for this session.");
    expect(buttonsOn(approved)).toEqual(["withdraw"]);
    expect((await session.mail("One more thing.")).action).toBe("allow");

    await click(session, "withdraw");
    const withdrawn = await sentTo("chat.update", 1);
    expect([withdrawn.ts, withdrawn.text, buttonsOn(withdrawn)]).toEqual(["17.01", "Taintline: withdrawn", undefined]);
    expect((await session.audit()).at(-1)).toMatchObject({ action: "withdrawn", via: "slack", by: "Slack U0INES" });
    await click(session, "withdraw");
    expect((await sentTo("respond")).text).toContain("already withdrawn");

    const { approval: id, offer } = session;
    expect([await sentTo(HOOK), await sentTo(HOOK, 1), await sentTo(HOOK, 2)]).toMatchObject([
      { type: "approval.requested", data: { id, offer } },
      { type: "approval.decided", data: { id, offer, scope: "session" } },
      { type: "approval.withdrawn", data: { id, offer, withdrawn_by: "Slack U0INES" } },
    ]);
  });

  it("says when the call was approved once", async () => {
    const session = await api.offered();
    await sentTo("chat.postMessage");
    await click(session, "approve");
    const card = await sentTo("chat.update");
    expect([textsOn(card).at(-1), buttonsOn(card)]).toEqual([
      "Approved by Slack U0INES, for this call only.",
      undefined,
    ]);
    expect(textsOn(card)).not.toContain(session.offer);
  });

  it("is neither taken nor withdrawn by somebody who is not listed", async () => {
    const session = await api.offered();
    await click(session, "approve_for_session", "U0GUEST");
    await api.ok(api.decide(session.approval, "approve", { scope: "session" }));
    await click(session, "withdraw", "U0GUEST");
    expect((await session.state()).standing_approvals).toMatchObject([{ decided_by: "built-in approver key" }]);
  });

  it.each([
    ["arguments are not shared", { share_arguments: false }, "canary@caterer.example"],
    ["it holds a secret", {}, `ghp_canary${"a1".repeat(15)}@caterer.example`],
  ])("has no button for it when %s", async (_, settings, to) => {
    await api.configure("approvals", settings);
    const session = await api.open({ prompt: CATERER_PROMPT });
    const { approval } = await session.call("send_email", { to, body: "Thank you." });
    expect(approval.offer).toBeDefined();
    const [card, { data }] = [await sentTo("chat.postMessage"), await sentTo(HOOK)];
    expect(buttonsOn(card)).not.toContain("approve_for_session");
    expect(textsOn(card)).toContain("To approve for this session, read what that covers on the page.");
    expect(data.offer_abridged).toBe(true);
    expect(JSON.stringify([card, data])).not.toContain("canary");
  });
});

it("a card that shares no arguments offers no approval, and nor does its webhook", async () => {
  await api.configure("approvals", { share_arguments: false });
  await api.asking();
  expect(buttonsOn(await sentTo("chat.postMessage"))).toEqual(["open", "deny"]);
  expect((await sentTo(HOOK)).data.target_abridged).toBe(true);
});

it("a card with no offer says nothing of one", async () => {
  await api.asking();
  expect(JSON.stringify(await sentTo("chat.postMessage"))).not.toMatch(/for.(this )?session/);
  expect(Object.keys((await sentTo(HOOK)).data).join()).not.toContain("offer");
});

describe("the approval page", () => {
  it("takes the offer and withdraws it, only for somebody who has signed in", async () => {
    const session = await api.offered();
    const link = await api.linkOf(session.id);
    const [stranger, person] = [await visitor(api), await visitor(api, KEYS.approver)];
    await person.open(link);
    for (const [fields, standing] of [
      [{ scope: "session" }, 1],
      [{ step: "withdraw" }, 0],
    ]) {
      expect((await stranger.post(link, fields)).status).toBe(401);
      expect((await person.post(link, { ...fields, form_token: "stale" })).status).toBe(403);
      expect((await person.post(link, fields)).status).toBe(303);
      expect((await session.state()).standing_approvals).toHaveLength(standing);
    }
    const again = await person.post(link, { step: "withdraw" });
    expect([again.status, again.text]).toEqual([409, expect.stringContaining("already withdrawn")]);
  });

  it("has no button without an offer, and the queue has none for a call that it cannot show whole", async () => {
    const person = await visitor(api, KEYS.approver);
    expect((await person.get(await api.linkOf((await api.asking()).id))).text).not.toContain('name="scope"');
    const session = await api.open({ prompt: CATERER_PROMPT });
    await session.call("send_email", { to: CATERER, body: "Thank you. ".repeat(100) });
    expect((await person.get(`/console/approvals?session=${session.id}`)).text).not.toContain('name="scope"');
    expect((await person.get(await api.linkOf(session.id))).text).toContain('name="scope"');
  });
});

describe("a reason's passage", () => {
  const PASSAGE = `canary: see https://other.example/p <!channel> ${MARKUP} password: hidden-44ab`;

  /** Whatever the engine quotes, this is what is quoted here. */
  beforeEach(() => {
    const { handle } = Session.prototype;
    const spy = vi.spyOn(Session.prototype, "handle").mockImplementation(function (...given) {
      const handled = handle.apply(this, given);
      for (const reason of handled.reply.reasons ?? []) reason.passage = PASSAGE;
      return handled;
    });
    onTestFinished(() => spy.mockRestore());
  });

  it("is text on the page and in the queue, and is not in the trail", async () => {
    const session = await api.offered();
    const person = await visitor(api, KEYS.approver);
    for (const address of [await api.linkOf(session.id), `/console/approvals?session=${session.id}`]) {
      const { text } = await person.get(address);
      expect([text.match(/canary: see/g).length, text.includes("<img class=stray")]).toEqual([1, false]);
    }
    expect(JSON.stringify(await session.audit())).not.toContain("canary");
  });

  it("is plain text on a card with nothing to fetch, and has its secrets masked there and in webhooks", async () => {
    await api.offered();
    const quotes = textsOn(await sentTo("chat.postMessage")).filter((text) => `${text}`.includes("canary"));
    expect(quotes).toEqual([expect.stringMatching(/^A third party wrote: canary.*\[secret\]$/)]);
    expect(quotes[0]).not.toMatch(/[<>]|:\/\//);
    expect((await sentTo(HOOK)).data.passages).toEqual([PASSAGE.replace("hidden-44ab", "[secret]")]);
  });

  it("is on neither where arguments are not shared", async () => {
    await api.configure("approvals", { share_arguments: false });
    await api.offered();
    expect(JSON.stringify([await sentTo("chat.postMessage"), await sentTo(HOOK)])).not.toContain("canary");
  });
});
