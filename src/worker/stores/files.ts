import { digest } from "../crypto.ts";
import type { Env } from "../env.ts";
import { isGone, tenantObject } from "./tenants.ts";

const KV_FORMAT = 1;
const DELETED_AT_ONCE = 200;

export type FileKind = "policy" | "lock";

export function versionOf(text: string): string {
  return digest(text).slice(0, 24);
}

function keyOf(tenant: string, kind: FileKind, version: string): string {
  return `${tenant}/${kind}/${version}`;
}

/** Puts a text in KV under its hash, once, and returns that version. Every write to KV goes through here. */
export async function storeFile(env: Env, tenant: string, kind: FileKind, text: string): Promise<string> {
  const version = versionOf(text);
  const key = keyOf(tenant, kind, version);
  const { files } = tenantObject(env, tenant);
  if (await files.reserve(key)) return version;
  await env.POLICIES.put(key, text, { metadata: { format: KV_FORMAT, tenant } });
  try {
    await files.confirm(key);
  } catch (error) {
    if (isGone(error)) await env.POLICIES.delete(key);
    throw error;
  }
  return version;
}

/** Undefined when KV is down, has not caught up, or holds something else. */
export async function readFile(env: Env, tenant: string, kind: FileKind, version: string): Promise<string | undefined> {
  const text = await env.POLICIES.get(keyOf(tenant, kind, version)).catch(() => null);
  return text !== null && versionOf(text) === version ? text : undefined;
}

/** Deletes some of a tenant's files, and returns whether that was all. */
export async function deleteFiles(env: Env, tenant: string): Promise<boolean> {
  const { files } = tenantObject(env, tenant);
  const keys = await files.some(DELETED_AT_ONCE);
  await Promise.all(keys.map((key) => env.POLICIES.delete(key)));
  await files.forget(keys);
  return keys.length < DELETED_AT_ONCE;
}
