import { Part } from "./part.ts";

const SCHEMA = "CREATE TABLE IF NOT EXISTS files (key TEXT PRIMARY KEY, stored INTEGER NOT NULL) WITHOUT ROWID";

/** The tenant's keys in KV. KV's own listing lags, so a deletion that went by it would miss the newest. */
export class Files extends Part {
  constructor(storage: DurableObjectStorage) {
    super(storage, SCHEMA);
  }

  /** Returns whether KV holds it already. */
  reserve(key: string): boolean {
    this.refuseIfDeleting();
    this.sql.exec("INSERT OR IGNORE INTO files VALUES (?, 0)", key);
    return this.sql.exec("SELECT stored FROM files WHERE key = ?", key).one().stored === 1;
  }

  confirm(key: string): void {
    this.refuseIfDeleting();
    this.sql.exec("UPDATE files SET stored = 1 WHERE key = ?", key);
  }

  some(limit: number): string[] {
    return [...this.sql.exec<{ key: string }>("SELECT key FROM files LIMIT ?", limit)].map(({ key }) => key);
  }

  forget(keys: string[]): void {
    this.sql.exec("DELETE FROM files WHERE key IN (SELECT value FROM json_each(?))", JSON.stringify(keys));
  }
}
