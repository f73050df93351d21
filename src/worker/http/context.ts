import type { Context } from "hono";
import type { Caller } from "../auth/keys.ts";
import type { Env } from "../env.ts";
import type { Visit } from "../objects/session.ts";

const TRACEPARENT_LIMIT = 200;

export interface AppEnv {
  Bindings: Env;
}

export type AppContext = Context<AppEnv>;

export function originOf(c: AppContext): string {
  return new URL(c.req.url).origin;
}

export function visitOf(c: AppContext, tenant: string, actor?: Visit["actor"]): Visit {
  return { tenant, origin: originOf(c), actor, traceparent: c.req.header("traceparent")?.slice(0, TRACEPARENT_LIMIT) };
}

/** The same, with the limits of the caller's key. */
export function visitBy(c: AppContext, caller: Caller, actor?: Visit["actor"]): Visit {
  return { ...visitOf(c, caller.tenant, actor), policies: caller.policies, sessionType: caller.sessionType };
}
