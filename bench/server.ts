import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

export const KEYS = { agent: "agent-key-for-benchmarks", admin: "admin-key-for-benchmarks" };

export interface Server {
  url: string;
  process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built server on loopback, and settles once it answers. */
export async function startServer(data: string, port = 0, env: NodeJS.ProcessEnv = {}): Promise<Server> {
  const child = spawn(process.execPath, ["dist/cli.js", "serve", "--json", "--port", String(port), "--data", data], {
    env: { ...process.env, ...env, TAINTLINE_API_KEY: KEYS.agent, TAINTLINE_ADMIN_KEY: KEYS.admin },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(() => Promise.reject(new Error("The server did not start.")));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  return { url: JSON.parse(line).url, process: child, stop };
}

// The runtime closes a connection after five idle seconds, which would race with the next request on it.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Sends JSON at a fraction of the cost of `fetch`, since the client shares its cores with the server. */
export async function send(
  method: string,
  url: string,
  key: string,
  body?: unknown,
): Promise<{ status: number; answer: string }> {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method, agent, headers }, resolve).on("error", reject).end(JSON.stringify(body));
  });
  return { status: response.statusCode ?? 0, answer: await text(response) };
}

export async function post<Reply>(url: string, body: unknown, key = KEYS.agent): Promise<Reply> {
  // A runtime with no idle moment may leave a request unread until its connection times out.
  const { status, answer } = await send("POST", url, key, body).catch(() => send("POST", url, key, body));
  if (status >= 300) throw new Error(`${status} from ${url}: ${answer}`);
  return JSON.parse(answer);
}
