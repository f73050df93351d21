import type { AuditFilter, AuditPage, AuditQuery, AuditRecord } from "../../protocol/audit.ts";
import { AUDIT_FORMAT } from "../../protocol/audit.ts";
import type { Env } from "../env.ts";
import { ApiError, logFault } from "../errors.ts";
import { checkFormat } from "../objects/format.ts";
import { childOf, rootOf } from "../objects/session/ids.ts";
import { pageOf } from "../paging.ts";
import { DAY } from "../time.ts";
import { migrate } from "./migrations.ts";
import { findSession } from "./sessions.ts";
import { readSettings } from "./settings.ts";
import { tenantObject } from "./tenants.ts";

const PAGE = 1000;
/** D1 runs one query at a time, so deleting goes in small steps, between which other tenants' writes get in. */
const DELETED_AT_ONCE = 5000;
const DELETIONS = 100;

const FILTERS = {
  type: "record ->> '$.type' = ?",
  tool: "record ->> '$.tool' = ?",
  action: "record ->> '$.action' = ?",
  would: "record ->> '$.would' = ?",
  rule: "EXISTS (SELECT 1 FROM json_each(record, '$.rules') WHERE value = ?)",
  policy: "record ->> '$.policy' = ?",
  approval: "record ->> '$.approval' = ?",
  life: "life = ?",
  since: "at >= ?",
  until: "at < ?",
} as const;

/** A record as D1 holds it. `session` is the root's id. */
export type AuditRow = { at: number; session: string; life: number; event: number; record: string };
type Place = [at: number, session: string, life: number, event: number];

function placeOf({ at, session, life, event }: AuditRow): Place {
  return [at, session, life, event];
}

async function readRows(
  db: D1Database,
  tenant: string,
  filter: AuditFilter,
  after: Place | undefined,
  count: number,
): Promise<AuditRow[]> {
  await migrate(db);
  const { session, order } = filter;
  const conditions: [sql: string, ...values: (string | number | undefined)[]][] = [
    ["tenant = ?", tenant],
    ["session = ?", session && rootOf(session)],
    ["record ->> '$.session' = ?", session && childOf(session)],
    ...Object.entries(FILTERS).map(([field, sql]): [string, string | number | undefined] => [
      sql,
      filter[field as keyof typeof FILTERS],
    ]),
  ];
  const [beyond, direction] = order === "newest" ? ["<", "DESC"] : [">", "ASC"];
  // The bound on `at` alone is the one that the session's index can use.
  if (after)
    conditions.push([`at ${beyond}= ? AND (at, session, life, event) ${beyond} (?, ?, ?, ?)`, after[0], ...after]);
  const given = conditions.filter(([, value]) => value !== undefined);
  // Left to itself, SQLite prefers the primary key and reads all of the tenant's records.
  const table = session === undefined ? "audit" : "audit INDEXED BY audit_by_session";
  const sorting = ["at", "session", "life", "event"].map((column) => `${column} ${direction}`);
  const { results } = await db
    .prepare(
      `SELECT at, session, life, event, record FROM ${table} WHERE ${given.map(([sql]) => sql).join(" AND ")}
       ORDER BY ${sorting.join(", ")} LIMIT ?`,
    )
    .bind(...given.flatMap(([, ...values]) => values), count)
    .all<AuditRow>();
  return results;
}

function recordOf(row: AuditRow): AuditRecord {
  let record: AuditRecord;
  try {
    record = JSON.parse(row.record);
  } catch {
    throw new ApiError("conflict", "A record in the trail has been damaged. Run taintline audit verify to find it.");
  }
  checkFormat("audit record", record.format, AUDIT_FORMAT);
  return record;
}

/** Has a session send what it still holds, so that a read which follows is complete. */
export async function catchUp(env: Env, tenant: string, session: string | undefined): Promise<void> {
  if (session) await findSession(env, session)?.flushAudit(tenant).catch(logFault);
}

export async function readAudit(db: D1Database, tenant: string, query: AuditQuery): Promise<AuditPage> {
  const { cursor, limit } = query;
  const after = cursor?.split(".").map((part, index) => (index === 1 ? part : Number(part))) as Place | undefined;
  const found = await readRows(db, tenant, query, after, limit + 1);
  const { rows, next } = pageOf(found, limit, (row) => placeOf(row).join("."));
  return { records: rows.map(recordOf), next };
}

/** Every row that fits the filter, read a page at a time. */
export async function* auditRows(db: D1Database, tenant: string, filter: AuditFilter): AsyncGenerator<AuditRow> {
  let after: Place | undefined;
  do {
    const rows = await readRows(db, tenant, filter, after, PAGE);
    yield* rows;
    const last = rows[PAGE - 1];
    after = last && placeOf(last);
  } while (after);
}

export async function* auditRecords(
  db: D1Database,
  tenant: string,
  filter: AuditFilter = {},
): AsyncGenerator<AuditRecord> {
  for await (const row of auditRows(db, tenant, filter)) yield recordOf(row);
}

const KEYS = { content: "opened_at, session, life, event, part", audit: "at, session, life, event" };

/** Deletes a bounded amount of what is older than a time. True when none is left. */
async function deleteBefore(db: D1Database, tenant: string, time: number): Promise<boolean> {
  await migrate(db);
  let rounds = DELETIONS;
  for (const [table, key] of Object.entries(KEYS)) {
    const statement = `DELETE FROM ${table} WHERE (tenant, ${key}) IN (
      SELECT tenant, ${key} FROM ${table} WHERE tenant = ? AND ${key.split(",")[0]} < ? ORDER BY ${key} LIMIT ?)`;
    for (let deleted = DELETED_AT_ONCE; deleted === DELETED_AT_ONCE; rounds--) {
      if (rounds === 0) return false;
      deleted = (await db.prepare(statement).bind(tenant, time, DELETED_AT_ONCE).run()).meta.changes;
    }
  }
  return true;
}

/** Deletes a tenant's records and content. True when none is left; otherwise call it again. */
export function deleteAudit(db: D1Database, tenant: string): Promise<boolean> {
  return deleteBefore(db, tenant, Number.MAX_SAFE_INTEGER);
}

/** The horizon moves first, so that verification never meets a deletion which it cannot account for. */
export async function applyRetention(env: Env, tenant: string): Promise<boolean> {
  const horizon = Date.now() - (await readSettings(env, tenant)).audit.retention_days * DAY;
  await tenantObject(env, tenant).sessions.advanceHorizon(horizon);
  return deleteBefore(env.DB, tenant, horizon);
}
