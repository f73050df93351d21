import type { Parcel } from "../objects/session/parcels.ts";
import { migrate } from "./migrations.ts";

export type RecordRow = [at: number, life: number, event: number, record: string];
export type ContentRow = [opened: number, life: number, event: number, part: number, format: number, text: string];

const INSERTS = {
  audit: `INSERT OR IGNORE INTO audit (tenant, session, at, life, event, record)
    SELECT ?, ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)`,
  content: `INSERT OR IGNORE INTO content (tenant, session, opened_at, life, event, part, format, text)
    SELECT ?, ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5 FROM json_each(?)`,
};

/** A row that is there already is left alone. */
export async function writeParcel(db: D1Database, tenant: string, session: string, parcel: Parcel): Promise<void> {
  await migrate(db);
  await db.prepare(INSERTS[parcel.lane]).bind(tenant, session, parcel.rows).run();
}
