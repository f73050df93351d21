import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { seal, sign, unseal } from "../crypto.ts";
import { ApiError } from "../errors.ts";
import { type AppContext, originOf } from "../http/context.ts";
import { clip } from "../text/visible.ts";
import { DAY, SECOND } from "../time.ts";
import { isKeyless, localCaller, requireRole } from "./caller.ts";
import { type Caller, findKey, hashKey } from "./keys.ts";

const COOKIE = "taintline";
const SIGN_IN_MS = 30 * DAY;

export const NAME_LIMIT = 80;

/** The cookie names its key by hash and is checked against it each time, so changing a key signs everybody out. */
interface Cookie {
  keyHash: string;
  name: string;
  expiresAt: number;
}

export interface Person extends Caller {
  /** What they called themselves at sign-in. */
  name: string;
  /** Forms carry this, which a page on another site cannot know. */
  formToken: string;
  /** They did not sign in, because the server has no keys. */
  keyless?: true;
}

export function cookieOptions(c: AppContext, lifetimeMs: number): CookieOptions {
  return {
    httpOnly: true,
    secure: originOf(c).startsWith("https:"),
    // Strict would drop the cookie whenever a link is followed from Slack.
    sameSite: "Lax",
    path: "/",
    maxAge: lifetimeMs / SECOND,
  };
}

/** Signs in with the form's `key` and `name`. Given a tenant, it takes only that tenant's keys. */
export async function signIn(c: AppContext, form: URLSearchParams, tenant?: string): Promise<void> {
  const keyHash = hashKey(form.get("key") ?? "");
  const caller = await findKey(c.env, keyHash);
  if (!caller || (tenant !== undefined && caller.tenant !== tenant)) {
    throw new ApiError("unauthorized", "That key is not valid.");
  }
  requireRole(caller, ["approver"]);
  const name = clip(form.get("name")?.trim() || caller.keyId, NAME_LIMIT);
  const cookie: Cookie = { keyHash, name, expiresAt: Date.now() + SIGN_IN_MS };
  setCookie(c, COOKIE, await seal(c.env, "sign-in", cookie), cookieOptions(c, SIGN_IN_MS));
}

export function signOut(c: AppContext): void {
  deleteCookie(c, COOKIE, { path: "/" });
}

/** The approver or admin who is signed in, if any. */
export async function signedIn(c: AppContext): Promise<Person | undefined> {
  const sealed = getCookie(c, COOKIE) ?? "";
  const cookie = await unseal<Cookie>(c.env, "sign-in", sealed);
  const caller = cookie && Date.now() < cookie.expiresAt ? await findKey(c.env, cookie.keyHash) : undefined;
  if (!cookie || !caller || caller.role === "agent") return undefined;
  return { ...caller, name: cookie.name, formToken: sign(c.env, "form", sealed) };
}

/** Whoever sits at the machine of a server with no keys. Undefined on any other server. */
export function localPerson(c: AppContext): Person | undefined {
  if (!isKeyless(c.env)) return undefined;
  const caller = localCaller(c.req.raw);
  return { ...caller, name: caller.keyId, formToken: sign(c.env, "form", caller.keyId), keyless: true };
}
