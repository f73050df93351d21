import { Part } from "./part.ts";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS policies (name TEXT PRIMARY KEY, version TEXT NOT NULL, source TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS policy_history (name TEXT NOT NULL, version TEXT NOT NULL, saved_at INTEGER NOT NULL);`;

/** Which version of each saved policy is live. */
export class Policies extends Part {
  constructor(storage: DurableObjectStorage) {
    super(storage, SCHEMA);
  }

  versions(): Map<string, string> {
    return new Map(this.sql.exec("SELECT name, version FROM policies").raw<[string, string]>());
  }

  activate(name: string, version: string, source: string): void {
    if (this.versions().get(name) === version) return;
    this.storage.transactionSync(() => {
      this.sql.exec("INSERT OR REPLACE INTO policies VALUES (?, ?, ?)", name, version, source);
      this.sql.exec("INSERT INTO policy_history VALUES (?, ?, ?)", name, version, Date.now());
    });
  }

  activeSource(name: string): string {
    return this.sql.exec<{ source: string }>("SELECT source FROM policies WHERE name = ?", name).one().source;
  }
}
