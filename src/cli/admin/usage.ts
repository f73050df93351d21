import type { Usage } from "../../protocol/tenants.ts";
import { AdminClient, routeFor } from "./client.ts";
import type { TenantOptions } from "./options.ts";
import { show, table } from "./show.ts";

export async function usage(options: TenantOptions & { month?: string }): Promise<void> {
  const query = { month: options.month };
  const reply = await new AdminClient(options).json<Usage>("GET", routeFor(options.tenant, "/usage"), { query });
  const rows = [...reply.days, { ...reply, day: reply.month }].map((row) => [row.day, row.requests, row.refused]);
  const { requests_per_minute: rate, requests_per_month: quota } = reply.limits;
  show(options, reply, [
    ...table(["DAY", "REQUESTS", "REFUSED"], rows),
    "",
    `Limit a minute: ${rate ?? "none"}. Quota a month: ${quota ?? "none"}.`,
  ]);
}
