import type { KeyInfo, KeyRequest, NewKey } from "../../protocol/keys.ts";
import { newKeyId } from "../auth/ids.ts";
import { hashKey, newKey } from "../auth/keys.ts";
import type { Env } from "../env.ts";
import type { StoredKey } from "../objects/tenant/keys.ts";
import { isoTime, SECOND } from "../time.ts";
import { changeTenant, tenantObject } from "./tenants.ts";

/** A key, and what is stored in its place. */
export function issueKey(env: Env, tenant: string, request: KeyRequest): { key: string; stored: StoredKey } {
  const { role, name, policies, session_type } = request;
  const id = newKeyId(env, tenant);
  const key = newKey(tenant, id);
  const info = { id, role, name, policies, session_type, created_at: isoTime(Date.now()) };
  return { key, stored: { hash: hashKey(key), info } };
}

export function listKeys(env: Env, tenant: string): Promise<KeyInfo[]> {
  return tenantObject(env, tenant).keys.list();
}

export async function createKey(env: Env, tenant: string, request: KeyRequest): Promise<NewKey> {
  const { key, stored } = issueKey(env, tenant, request);
  await changeTenant(env, tenant, (object) => object.keys.add(stored));
  return { ...stored.info, key };
}

/** Issues a key with the same name and rights, and revokes the old one. */
export async function rotateKey(env: Env, tenant: string, id: string, graceSeconds = 0): Promise<NewKey> {
  const { key, stored } = issueKey(env, tenant, await tenantObject(env, tenant).keys.get(id));
  await changeTenant(env, tenant, (object) => object.keys.replace(id, stored, graceSeconds * SECOND));
  return { ...stored.info, key };
}

export function revokeKey(env: Env, tenant: string, id: string): Promise<KeyInfo> {
  return changeTenant(env, tenant, (object) => object.keys.revoke(id, 0));
}
