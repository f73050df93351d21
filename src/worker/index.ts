import { app } from "./app.ts";
import type { Env } from "./env.ts";
import { runHourly } from "./hourly.ts";

export { SessionObject } from "./objects/session.ts";
export { TenantObject } from "./objects/tenant.ts";

export default {
  fetch: app.fetch,
  scheduled: (_, env) => runHourly(env),
} satisfies ExportedHandler<Env>;
