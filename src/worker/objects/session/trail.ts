import { logFault } from "../../errors.ts";
import { AUDIT_BATCH, writeAudit } from "../../stores/audit.ts";
import { SECOND } from "../../time.ts";
import type { Tables } from "./tables.ts";

const GATHER_MS = SECOND;
const CURSOR = "audited";

/**
 * Moves audit records from the log to D1. Its cursor lives in memory and is saved only now and then:
 * losing it costs a repeat, which D1 ignores, while saving it each time would cost a row for each decision.
 */
export class Trail {
  private cursor: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    private readonly db: D1Database,
    private readonly kv: SyncKvStorage,
    private readonly tables: Tables,
  ) {
    this.cursor = kv.get<number>(CURSOR) ?? -1;
  }

  get behind(): boolean {
    return this.tables.log.auditAfter(this.cursor, 1) !== undefined;
  }

  flushSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.flush();
    }, GATHER_MS);
  }

  /** Never throws: what D1 does not take stays in the log for the alarm. */
  async flush(): Promise<void> {
    try {
      while (!this.closed) {
        const batch = this.tables.log.auditAfter(this.cursor, AUDIT_BATCH);
        if (!batch) return;
        await writeAudit(this.db, batch.records);
        this.cursor = Math.max(this.cursor, batch.last);
      }
    } catch (error) {
      logFault(error);
    }
  }

  saveCursor(): void {
    if (!this.closed && this.cursor !== (this.kv.get(CURSOR) ?? -1)) this.kv.put(CURSOR, this.cursor);
  }

  /** Hands what is left to the outbox, so that the log can be erased whether or not D1 is up. */
  handOver(): void {
    const { log, outbox } = this.tables;
    for (let batch = log.auditAfter(this.cursor, AUDIT_BATCH); batch; batch = log.auditAfter(batch.last, AUDIT_BATCH)) {
      outbox.add({ channel: "audit", event: "session.ended", body: batch.records });
    }
    this.kv.delete(CURSOR);
  }

  close(): void {
    this.closed = true;
  }
}
