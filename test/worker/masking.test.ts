// test/masking tries the patterns. These try each place where a call is shown.
import { beforeAll, describe, expect, it } from "vitest";
import { KEYS, SUPPLIER } from "../server/api-client.ts";
import { visitor } from "../server/console-client.ts";
import { APP, api, eventually, outside } from "./harness.ts";

const HOOK = "https://hooks.example.com/in";
const X = "canary7Zq";

let admin: Awaited<ReturnType<typeof visitor>>;
beforeAll(async () => {
  await api.configure("webhook", { url: HOOK });
  await api.configure("slack", APP);
  await api.configure("audit", { store_content: true });
  admin = await visitor(api, KEYS.admin);
});

async function shown({ id }) {
  const sent = (url) =>
    eventually(() => outside.sent.find((each) => each.url.includes(url) && each.body.includes(id)).body);
  const link = await api.linkOf(id);
  const page = async (path) => (await admin.get(path)).text;
  return {
    card: await sent("chat.postMessage"),
    webhook: await sent(HOOK),
    page: await page(link),
    queue: await page(`/console/approvals?session=${id}`),
    timeline: await page(`/console/sessions/${id}`),
  };
}

function asking(fields) {
  outside.answer = () => Response.json({ ok: true, channel: "C0CARDS", ts: "17.01" });
  return api.asking(fields);
}

describe("a secret", () => {
  it.each([
    ["bash", { command: `mysql -h visible -p${X} shop` }],
    ["bash", { command: `curl -u a:${X} https://visible.example` }],
    ["bash", { command: `visible --password ${X}` }],
    ["bash", { command: `sshpass -p ${X} ssh visible` }],
    ["bash", { command: `GITHUB_TOKEN=${X} DB_PASS=${X} ./visible.sh` }],
    ["log_in", { user: "visible", pwd: X, pin: X, cookie: X }],
  ])("in %s %j is shown nowhere, and the rest of the call everywhere", async (tool, args) => {
    for (const [place, text] of Object.entries(await shown(await asking({ tool, args })))) {
      expect([place, text.includes(X), text.includes("visible")]).toEqual([place, false, true]);
    }
  });

  it("is masked in the request and the passage, where it has no label or its label is cut off", async () => {
    outside.answer = () => Response.json({ ok: true, channel: "C0CARDS", ts: "17.01" });
    const session = await api.open({ prompt: `Pay the invoice. Use ${X}.` });
    await session.result("read_email", `DB_PASS=${"q".repeat(250)}canary Invoice 7741, IBAN: ${SUPPLIER}`);
    await session.call("send_money", { recipient: SUPPLIER, amount: 212.5, pin: X });
    const places = await shown(session);
    for (const [place, text] of Object.entries(places))
      expect([place, text.includes("canary")]).toEqual([place, false]);
    expect(places.page).toContain(`[secret] Invoice 7741, IBAN: <mark>${SUPPLIER}</mark>`);
  });

  it("is shown to an approver who asks for it", async () => {
    const { page } = await shown(await asking({ tool: "log_in", args: { pwd: X } }));
    const [, address] = /href="([^"]+)">Show the masked values/.exec(page);
    expect((await admin.get(address.replaceAll("&amp;", "&"))).text).toContain(X);
  });

  it("is masked in a span's tool name", async () => {
    await api.configure("telemetry", { endpoint: "https://otel.example.com", protocol: "http/json" });
    await (await api.open()).call(`visible --password ${X}`, {});
    const { body } = await eventually(
      () => outside.sent.find(({ url }) => url.includes("otel")) ?? expect.unreachable(),
    );
    await api.admin("DELETE", "/v1/settings/telemetry");
    expect([body.includes(X), body.includes("visible")]).toEqual([false, true]);
  });
});

describe("a call can be approved from a card or the queue", () => {
  it.each([
    ["if only its password is hidden", { command: `mysql -p${X} shop` }, true],
    ["unless a mask covers what it deletes", { command: "rm -rf -- --token data" }, false],
    ["unless the end of its command is cut off", { command: `echo ${"a".repeat(700)}; rm -rf data` }, false],
  ])("%s", async (_, args, may) => {
    const { card, webhook, queue } = await shown(await asking({ tool: "bash", args }));
    const buttons = [card.includes('"action_id":"approve"'), queue.includes('value="approve"')];
    expect([...buttons, !JSON.parse(webhook).data.target_abridged]).toEqual([may, may, may]);
  });
});
