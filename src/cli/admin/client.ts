import { parseJson, stringifyJson } from "../../engine/json.ts";
import { errorSchema } from "../../protocol/errors.ts";
import type { ServerOptions } from "./options.ts";

interface Extras {
  /** Text is sent as it is, and anything else as JSON. */
  body?: string | object;
  query?: Record<string, string | number | boolean | undefined>;
}

/** A path in which each value stays one segment: route`/v1/keys/${id}`. */
export function route(fixed: TemplateStringsArray, ...values: string[]): string {
  // A URL drops these even when they are escaped, and the request would reach another route.
  const vanishing = values.find((value) => /^\.{0,2}$/.test(value));
  if (vanishing !== undefined) throw new Error(`"${vanishing}" is not a name or an id.`);
  return String.raw(fixed, ...values.map(encodeURIComponent));
}

/** The path of one of a tenant's own routes, for the key's tenant or, with the operator's key, for `tenant`. */
export function routeFor(tenant: string | undefined, path: string): string {
  return (tenant === undefined ? "/v1" : route`/v1/tenants/${tenant}`) + path;
}

/** Calls a server's API. Every failure is an Error whose message is ready to print. */
export class AdminClient {
  private readonly base: string;
  private readonly key: string | undefined;

  constructor({ url, key }: ServerOptions) {
    const server = URL.canParse(url) ? new URL(url) : undefined;
    if (!server || !/^https?:$/.test(server.protocol) || server.username || server.password) {
      throw new Error("Give the server as a URL with no password, such as https://guard.example.com.");
    }
    this.base = server.origin + server.pathname.replace(/\/$/, "");
    this.key = key?.trim() || undefined;
    // The message of `fetch` for a bad header would quote the key.
    if (/[^ -~]/.test(this.key ?? "")) throw new Error("The key holds a character that no key has. Copy it again.");
  }

  /** A successful response, for a caller that streams it. */
  async send(method: string, path: string, { body, query = {} }: Extras = {}): Promise<Response> {
    const url = new URL(this.base + path);
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
    const response = await fetch(url, {
      method,
      redirect: "manual",
      headers: this.key ? { authorization: `Bearer ${this.key}` } : {},
      body: typeof body === "object" ? stringifyJson(body) : body,
    }).catch((error: Error) => {
      const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
      throw new Error(`Cannot reach ${this.base}: ${message || code}. Start the server, or name it with --url.`);
    });
    if (response.ok) return response;
    const refusal = errorSchema.safeParse(await response.json().catch(() => undefined)).data?.error;
    if (!refusal) throw this.stranger(response);
    const needsKey = refusal.code === "unauthorized" && !this.key;
    throw new Error(needsKey ? "This server needs a key. Set TAINTLINE_ADMIN_KEY, or give --key." : refusal.message);
  }

  async json<Reply>(method: string, path: string, extras?: Extras): Promise<Reply> {
    const response = await this.send(method, path, extras);
    if (!response.headers.get("content-type")?.startsWith("application/json")) throw this.stranger(response);
    return parseJson(await response.text()) as Reply;
  }

  /** The items of every page of a list. */
  async all<Page extends { next: string | null }, Item>(path: string, items: (page: Page) => Item[]): Promise<Item[]> {
    const found: Item[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.json<Page>("GET", path, { query: { cursor } });
      found.push(...items(page));
      cursor = page.next ?? undefined;
    } while (cursor);
    return found;
  }

  private stranger({ status }: Response): Error {
    return new Error(`${this.base} answered ${status}, and not as Taintline does. Check --url.`);
  }
}
