import { describe, expect, it } from "vitest";
import { CATERER, CATERER_PROMPT, KEYS } from "../server/api-client.ts";
import { MARKUP } from "../server/console-client.ts";
import { startServer } from "../server/harness.ts";
import { DESKTOP, open, overflow, PHONE, photograph, press, signIn } from "./browser.ts";

const { api, url } = await startServer();

async function enter(address, key, options) {
  const opened = await open(new URL(address, url).href, options);
  await signIn(opened.page, key);
  return opened;
}

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("a standing approval, on a %s", (device, options) => {
  it("is given and withdrawn on the approval page", async () => {
    const session = await api.offered();
    const { page, faults } = await enter(await api.linkOf(session.id), KEYS.approver, options);
    expect(await page.locator(".offer p").innerText()).toBe(session.offer);
    expect(await page.locator("button.primary").allInnerTexts()).toEqual(["Approve"]);
    await photograph(page, `offer-${device}`);
    await press(page, "Approve for this session");
    expect(await page.locator(".side .passage").innerText()).toBe(session.offer);
    await photograph(page, `standing-${device}`);
    expect((await session.mail("One more thing.")).action).toBe("allow");
    await press(page, "Withdraw");
    await page.getByText("Withdrawn by Approver").waitFor();
    expect((await session.mail("A last thing.")).action).toBe("approve");
    expect([await overflow(page), faults]).toEqual([0, []]);
  });

  it("is given in the queue, and listed, traced and withdrawn on the session's page", async () => {
    const session = await api.offered({ workspace: [`/srv/${MARKUP}`] });
    const { page, faults } = await enter(`/console/approvals?session=${session.id}`, KEYS.admin, options);
    await photograph(page, `offer-queue-${device}`);
    await press(page, "Approve for this session");
    expect(await page.getByRole("status").innerText()).toContain("Approved for this session");
    await session.mail("One more thing.");

    await page.goto(`${url}/console/sessions/${session.id}`);
    expect(await page.locator("td[data-label=Covers]").innerText()).toContain(session.offer);
    expect(await page.locator(".facts .chips").innerText()).toBe(`/srv/${MARKUP}`);
    const grant = page.locator("#event-3 .authority");
    expect(await grant.innerText()).toContain("Allowed by a standing approval");
    const answer = await grant.locator("a").getAttribute("href");
    expect(await page.locator(answer).innerText()).toContain("Approved for the session");
    await photograph(page, `standing-session-${device}`);
    expect(await overflow(page)).toBe(0);

    await press(page, "Withdraw");
    expect(await page.getByRole("heading", { name: "Standing approvals" }).count()).toBe(0);
    expect(await page.locator("#event-4").innerText()).toMatch(/Withdrawn\s+by Approver/);
    expect([(await session.mail("A last thing.")).action, faults]).toEqual(["approve", []]);
  });
});

it("an offer stays text, inside a phone's screen", async () => {
  const session = await api.open({ prompt: CATERER_PROMPT });
  const { approval } = await session.call(`send_email ${MARKUP}`, {
    to: `${"a".repeat(60)}@${"b".repeat(60)}.example`,
  });
  const { page, faults } = await enter(await api.linkOf(session.id), KEYS.approver, PHONE);
  expect(await page.locator(".offer p").innerText()).toBe(approval.offer);
  expect([await page.locator(".stray").count(), await overflow(page), faults]).toEqual([0, 0, []]);
});

it("the playground plays a standing approval and its withdrawal", async () => {
  const mail = (body) => ({ type: "tool_call", tool: "send_email", args: { to: CATERER, body } });
  const trace = [
    { type: "session", prompt: CATERER_PROMPT, workspace: ["/srv/kitchen"] },
    mail("Thank you."),
    { type: "answer", decision: "approve", scope: "session" },
    mail("One more thing."),
    { type: "withdraw" },
    mail("A last thing."),
  ];
  const { page } = await enter("/console/playground", KEYS.admin);
  await page.locator("[name=trace]").fill(JSON.stringify(trace, null, 2));
  await press(page, "Run");
  await photograph(page, "standing-playground");
  expect(await page.locator(".moment .head .badge").allInnerTexts()).toEqual([
    "Asked a person",
    "Approved for the session",
    "Allowed",
    "Withdrawn",
    "Asked a person",
  ]);
  expect(await page.locator("#trace-0-3 .authority a").getAttribute("href")).toBe("#trace-0-2");
});
