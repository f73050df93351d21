import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import { digest } from "../crypto.ts";
import type { Env } from "../env.ts";

export const BUILT_IN_TENANT = "default";

const STAMP_DIGITS = 8;

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

/**
 * Ids end in a stamp, so that a made-up one is refused with no call and creates no object. A stamp grants nothing.
 * The runtime derives object ids with a key of the namespace's own, which unlike TAINTLINE_SECRET never changes.
 */
function stamp(env: Env, scope: string, body: string): string {
  return digest(env.TENANTS.idFromName(`stamp/${scope}/${body}`).toString()).slice(0, STAMP_DIGITS);
}

function newId(env: Env, scope: string): string {
  const body = randomHex(8);
  return body + stamp(env, scope, body);
}

function isStamped(env: Env, scope: string, id: string): boolean {
  return /^[0-9a-f]{24}$/.test(id) && id.endsWith(stamp(env, scope, id.slice(0, -STAMP_DIGITS)));
}

export function newTenantId(env: Env): string {
  return newId(env, "tenant");
}

/** Whether this deployment ever gave out the id. */
export function isTenantId(env: Env, id: string): boolean {
  return id === BUILT_IN_TENANT || isStamped(env, "tenant", id);
}

export function newKeyId(env: Env, tenant: string): string {
  return newId(env, `key of ${tenant}`);
}

export function isKeyId(env: Env, tenant: string, id: string): boolean {
  return isStamped(env, `key of ${tenant}`, id);
}
