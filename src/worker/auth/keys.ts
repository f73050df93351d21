import { digest } from "../crypto.ts";
import type { Env } from "../env.ts";

export const BUILT_IN_TENANT = "default";

export type Role = "agent" | "approver" | "admin";

/** Whom a key stands for. */
export interface Caller {
  tenant: string;
  role: Role;
  /** Names the key in the audit trail without giving it away. */
  keyId: string;
  /** The only policies under which it may open or use a session. Absent means any. */
  policies?: string[];
  /** Runs the service, and so may manage tenants. */
  operator?: true;
}

/** The weakest role first: a value that was given to two variables gets the lesser rights. */
const BUILT_IN_KEYS = [
  ["TAINTLINE_API_KEY", "agent"],
  ["TAINTLINE_APPROVER_KEY", "approver"],
  ["TAINTLINE_ADMIN_KEY", "admin"],
] as const;

export function hasKeys(env: Env): boolean {
  return BUILT_IN_KEYS.some(([variable]) => env[variable]?.trim());
}

export function hashKey(key: string): string {
  return digest(key.trim());
}

/** Keys are found by hash, so that a sign-in cookie can name one, and no comparison touches a key itself. */
export async function findKey(env: Env, hash: string): Promise<Caller | undefined> {
  for (const [variable, role] of BUILT_IN_KEYS) {
    const key = env[variable];
    if (key?.trim() && hashKey(key) === hash) return { tenant: BUILT_IN_TENANT, role, keyId: `built-in ${role} key` };
  }
  return undefined;
}

/** For routes that name a tenant before any key is shown: a made-up name must not create an object. */
export async function tenantExists(_env: Env, tenant: string): Promise<boolean> {
  return tenant === BUILT_IN_TENANT;
}
