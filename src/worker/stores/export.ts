import { stringifyJson } from "../../engine/json.ts";
import type { Tenant } from "../../protocol/tenants.ts";
import type { Env } from "../env.ts";
import { ApiError, describeError } from "../errors.ts";
import { download } from "../http/download.ts";
import { reportUsage } from "../limits/gate.ts";
import { auditRecords } from "./audit.ts";
import { readTenant } from "./directory.ts";
import { listKeys } from "./keys.ts";
import { listLocks, readLock } from "./locks.ts";
import { listNodes } from "./nodes.ts";
import { policySource, policyVersions } from "./policy-history.ts";
import { recordedEvents } from "./recordings.ts";
import { readSettings } from "./settings.ts";
import { tenantObject } from "./tenants.ts";

const EXPORT_FORMAT = 1;

type Line = [type: string, data: object];

async function* policyLines(env: Env, tenant: string): AsyncGenerator<Line> {
  for (const name of await tenantObject(env, tenant).policies.names()) {
    const { versions } = await policyVersions(env, tenant, name, { limit: Number.MAX_SAFE_INTEGER - 1 });
    for (const saving of versions.reverse()) {
      yield ["policy", { name, ...saving, source: await policySource(env, tenant, name, saving.version) }];
    }
  }
}

async function* linesOf(env: Env, tenant: Tenant): AsyncGenerator<Line> {
  const { id } = tenant;
  yield ["tenant", { format: EXPORT_FORMAT, ...tenant }];
  yield ["settings", await readSettings(env, id)];
  for (const key of await listKeys(env, id)) yield ["key", key];
  await reportUsage(env, id);
  for (const day of await tenantObject(env, id).usage.days()) yield ["usage", day];
  yield* policyLines(env, id);
  for (const { server } of await listLocks(env, id)) yield ["lock", await readLock(env, id, server)];
  for (const node of await listNodes(env, id)) yield ["node", node];
  for await (const record of auditRecords(env.DB, id)) yield ["audit", record];
  for await (const event of recordedEvents(env, id)) yield ["content", event];
}

/** The status has been sent by the time that a fault can come, so only the last line tells a whole export. */
async function* textOf(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  const written = (type: string, data: object): string => `${stringifyJson({ type, data })}\n`;
  let count = 0;
  try {
    for await (const [type, data] of lines) {
      yield written(type, data);
      count++;
    }
    yield written("end", { lines: count });
  } catch (error) {
    yield written("error", describeError(error));
  }
}

/** All that a tenant has stored, but its secrets and its live sessions' working state. */
export async function exportTenant(env: Env, id: string): Promise<Response> {
  const tenant = await readTenant(env, id);
  if (tenant.status === "deleting") throw new ApiError("conflict", "This tenant is being deleted.");
  return download(`tenant-${id}.jsonl`, "application/jsonl", textOf(linesOf(env, tenant)));
}
