import type { Env } from "../env.ts";
import type { TenantConfig, TenantObject } from "../objects/tenant.ts";
import { SECOND } from "../time.ts";

const CACHE_MS = 10 * SECOND;
const CACHED_TENANTS = 1000;

// Values and never promises: a promise made for one request must not be awaited by another.
const cache = new Map<string, { config: TenantConfig; until: number }>();
let changes = 0;

export function tenantObject(env: Env, tenant: string): DurableObjectStub<TenantObject> {
  return env.TENANTS.getByName(tenant);
}

/** The tenant's policy pointers and settings. Other isolates see a change within ten seconds. */
export async function tenantConfig(env: Env, tenant: string): Promise<TenantConfig> {
  const cached = cache.get(tenant);
  if (cached && Date.now() < cached.until) return cached.config;
  const changesBefore = changes;
  const config = await tenantObject(env, tenant).config();
  if (cache.size >= CACHED_TENANTS) cache.clear();
  // An answer that was under way during a change may be older than the change.
  if (changes === changesBefore) cache.set(tenant, { config, until: Date.now() + CACHE_MS });
  return config;
}

/** Makes a change, which this isolate then sees at once. */
export async function changeTenant(
  env: Env,
  tenant: string,
  change: (object: DurableObjectStub<TenantObject>) => Promise<void>,
): Promise<void> {
  try {
    await change(tenantObject(env, tenant));
  } finally {
    forgetTenant(tenant);
  }
}

export function forgetTenant(tenant: string): void {
  changes++;
  cache.delete(tenant);
}
