import { BUILT_IN_TENANT } from "./auth/ids.ts";
import type { Env } from "./env.ts";
import { listedTenants } from "./stores/directory.ts";
import { isoTime, MINUTE } from "./time.ts";

const PAGE = 100;
/** A tenant is listed before its object is made, and meanwhile looks like the remains of a deletion. */
const CREATION_MS = 10 * MINUTE;

async function* settledTenants(env: Env): AsyncGenerator<string> {
  yield BUILT_IN_TENANT;
  const settledBy = isoTime(Date.now() - CREATION_MS);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const rows = await listedTenants(env, after, PAGE);
    yield* rows.filter(({ created_at }) => created_at < settledBy).map(({ id }) => id);
    after = rows[PAGE - 1]?.id;
  }
}

/** Each tenant's work runs in its own object, with its own allowance of calls, and a failure stops no other's. */
export async function runHourly(env: Env): Promise<void> {
  let failures = 0;
  for await (const tenant of settledTenants(env)) {
    const outcome = await env.TENANTS.getByName(tenant)
      .upkeep(tenant)
      .catch(() => undefined);
    if (!outcome || "error" in outcome) failures++;
  }
  if (failures > 0) throw new Error(`The hourly job failed for ${failures} of the tenants.`);
}
