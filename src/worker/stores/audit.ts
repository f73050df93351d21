import type { AuditPage, AuditQuery, AuditRecord } from "../../protocol/audit.ts";
import { migrate } from "./migrations.ts";

/** Records for one write. Each is small and capped, so a batch stays far below D1's 2 MB. */
export const AUDIT_BATCH = 32;

const INSERT = `INSERT OR IGNORE INTO audit (tenant, at, session, life, event, record)
  SELECT value ->> '$.tenant', CAST(round(unixepoch(value ->> '$.at', 'subsec') * 1000) AS INTEGER),
    value ->> '$.session', value ->> '$.life', value ->> '$.event', value
  FROM json_each(?)`;

/** Stores a JSON array of records. One that is there already is left alone. */
export async function writeAudit(db: D1Database, records: string): Promise<void> {
  await migrate(db);
  await db.prepare(INSERT).bind(records).run();
}

const FILTERS = {
  session: "session = ?",
  type: "record ->> '$.type' = ?",
  tool: "record ->> '$.tool' = ?",
  action: "record ->> '$.action' = ?",
  would: "record ->> '$.would' = ?",
  rule: "EXISTS (SELECT 1 FROM json_each(record, '$.rules') WHERE value = ?)",
  since: "at >= ?",
  until: "at < ?",
} as const;

export async function readAudit(db: D1Database, tenant: string, query: AuditQuery): Promise<AuditPage> {
  await migrate(db);
  const conditions = ["tenant = ?"];
  const values: (string | number)[] = [tenant];
  for (const [field, condition] of Object.entries(FILTERS)) {
    const value = query[field as keyof typeof FILTERS];
    if (value === undefined) continue;
    conditions.push(condition);
    values.push(value);
  }
  if (query.cursor) {
    const [at, session = "", life, event] = query.cursor.split(".");
    conditions.push("(at, session, life, event) > (?, ?, ?, ?)");
    values.push(Number(at), session, Number(life), Number(event));
  }
  // Left to itself, SQLite prefers the primary key and reads all of the tenant's records.
  const table = query.session === undefined ? "audit" : "audit INDEXED BY audit_by_session";
  const { results } = await db
    .prepare(`SELECT record FROM ${table} WHERE ${conditions.join(" AND ")} ORDER BY at, session, life, event LIMIT ?`)
    .bind(...values, query.limit + 1)
    .all<{ record: string }>();
  const records = results.slice(0, query.limit).map(({ record }): AuditRecord => JSON.parse(record));
  const last = results.length > query.limit ? records.at(-1) : undefined;
  return { records, next: last ? [Date.parse(last.at), last.session, last.life, last.event].join(".") : null };
}
