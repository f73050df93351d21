import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { seal, sign, unseal } from "../crypto.ts";
import { ApiError } from "../errors.ts";
import { type AppContext, originOf } from "../http/context.ts";
import { DAY, SECOND } from "../time.ts";
import { requireRole } from "./caller.ts";
import { type Caller, findKey, hashKey } from "./keys.ts";

const COOKIE = "taintline";
const SIGN_IN_MS = 30 * DAY;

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
}

export async function signIn(c: AppContext, tenant: string, key: string, name: string): Promise<void> {
  const keyHash = hashKey(key);
  const caller = await findKey(c.env, keyHash);
  if (caller?.tenant !== tenant) throw new ApiError("unauthorized", "That key is not valid.");
  requireRole(caller, ["approver"]);
  const cookie: Cookie = { keyHash, name: name || caller.keyId, expiresAt: Date.now() + SIGN_IN_MS };
  setCookie(c, COOKIE, await seal(c.env, "sign-in", cookie), {
    httpOnly: true,
    secure: originOf(c).startsWith("https:"),
    // Strict would drop the cookie whenever a link is followed from Slack.
    sameSite: "Lax",
    path: "/",
    maxAge: SIGN_IN_MS / SECOND,
  });
}

export function signOut(c: AppContext): void {
  deleteCookie(c, COOKIE, { path: "/" });
}

/** The approver or admin of this tenant who is signed in, if any. */
export async function signedIn(c: AppContext, tenant: string): Promise<Person | undefined> {
  const sealed = getCookie(c, COOKIE) ?? "";
  const cookie = await unseal<Cookie>(c.env, "sign-in", sealed);
  const caller = cookie && Date.now() < cookie.expiresAt ? await findKey(c.env, cookie.keyHash) : undefined;
  if (!cookie || caller?.tenant !== tenant || caller.role === "agent") return undefined;
  return { ...caller, name: cookie.name, formToken: sign(c.env, "form", sealed) };
}
