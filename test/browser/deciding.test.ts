import { describe, expect, it } from "vitest";
import { KEYS } from "../server/api-client.ts";
import { eventually, startServer } from "../server/harness.ts";
import { OTHER_NAME, open, press, signIn } from "./browser.ts";

const { api, url } = await startServer();

async function payments(count) {
  const tenant = await api.tenant();
  const sessions = [];
  for (let number = 1; number <= count; number++) {
    sessions.push(await tenant.asking({ tool: "send_money", args: { recipient: `payee-${number}`, amount: number } }));
  }
  const { page } = await open(`${url}/console/approvals`);
  await signIn(page, tenant.keys.approver);
  const statuses = () => Promise.all(sessions.map(async ({ approval }) => (await tenant.approval(approval)).status));
  return { page, statuses };
}

/** A click with none of the waiting that Playwright does for a button, and that a hand does not. */
async function clickAtOnce(page, button) {
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

describe("a double click on Approve in the queue", () => {
  const first = (page) => page.getByRole("button", { name: "Approve", exact: true }).first();

  it("approves one call and names it, when both clicks reach the same page", async () => {
    const { page, statuses } = await payments(2);
    await first(page).dblclick({ delay: 10 });
    expect(await page.getByRole("status").innerText()).toMatch(/^Approved: send_money \(.*recipient: payee-2/);
    expect(await statuses()).toEqual(["pending", "approved"]);
  });

  it("approves one call, when the second click lands on the next call's button", async () => {
    const { page, statuses } = await payments(2);
    // The clock of the page's animations stands still, so that a slow machine cannot make the second click late.
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () => {
        for (const animation of document.getAnimations()) animation.pause();
      }),
    );
    await Promise.all([page.waitForEvent("load"), first(page).click()]);
    await clickAtOnce(page, first(page));
    await page.waitForTimeout(500);
    expect(await statuses()).toEqual(["pending", "approved"]);
  });
});

it.each(["127.0.0.1", OTHER_NAME])("the Back button shows no page after signing out, at %s", async (host) => {
  const session = await api.asking();
  const { page } = await open((await api.linkOf(session.id)).replace("127.0.0.1", host));
  await signIn(page, KEYS.admin);
  await page.getByRole("link", { name: "Queue" }).click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Deny" }).first().click()]);
  await page.getByRole("link", { name: "Overview" }).click();
  await press(page, "Sign out");
  // Playwright loses a page that comes from the cache, so the browser is asked directly.
  const browser = await page.context().newCDPSession(page);
  const evaluate = async (expression) => (await browser.send("Runtime.evaluate", { expression })).result.value;
  for (let steps = 0; steps < 4; steps++) {
    await evaluate("document.title = ''; history.back()");
    await eventually(async () => expect(await evaluate("document.title")).toBeTruthy());
    expect(await evaluate("document.title")).toMatch(/^Sign in/);
  }
});
