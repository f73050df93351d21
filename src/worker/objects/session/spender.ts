import type { CallEvent, Reply, SessionEvent } from "../../../engine/types.ts";
import type { Env } from "../../env.ts";
import { logFault } from "../../errors.ts";
import { tenantObject } from "../../stores/tenants.ts";
import type { Want } from "../tenant/spending.ts";
import { Budget } from "./budget.ts";
import type { Keeper } from "./keeper.ts";
import type { LiveSession } from "./live.ts";
import type { Scene } from "./scene.ts";

interface Report {
  live: LiveSession;
  child: string | undefined;
  events: SessionEvent[];
  scene: Scene;
}

function callsIn(events: SessionEvent[]): CallEvent[] {
  return events.filter((event) => event.type === "tool_call");
}

/** By tool alone: if the grant is for another call, what was held in vain is given back. */
function mayBeGranted(live: LiveSession, calls: CallEvent[]): boolean {
  const tools = new Set(calls.map(({ tool }) => tool));
  return live.engine
    .approvals(live.now)
    .some(({ status, used, tool }) => status === "approved" && !used && tools.has(tool));
}

/** What a report's calls may add to each of the day's totals. Nothing, unless a daily limit covers one of them. */
export function wantsOf({ live, child, events, scene }: Report): Want[] {
  if (scene.policy.policy.limits.length === 0) return [];
  const context = live.context(scene, child);
  // In a batch, a result may spend a call's id first, so what looks like a free retry now may not be one by then.
  const calls = callsIn(events).map((call) => (events.length > 1 ? { ...call, call_id: undefined } : call));
  const charges = calls.flatMap((call) => live.engine.charges(call, context));
  const granted = charges.length > 0 && mayBeGranted(live, calls);
  const wants = new Map<string, Want>();
  for (const { key, limit, amount } of charges) {
    const want = wants.get(key) ?? { key, limit, least: amount, most: 0 };
    wants.set(key, {
      key,
      limit: Math.max(want.limit, limit),
      least: Math.min(want.least, amount),
      most: want.most + amount,
      granted,
    });
  }
  return [...wants.values()];
}

/** Holds the money with the tenant, then decides. Callers let one of these run at a time in a session. */
export async function recordWithinLimits(env: Env, keeper: Keeper, report: Report): Promise<Reply[]> {
  const { live, child, events, scene } = report;
  const { spending } = tenantObject(env, live.meta.tenant);
  keeper.confirm(live, child);
  // The same call may have been allowed while this one waited, which makes this one a retry.
  const wants = wantsOf(report);
  const ticket = live.tickets.next(child, callsIn(events));
  const budget = wants.length > 0 ? new Budget(wants, await spending.reserve(ticket, wants)) : undefined;
  // Even if the verdict is not stored: a refund that arrived late must not cancel the hold of a retry.
  if (budget) live.tickets.retire(ticket);
  let replies: Reply[];
  try {
    keeper.confirm(live, child);
    replies = live.record(child, events, scene, { budget });
  } catch (error) {
    if (budget) await spending.settle(budget.refund()).catch(logFault);
    throw error;
  }
  await keeper.afterWrite();
  return replies;
}
