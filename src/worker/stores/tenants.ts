import { BUILT_IN_TENANT } from "../auth/ids.ts";
import type { Env } from "../env.ts";
import { ApiError, unwrap } from "../errors.ts";
import { noTenant } from "../objects/tenant/part.ts";
import type { TenantConfig, TenantParts } from "../objects/tenant.ts";
import { SECOND } from "../time.ts";

const CACHE_MS = 10 * SECOND;
const STALE_MS = 15 * SECOND;
const CACHED_TENANTS = 1000;

// Values and never promises: a promise made for one request must not be awaited by another.
const cache = new Map<string, { config: TenantConfig | undefined; askedAt: number; until: number }>();
let changes = 0;

type Remote<Part> = {
  [Method in keyof Part]: Part[Method] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};
export type RemoteTenant = { [Name in keyof TenantParts]: Remote<TenantParts[Name]> };

/** The parts of a tenant's object. Each `tenantObject(env, id).part.method()` is one call to it. */
export function tenantObject(env: Env, tenant: string): RemoteTenant {
  const part = (name: keyof TenantParts): object =>
    new Proxy(
      {},
      {
        get:
          (_, method: string) =>
          async (...args: unknown[]) =>
            unwrap<unknown>(await env.TENANTS.getByName(tenant).callPart(name, method, args)),
      },
    );
  return new Proxy({} as RemoteTenant, { get: (_, name: keyof TenantParts) => part(name) });
}

/** Undefined for a tenant that has been deleted. Other isolates see a change within fifteen seconds. */
export async function findTenant(env: Env, tenant: string): Promise<TenantConfig | undefined> {
  const now = Date.now();
  const cached = cache.get(tenant);
  if (cached && now < cached.until) return cached.config;
  // One request refreshes a busy tenant, while the others go on with what is here.
  if (cached) cached.until = cached.askedAt + STALE_MS;
  const changesBefore = changes;
  const config = unwrap<TenantConfig | undefined>(await env.TENANTS.getByName(tenant).config());
  if (cache.size >= CACHED_TENANTS) cache.clear();
  // An answer that was under way during a change may be older than the change.
  if (changes === changesBefore) cache.set(tenant, { config, askedAt: now, until: now + CACHE_MS });
  else if (cache.get(tenant) === cached) cache.delete(tenant);
  return config;
}

export async function tenantConfig(env: Env, tenant: string): Promise<TenantConfig> {
  const config = await findTenant(env, tenant);
  if (!config) throw noTenant();
  return config;
}

export async function requireActive(env: Env, tenant: string): Promise<void> {
  if (tenant === BUILT_IN_TENANT) return;
  const { status } = (await tenantConfig(env, tenant)).account;
  if (status === "deleting") throw noTenant();
  if (status === "suspended")
    throw new ApiError("suspended", "This tenant is suspended. Ask whoever runs the service.");
}

/** Makes a change, which this isolate then sees at once. */
export async function changeTenant<Value>(
  env: Env,
  tenant: string,
  change: (object: RemoteTenant) => Promise<Value>,
): Promise<Value> {
  try {
    return await change(tenantObject(env, tenant));
  } finally {
    forgetTenant(tenant);
  }
}

export function forgetTenant(tenant: string): void {
  changes++;
  cache.delete(tenant);
}

/** Whether a call was refused because its tenant has been deleted, or is being. */
export function isGone(error: unknown): boolean {
  return error instanceof ApiError && error.message === noTenant().message;
}
