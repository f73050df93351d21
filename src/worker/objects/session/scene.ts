import type { Context, Prepared } from "../../../engine/session/session.ts";
import type { SessionEvent } from "../../../engine/types.ts";
import type { AuditRecord } from "../../../protocol/audit.ts";
import type { Settings } from "../../../protocol/settings.ts";
import type { Env } from "../../env.ts";
import { lockCheck } from "../../stores/locks.ts";
import { type LivePolicy, livePolicy } from "../../stores/policies.ts";
import { tenantConfig } from "../../stores/tenants.ts";

/** Who is calling, and where their request came in. */
export interface Visit {
  tenant: string;
  origin: string;
  /** How a person's answer, withdrawal or dismissal arrived. */
  actor?: Pick<AuditRecord, "via" | "key">;
  /** The only policies that the caller's key may use. */
  policies?: readonly string[];
  /** The only type of session that it may use. */
  sessionType?: "shared";
  traceparent?: string;
}

/** Everything that a decision needs from outside, loaded before its transaction begins. */
export interface Scene extends Pick<Context, "nodes" | "mcp" | "guardHost"> {
  visit: Visit;
  policy: LivePolicy;
  settings: Settings;
  /** The large results among the events, already read. */
  prepared?: ReadonlyMap<SessionEvent, Prepared>;
}

export async function loadScene(env: Env, visit: Visit, policyName: string, servers: string[]): Promise<Scene> {
  const { tenant, origin } = visit;
  const policy = await livePolicy(env, tenant, policyName);
  const { settings, nodes } = await tenantConfig(env, tenant);
  const mcp = await lockCheck(env, tenant, servers);
  return { visit, policy, settings, nodes, mcp, guardHost: origin.slice(origin.indexOf("//") + 2) };
}
