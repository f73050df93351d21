import type { Caller, Role } from "../auth/keys.ts";
import type { Env } from "../env.ts";
import { logFault } from "../errors.ts";
import type { AppContext } from "../http/context.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { isGone, tenantConfig, tenantObject } from "../stores/tenants.ts";
import { SECOND } from "../time.ts";
import { Meter, rateRefusal } from "./meter.ts";
import { charge, type Pace, under } from "./pace.ts";

const REPORT_MS = 10 * SECOND;
const TENANTS_KEPT = 10_000;
/** However low a tenant's rate is set, people can still read and manage it. */
const LEAST_SIDE_RATE = 6000;

/** Refusing these could leave a session looking clean, or a person unable to say no. */
const NEVER_LIMITED = new Set(["/v1/sessions/{id}/gap", "/v1/approvals/{id}/decision", "/v1/approvals/{id}/withdraw"]);

interface Gate {
  meter: Meter;
  /** A time and not a flag, since the request that was to report may have been cancelled. */
  reportBy: number;
  /** The requests that are not counted have a bucket for each role, in this isolate alone. */
  side: Partial<Record<Role, Pace>>;
}

const gates = new Map<string, Gate>();

function gateOf(tenant: string): Gate {
  const known = gates.get(tenant);
  if (known) return known;
  if (gates.size >= TENANTS_KEPT) gates.clear();
  const gate = { meter: new Meter(), reportBy: 0, side: {} };
  gates.set(tenant, gate);
  return gate;
}

/** Never throws. Counts that may not have arrived are dropped, so that nobody is charged twice. */
async function report(env: Env, tenant: string, meter: Meter): Promise<void> {
  try {
    for (const tally of meter.takeTallies()) meter.learn(await tenantObject(env, tenant).usage.add(tally));
  } catch (error) {
    if (!isGone(error)) logFault(error);
  }
}

export function reportUsage(env: Env, tenant: string): Promise<void> {
  return report(env, tenant, gateOf(tenant).meter);
}

/** Counts a request, or refuses it. It waits for no call of its own: counts go out later, in batches. */
export async function admit(c: AppContext, { method, path, roles }: Endpoint, caller: Caller): Promise<void> {
  const isCounted = method === "post" && roles.includes("agent");
  if (NEVER_LIMITED.has(path) || (caller.operator && !isCounted)) return;
  const { env, executionCtx } = c;
  const { tenant, role } = caller;
  const { account, standing } = await tenantConfig(env, tenant);
  const { limits } = account;
  const gate = gateOf(tenant);
  const now = Date.now();

  if (!isCounted) {
    const rate = limits.requests_per_minute && Math.max(limits.requests_per_minute, LEAST_SIDE_RATE);
    const pace = under(rate, gate.side[role]);
    const refusal = rateRefusal(pace, now);
    if (refusal) throw refusal;
    gate.side[role] = charge(pace, 1, now);
    return;
  }

  const refusal = gate.meter.admit(limits, standing, now);
  if (gate.meter.isUrgent(limits)) {
    executionCtx.waitUntil(report(env, tenant, gate.meter));
  } else if (now >= gate.reportBy) {
    gate.reportBy = now + REPORT_MS;
    executionCtx.waitUntil(scheduler.wait(REPORT_MS).then(() => report(env, tenant, gate.meter)));
  }
  if (refusal) throw refusal;
}
