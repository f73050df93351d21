import type { Env } from "../env.ts";
import { applyRetention } from "./audit.ts";
import { deleteTenant } from "./deletion.ts";
import { findTenant } from "./tenants.ts";

/** Each round is bounded, and so many stay within one invocation's allowance of calls. The next hour does the rest. */
const ROUNDS = 5;

/** One tenant's hourly work: its retention, or what is left of its deletion. */
export async function keepUp(env: Env, tenant: string): Promise<void> {
  const isDeleting = ((await findTenant(env, tenant))?.account.status ?? "deleting") === "deleting";
  for (let round = 0; round < ROUNDS; round++) {
    if (isDeleting ? (await deleteTenant(env, tenant)).status === "deleted" : await applyRetention(env, tenant)) return;
  }
}
