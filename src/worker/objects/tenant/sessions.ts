import type { PendingQuery } from "../../../protocol/approvals.ts";
import type { DeliveryFailure } from "../../../protocol/settings.ts";
import { Part } from "./part.ts";

const FAILURES_KEPT = 100;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS sessions (id TEXT PRIMARY KEY, life INTEGER NOT NULL, keyed INTEGER NOT NULL,
    opened_at INTEGER NOT NULL, ended_at INTEGER, ending TEXT) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS pending (id TEXT NOT NULL UNIQUE, session TEXT NOT NULL, expires_at INTEGER NOT NULL, question TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS failures (id TEXT NOT NULL UNIQUE, failure TEXT NOT NULL);`;

export type Ending = "expired" | "erased";

/** `question` is JSON text, so that the digits in its arguments survive. */
export type PendingRow = { id: string; session: string; expires_at: number; question: string };

/** What a session's outbox tells its tenant. Hearing one twice changes nothing. */
export type SessionNews =
  | { kind: "asked"; row: PendingRow }
  | { kind: "closed"; approval: string }
  | { kind: "ended"; session: string; life: number; ending: Ending };

/** The tenant's index of its sessions, their pending approvals and their failed deliveries. */
export class SessionIndex extends Part {
  constructor(storage: DurableObjectStorage) {
    super(storage, SCHEMA);
  }

  /**
   * Lists a session that is opening and returns its life: 0, or more when its key has had a session before.
   * This row outlasts the session's own object, which leaves nothing behind.
   */
  beginSession(id: string, keyed: boolean, lifeAtLeast: number): number {
    const [known] = this.sql.exec<{ next: number }>(
      "SELECT life + (ending IS NOT NULL) AS next FROM sessions WHERE id = ?",
      id,
    );
    const life = Math.max(known?.next ?? 0, lifeAtLeast);
    this.sql.exec("INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?, NULL, NULL)", id, life, +keyed, Date.now());
    return life;
  }

  endingOf(session: string): Ending | undefined {
    const [row] = this.sql.exec<{ ending: Ending | null }>("SELECT ending FROM sessions WHERE id = ?", session);
    return row?.ending ?? undefined;
  }

  hear(news: SessionNews): void {
    if (news.kind === "asked") {
      const { id, session, expires_at, question } = news.row;
      this.sql.exec("INSERT OR IGNORE INTO pending VALUES (?, ?, ?, ?)", id, session, expires_at, question);
    } else if (news.kind === "closed") {
      this.sql.exec("DELETE FROM pending WHERE id = ?", news.approval);
    } else {
      const end = "UPDATE sessions SET ended_at = ?, ending = ? WHERE id = ? AND life = ?";
      this.sql.exec(end, Date.now(), news.ending, news.session, news.life);
    }
  }

  pending({ session, cursor, limit }: PendingQuery): { rows: PendingRow[]; next: string | null } {
    const rows = this.sql
      .exec<PendingRow & { rowid: number }>(
        `SELECT rowid, * FROM pending WHERE expires_at > ?1 AND rowid < ?2 AND (?3 IS NULL OR session = ?3)
         ORDER BY rowid DESC LIMIT ?4`,
        Date.now(),
        cursor ?? Number.MAX_SAFE_INTEGER,
        session ?? null,
        limit + 1,
      )
      .toArray();
    return { rows: rows.slice(0, limit), next: rows.length > limit ? String(rows[limit - 1]?.rowid) : null };
  }

  /** Keeps the latest failure of a delivery, or with none, forgets it. */
  noteDelivery(id: string, failure: DeliveryFailure | undefined): void {
    this.sql.exec("DELETE FROM failures WHERE id = ?", id);
    if (!failure) return;
    this.sql.exec("INSERT INTO failures VALUES (?, ?)", id, JSON.stringify(failure));
    const trim =
      "DELETE FROM failures WHERE rowid IN (SELECT rowid FROM failures ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
    this.sql.exec(trim, FAILURES_KEPT);
  }

  failures(): DeliveryFailure[] {
    const rows = this.sql.exec<{ failure: string }>("SELECT failure FROM failures ORDER BY rowid DESC");
    return rows.toArray().map((row) => JSON.parse(row.failure));
  }
}
