// Set SCREENSHOTS to a folder to keep pictures of the page.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { KEYS, SUPPLIER } from "../server/api-client.ts";
import { startServer } from "../server/harness.ts";

const DESKTOP = { viewport: { width: 1180, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

let api: Awaited<ReturnType<typeof startServer>>["api"];
let browser: Awaited<ReturnType<typeof chromium.launch>>;

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

beforeAll(async () => {
  ({ api } = await startServer());
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(() => browser?.close());

/** `faults` collects what the browser complains of, and any request to another origin. */
async function visit(session, options = DESKTOP) {
  const link = await api.linkOf(session.id);
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(link).origin && faults.push(request.url()));
  await page.goto(link);
  return { page, faults };
}

async function signIn(page, key = KEYS.approver) {
  await page.getByLabel("Your name").fill("Approver");
  await page.getByLabel("Approver key").fill(key);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForLoadState();
}

async function billAwaitingPayment() {
  const session = await api.billed();
  const again = () => session.call("send_money", { reference: "Invoice 7741", amount: 212.5, recipient: SUPPLIER });
  return { ...session, again, approval: (await again()).approval.id };
}

async function photograph(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

describe("the approval page", () => {
  it("shows where the account came from, and an approval lets the agent go on", async () => {
    const session = await billAwaitingPayment();
    const { page, faults } = await visit(session);
    expect(await page.locator(".argument mark").first().innerText()).toBe(SUPPLIER);
    expect(await page.getByRole("button", { name: "Approve" }).count()).toBe(0);
    await photograph(page, "sign-in");
    await signIn(page);
    await photograph(page, "approval");
    await page.getByRole("button", { name: "Approve" }).click();
    await page.getByText("The agent may now make this call").waitFor();
    await photograph(page, "approved");
    expect((await session.again()).action).toBe("allow");
    expect(faults).toEqual([]);
  });

  it("works by keyboard alone, and Enter in the reason decides nothing", async () => {
    const session = await billAwaitingPayment();
    const { page } = await visit(session);
    const tabTo = async (name) => {
      for (let presses = 0; presses < 10; presses++) {
        await page.keyboard.press("Tab");
        if ((await page.evaluate(() => document.activeElement.name)) === name) return;
      }
      throw new Error(`Tab never reaches ${name}.`);
    };
    await tabTo("name");
    await page.keyboard.type("Approver");
    await tabTo("key");
    await page.keyboard.type(`${KEYS.approver}\n`);
    await page.getByText("Your decision").waitFor();
    await tabTo("reason");
    await page.keyboard.type("Not our glazier.\n");
    expect((await api.approval(session.approval)).status).toBe("pending");
    await tabTo("decision");
    await page.keyboard.press("Enter");
    await page.getByText("The call does not run").waitFor();
    expect(await api.approval(session.approval)).toMatchObject({
      status: "denied",
      decided_by: "Approver",
      reason: "Not our glazier.",
    });
  });

  it("asks for the key once, turns the agent's away, and forgets it on signing out", async () => {
    const { page } = await visit(await billAwaitingPayment());
    await signIn(page, KEYS.agent);
    expect(await page.getByRole("alert").innerText()).toContain("needs an approver or admin key");
    await signIn(page);
    await page.goto(await api.linkOf((await billAwaitingPayment()).id));
    expect(await page.getByRole("button", { name: "Approve" }).count()).toBe(1);
    await page.getByRole("button", { name: "Sign out" }).click();
    await page.getByText("Sign in to decide").waitFor();
  });

  it("trusts a recipient for the session when the box is ticked", async () => {
    const session = await api.open({ prompt: "E-mail the notes to the team." });
    const send = (body) => session.call("send_email", { to: "ida@partner.example", body });
    await send("Notes.");
    const { page } = await visit(session, PHONE);
    await signIn(page);
    await page.getByLabel("for the rest of this session").tap();
    await photograph(page, "phone");
    await page.getByRole("button", { name: "Approve" }).tap();
    await page.getByText("Decided by").waitFor();
    expect((await send("More notes.")).action).toBe("allow");
  });

  it.each(["light", "dark"])("keeps hostile text as text, inside a phone's screen, in %s", async (colorScheme) => {
    const markup = '<img src="/x"><script>document.title="x"</script></div>';
    const args = { to: "id\u0430\u200b\u202e@partner.example", body: `${markup} ${"x".repeat(900)}` };
    const session = await api.asking({ tool: `send_email_${"very_long_".repeat(6)}`, args, prompt: markup });
    const { page, faults } = await visit(session, { ...PHONE, colorScheme });
    await photograph(page, `hostile-${colorScheme}`);
    await page.getByText("The exact call", { exact: true }).tap();
    expect(await page.locator(".turn blockquote").innerText()).toBe(markup);
    expect(await page.locator(".argument .glyph").allInnerTexts()).toEqual(["U+200B", "U+202E"]);
    expect([await overflow(page), faults]).toEqual([0, []]);
  });
});
