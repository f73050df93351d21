import type { Limits, NewTenant, Tenant, TenantList, TenantQuery, TenantRequest } from "../../protocol/tenants.ts";
import { BUILT_IN_TENANT, isTenantId, newTenantId } from "../auth/ids.ts";
import type { Role } from "../auth/keys.ts";
import type { Env } from "../env.ts";
import { ApiError } from "../errors.ts";
import { noTenant } from "../objects/tenant/part.ts";
import { pageOf } from "../paging.ts";
import { isoTime } from "../time.ts";
import { issueKey } from "./keys.ts";
import { migrate } from "./migrations.ts";
import { changeTenant, isGone, tenantObject } from "./tenants.ts";

const DEFAULT_LIMITS: Limits = { requests_per_minute: 600_000, requests_per_month: null };

type Listed = Pick<Tenant, "id" | "name" | "created_at">;

/** An id that a caller typed, checked before it names an object. */
export function knownTenant(env: Env, id = ""): string {
  if (!isTenantId(env, id)) throw noTenant();
  return id;
}

export function refuseBuiltIn(id: string, done: string): void {
  if (id === BUILT_IN_TENANT) throw new ApiError("conflict", `The built-in tenant cannot be ${done}.`);
}

/** The row goes in before the object is made and out after it is wiped, so no tenant's data is ever unlisted. */
export async function createTenant(env: Env, { name, limits }: TenantRequest): Promise<NewTenant> {
  const id = newTenantId(env);
  const created_at = isoTime(Date.now());
  const tenant: Tenant = { id, name, status: "active", limits: { ...DEFAULT_LIMITS, ...limits }, created_at };
  const issue = (role: Role): ReturnType<typeof issueKey> => issueKey(env, id, { role });
  const [agent, approver, admin] = [issue("agent"), issue("approver"), issue("admin")];
  await migrate(env.DB);
  await env.DB.prepare("INSERT INTO tenants VALUES (?, ?, ?)").bind(id, name, created_at).run();
  await env.TENANTS.getByName(id).create(tenant, [agent.stored, approver.stored, admin.stored]);
  return { ...tenant, keys: { agent: agent.key, approver: approver.key, admin: admin.key } };
}

/** Returns whether it was listed. */
export async function unlistTenant(env: Env, id: string): Promise<boolean> {
  await migrate(env.DB);
  return (await env.DB.prepare("DELETE FROM tenants WHERE id = ?").bind(id).run()).meta.changes > 0;
}

export function readTenant(env: Env, id: string): Promise<Tenant> {
  return tenantObject(env, knownTenant(env, id)).account.read();
}

/** A row with no object is what is left of a deletion or a creation that was cut short. */
function describe(env: Env, row: Listed): Promise<Tenant> {
  return readTenant(env, row.id).catch((error: unknown) => {
    if (!isGone(error)) throw error;
    return { ...row, status: "deleting", limits: DEFAULT_LIMITS };
  });
}

export async function listedTenants(env: Env, after: string, limit: number): Promise<Listed[]> {
  await migrate(env.DB);
  const query = env.DB.prepare("SELECT * FROM tenants WHERE id > ? ORDER BY id LIMIT ?");
  return (await query.bind(after, limit).all<Listed>()).results;
}

/** The first page also begins with the built-in tenant. */
export async function listTenants(env: Env, { cursor, limit }: TenantQuery): Promise<TenantList> {
  const { rows, next } = pageOf(await listedTenants(env, cursor ?? "", limit + 1), limit, ({ id }) => id);
  const tenants = await Promise.all([
    ...(cursor ? [] : [readTenant(env, BUILT_IN_TENANT)]),
    ...rows.map((row) => describe(env, row)),
  ]);
  return { tenants, next };
}

export function setTenantStatus(env: Env, id: string, status: "active" | "suspended"): Promise<Tenant> {
  if (status === "suspended") refuseBuiltIn(id, "suspended");
  return changeTenant(env, knownTenant(env, id), (object) => object.account.setStatus(status));
}

export function setTenantLimits(env: Env, id: string, change: Partial<Limits>): Promise<Tenant> {
  return changeTenant(env, knownTenant(env, id), (object) => object.account.setLimits(change));
}
