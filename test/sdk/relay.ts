import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

export const refusal = (status, code, headers) => (response) =>
  response.writeHead(status, headers).end(JSON.stringify({ error: { code, message: "Not now." } }));

export const OUTAGES = {
  hangs() {},
  "answers 503": refusal(503, "unavailable"),
  "answers 429": refusal(429, "rate_limited", { "retry-after": "3600" }),
  "answers with a page": (response) => response.writeHead(200).end("<html>Sign in to the guest network</html>"),
  "answers other JSON": (response) => response.writeHead(200).end('{"action":"ok"}'),
  "drops the connection": (response) => response.destroy(),
};

/** Stands between a client and the real server. While `fault` is set, it answers in the server's place. */
export async function startRelay(target) {
  const relay = { requests: [], fault: undefined };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await text(request);
    relay.requests.push({ url, headers, body });
    const send = () =>
      fetch(target + url, { method, headers: { authorization: headers.authorization }, body: body || undefined });
    async function forward() {
      const reply = await send();
      response.writeHead(reply.status).end(await reply.text());
    }
    await (relay.fault ? relay.fault(response, { url, send, forward }) : forward());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  servers.push(server);
  relay.url = `http://127.0.0.1:${server.address().port}`;
  return relay;
}

/** Client options for a relay: a short deadline only while it hangs, so that a slow machine fails no healthy step. */
export function through(relay) {
  const short = (init) => (relay.fault === OUTAGES.hangs ? { ...init, signal: AbortSignal.timeout(20) } : init);
  return { url: relay.url, fetch: (url, init) => fetch(url, short(init)), onError() {} };
}
