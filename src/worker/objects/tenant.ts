import { DurableObject } from "cloudflare:workers";
import type { PendingQuery } from "../../protocol/approvals.ts";
import type { DeliveryFailure, Settings } from "../../protocol/settings.ts";
import type { Env } from "../env.ts";
import { type Channel, DEFAULT_SETTINGS } from "../stores/settings.ts";
import { checkFormat } from "./format.ts";

const TENANT_FORMAT = 1;
const FAILURES_KEPT = 100;

const SCHEMA = `
  CREATE TABLE policies (name TEXT PRIMARY KEY, version TEXT NOT NULL, source TEXT NOT NULL);
  CREATE TABLE policy_history (name TEXT NOT NULL, version TEXT NOT NULL, saved_at INTEGER NOT NULL);
  CREATE TABLE sessions (id TEXT PRIMARY KEY, life INTEGER NOT NULL, keyed INTEGER NOT NULL,
    opened_at INTEGER NOT NULL, ended_at INTEGER, ending TEXT) WITHOUT ROWID;
  CREATE TABLE pending (id TEXT NOT NULL UNIQUE, session TEXT NOT NULL, expires_at INTEGER NOT NULL, question TEXT NOT NULL);
  CREATE TABLE failures (id TEXT NOT NULL UNIQUE, failure TEXT NOT NULL);`;

interface StoredSettings {
  settings: Settings;
  sealed: Partial<Record<Channel, string>>;
}

/** All that a decision needs from the tenant, fetched in one call and cached. */
export interface TenantConfig extends StoredSettings {
  /** The active version of each saved policy. */
  policies: Map<string, string>;
}

export type Ending = "expired" | "erased";

/** `question` is JSON text, so that the digits in its arguments survive. */
export type PendingRow = { id: string; session: string; expires_at: number; question: string };

/** What a session's outbox tells its tenant. Hearing one twice changes nothing. */
export type SessionNews =
  | { kind: "asked"; row: PendingRow }
  | { kind: "closed"; approval: string }
  | { kind: "ended"; session: string; life: number; ending: Ending };

/** One per tenant, named by its id: whatever must be consistent across sessions. */
export class TenantObject extends DurableObject<Env> {
  private readonly sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const { kv } = ctx.storage;
    const meta = kv.get<{ format: number }>("meta");
    if (meta) {
      checkFormat("tenant", meta.format, TENANT_FORMAT);
    } else {
      this.sql.exec(SCHEMA);
      kv.put("meta", { format: TENANT_FORMAT, tenant: ctx.id.name });
    }
  }

  config(): TenantConfig {
    const rows = this.sql.exec("SELECT name, version FROM policies").raw<[string, string]>();
    return { ...this.storedSettings(), policies: new Map(rows) };
  }

  activatePolicy(name: string, version: string, source: string): void {
    if (this.config().policies.get(name) === version) return;
    this.ctx.storage.transactionSync(() => {
      this.sql.exec("INSERT OR REPLACE INTO policies VALUES (?, ?, ?)", name, version, source);
      this.sql.exec("INSERT INTO policy_history VALUES (?, ?, ?)", name, version, Date.now());
    });
  }

  activeSource(name: string): string {
    return this.sql.exec<{ source: string }>("SELECT source FROM policies WHERE name = ?", name).one().source;
  }

  private storedSettings(): StoredSettings {
    return this.ctx.storage.kv.get<StoredSettings>("settings") ?? { settings: DEFAULT_SETTINGS, sealed: {} };
  }

  setChannel(channel: Channel, shown: Settings[Channel], secrets: string | undefined): void {
    const { settings, sealed } = this.storedSettings();
    this.ctx.storage.kv.put("settings", {
      settings: { ...settings, [channel]: shown },
      sealed: { ...sealed, [channel]: secrets },
    });
  }

  setApprovalSettings(change: Partial<Settings["approvals"]>): void {
    const { settings, sealed } = this.storedSettings();
    const approvals = {
      link_only: change.link_only ?? settings.approvals.link_only,
      share_arguments: change.share_arguments ?? settings.approvals.share_arguments,
    };
    this.ctx.storage.kv.put("settings", { settings: { ...settings, approvals }, sealed });
  }

  /** Does nothing if the webhook has been saved again since `secrets` were read. */
  disableWebhook(secrets: string): void {
    const { settings, sealed } = this.storedSettings();
    if (!settings.webhook || sealed.webhook !== secrets) return;
    this.setChannel("webhook", { ...settings.webhook, disabled: true }, secrets);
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
