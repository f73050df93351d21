import type { Entry } from "../../../engine/entries.ts";
import { parseJson, stringifyJson } from "../../../engine/json.ts";
import type { AgentEvent, CallReply, SessionEvent } from "../../../engine/types.ts";
import type { AuditRecord } from "../../../protocol/audit.ts";
import { decodeChunks } from "../../http/body.ts";

/** Three of these and an audit record fit in one row, whose limit is 2 MB. */
const CHUNK_BYTES = 512 * 1024;

// An event is one row. It carries its audit record and the session's new expiry, so neither costs a row of its own.
export const LOG_SCHEMA = `
  CREATE TABLE IF NOT EXISTS log (event INTEGER PRIMARY KEY, type TEXT NOT NULL, at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, audit TEXT, entry BLOB NOT NULL, source BLOB, reply BLOB);
  CREATE TABLE IF NOT EXISTS overflow (event INTEGER NOT NULL, field TEXT NOT NULL, chunk BLOB NOT NULL);
  CREATE INDEX IF NOT EXISTS overflow_by_event ON overflow (event);`;

/** Where the log ends. */
export type Tail = { event: number; at: number; expires_at: number };

export interface LogRow extends Tail {
  type: SessionEvent["type"];
  entry: Entry;
  audit?: AuditRecord;
  /** The event as it was reported, when an approver may need to see it. */
  source?: AgentEvent;
  /** The verdict on a call that opened an approval. */
  reply?: CallReply;
}

type Field = "entry" | "source" | "reply";

/** A session's events in order. Callers hold the transaction. */
export class Log {
  constructor(private readonly sql: SqlStorage) {}

  append({ event, type, at, expires_at, entry, audit, source, reply }: LogRow): void {
    this.sql.exec(
      "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      ...[event, type, at, expires_at],
      audit ? JSON.stringify(audit) : null,
      this.split(event, "entry", JSON.stringify(entry)),
      source ? this.split(event, "source", stringifyJson(source)) : null,
      reply ? this.split(event, "reply", JSON.stringify(reply)) : null,
    );
  }

  /** Stores all but the first chunk, and returns that one. */
  private split(event: number, field: Field, text: string): Uint8Array {
    const bytes = new TextEncoder().encode(text);
    for (let start = CHUNK_BYTES; start < bytes.length; start += CHUNK_BYTES) {
      this.sql.exec("INSERT INTO overflow VALUES (?, ?, ?)", event, field, bytes.slice(start, start + CHUNK_BYTES));
    }
    return bytes.slice(0, CHUNK_BYTES);
  }

  private join(event: number, field: Field, first: ArrayBuffer): string {
    if (first.byteLength < CHUNK_BYTES) return decodeChunks([first]);
    const rest = this.sql.exec("SELECT chunk FROM overflow WHERE event = ? AND field = ? ORDER BY rowid", event, field);
    return decodeChunks([first, ...[...rest.raw<[ArrayBuffer]>()].flat()]);
  }

  /** One at a time, so that restoring never holds the whole log in memory. */
  *entries(): Iterable<Entry> {
    const rows = this.sql.exec("SELECT event, entry FROM log ORDER BY event").raw<[number, ArrayBuffer]>();
    for (const [event, first] of rows) yield JSON.parse(this.join(event, "entry", first));
  }

  private read(event: number, field: Field): string {
    const [row] = this.sql.exec<{ first: ArrayBuffer | null }>(
      `SELECT ${field} AS first FROM log WHERE event = ?`,
      event,
    );
    return row?.first ? this.join(event, field, row.first) : "null";
  }

  entry(event: number): Entry {
    return JSON.parse(this.read(event, "entry"));
  }

  source(event: number): AgentEvent | undefined {
    return (parseJson(this.read(event, "source")) ?? undefined) as AgentEvent | undefined;
  }

  reply(event: number): CallReply {
    return JSON.parse(this.read(event, "reply"));
  }

  /** The numbers of the last few user turns before an event, oldest first. */
  turnsBefore(event: number, count: number): number[] {
    const query = "SELECT event FROM log WHERE type = 'user' AND event < ? ORDER BY event DESC LIMIT ?";
    return [...this.sql.exec(query, event, count).raw<[number]>()].flat().reverse();
  }

  tail(): Tail | undefined {
    return this.sql.exec<Tail>("SELECT event, at, expires_at FROM log ORDER BY event DESC LIMIT 1").toArray()[0];
  }

  /** The next audit records after an event, as a JSON array, and the number of the last one. */
  auditAfter(event: number, count: number): { records: string; last: number } | undefined {
    const query = "SELECT event, audit FROM log WHERE event > ? AND audit IS NOT NULL ORDER BY event LIMIT ?";
    const rows = this.sql.exec<{ event: number; audit: string }>(query, event, count).toArray();
    const last = rows.at(-1);
    return last && { records: `[${rows.map((row) => row.audit).join(",")}]`, last: last.event };
  }

  clear(): void {
    this.sql.exec("DELETE FROM log; DELETE FROM overflow;");
  }
}
