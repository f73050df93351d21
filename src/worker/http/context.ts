import type { Context } from "hono";
import type { Env } from "../env.ts";
import type { Visit } from "../objects/session.ts";

export interface AppEnv {
  Bindings: Env;
}

export type AppContext = Context<AppEnv>;

export function originOf(c: AppContext): string {
  return new URL(c.req.url).origin;
}

export function visitOf(c: AppContext, tenant: string, actor?: Visit["actor"]): Visit {
  return { tenant, origin: originOf(c), actor };
}
