import { ENTRY_FORMAT } from "../../../engine/entries.ts";
import type { SessionEvent } from "../../../engine/types.ts";
import type { Env } from "../../env.ts";
import { ApiError, logFault } from "../../errors.ts";
import { noSession } from "../../stores/sessions.ts";
import { readSettings } from "../../stores/settings.ts";
import { tenantObject } from "../../stores/tenants.ts";
import { SECOND } from "../../time.ts";
import { checkFormat } from "../format.ts";
import type { Ending } from "../tenant/sessions.ts";
import { Courier } from "./courier.ts";
import { LiveSession, type Scene } from "./live.ts";
import { type Meta, SESSION_FORMAT } from "./meta.ts";
import { DURABLE_LANES } from "./outbox.ts";
import { Tables } from "./tables.ts";

/** Setting the alarm costs a row, so it is set this far off and covers every decision made meanwhile. */
const BACKSTOP_MS = 30 * SECOND;

/** Keeps a session from opening to erasure, and keeps its one alarm at the next thing that is due. */
export class Keeper {
  private readonly tables: Tables;
  private meta: Meta | undefined;
  private live: LiveSession | undefined;
  private courier: Courier | undefined;
  private alarmAt = Infinity;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.tables = new Tables(ctx.storage.sql);
    this.meta = ctx.storage.kv.get<Meta>("meta");
    void ctx.blockConcurrencyWhile(async () => {
      this.alarmAt = (await ctx.storage.getAlarm()) ?? Infinity;
    });
  }

  /** The session, if it has not ended. Ask again after every `await`. */
  current(tenant: string): LiveSession | undefined {
    const { meta } = this;
    if (!meta) return undefined;
    if (meta.tenant !== tenant) throw noSession();
    checkFormat("session", meta.format, SESSION_FORMAT);
    if (meta.ending) return undefined;
    checkFormat("session's history", meta.entryFormat, ENTRY_FORMAT);
    this.live ??= new LiveSession(this.ctx.storage, this.env, this.tables, meta);
    return this.live;
  }

  /** The same, but first ends a session whose time is up, since the alarm may be late. */
  async unexpired(tenant: string): Promise<LiveSession | undefined> {
    const live = this.current(tenant);
    if (live && Date.now() >= live.expiresAt) await this.end(live, "expired");
    return this.current(tenant);
  }

  async require(tenant: string): Promise<LiveSession> {
    const live = await this.unexpired(tenant);
    if (live) return live;
    const ending =
      this.meta?.ending ?? (await tenantObject(this.env, tenant).sessions.endingOf(this.ctx.id.toString()));
    if (ending !== "expired") throw noSession();
    throw new ApiError(
      "expired",
      "This session has expired. Open one with the same key, or report a gap in a new one.",
    );
  }

  /** The least life that a session opening here may have. */
  get nextLife(): number {
    return this.meta ? this.meta.life + 1 : 0;
  }

  begin(about: Omit<Meta, "format" | "entryFormat">, events: SessionEvent[], scene: Scene): LiveSession {
    const meta = { format: SESSION_FORMAT, entryFormat: ENTRY_FORMAT, ...about };
    const { storage } = this.ctx;
    this.live = storage.transactionSync(() => {
      this.tables.create();
      storage.kv.put("meta", meta);
      const live = new LiveSession(storage, this.env, this.tables, meta);
      live.record(events, scene);
      return live;
    });
    this.meta = meta;
    return this.live;
  }

  async end(live: LiveSession, ending: Ending): Promise<void> {
    const settings = await readSettings(this.env, live.meta.tenant);
    if (this.live !== live) return;
    this.meta = live.end(ending, settings);
    this.live = undefined;
    this.schedule();
    await this.carrier(this.meta).run(DURABLE_LANES);
    await this.purge();
  }

  /**
   * Call in the same turn as each transaction, so that the alarm is stored with it. It waits only for the tenant's
   * list of approvals, which a caller may read next; messages go out in the background.
   */
  async afterWrite(): Promise<void> {
    if (!this.meta) return;
    const due = this.schedule();
    if (due > Date.now()) return;
    const courier = this.carrier(this.meta);
    courier.run().catch(logFault);
    await courier.run(["tenant"]).catch(logFault);
  }

  /** Brings the trail up to date, as far as D1 allows. */
  async flushAudit(tenant: string): Promise<void> {
    await this.current(tenant)?.trail.flush();
    if (this.meta) await this.carrier(this.meta).run(["audit"]);
  }

  /** Never throws, since the runtime gives up on an alarm after six failures. */
  async onAlarm(): Promise<void> {
    this.alarmAt = Infinity;
    if (!this.meta) return;
    const { tenant } = this.meta;
    try {
      const live = await this.unexpired(tenant);
      if (live && this.tables.open.nextDeadline() <= Date.now()) {
        const settings = await readSettings(this.env, tenant);
        this.current(tenant)?.closeLapsed(settings);
      }
      await Promise.all([live?.trail.flush(), this.meta && this.carrier(this.meta).run()]);
      live?.trail.saveCursor();
      await this.purge();
      if (this.meta) this.schedule();
    } catch (error) {
      logFault(error);
      this.wakeBy(Date.now() + BACKSTOP_MS);
    }
  }

  /** An ended session that owes nothing more leaves no storage at all. */
  private async purge(): Promise<void> {
    if (!this.meta?.ending || !this.carrier(this.meta).idle || this.tables.outbox.nextDue() !== Infinity) return;
    this.meta = undefined;
    this.alarmAt = Infinity;
    await this.ctx.storage.deleteAll();
  }

  private carrier(meta: Meta): Courier {
    this.courier ??= new Courier(this.env, meta, this.tables.outbox, (approval) => this.tables.open.has(approval));
    return this.courier;
  }

  /** Returns when the outbox is next due. */
  private schedule(): number {
    const { live, tables } = this;
    const due = tables.outbox.nextDue();
    const backstop = !live || live.trail.behind ? Date.now() + BACKSTOP_MS : live.expiresAt;
    this.wakeBy(Math.min(due, backstop, live?.expiresAt ?? Infinity, tables.open.nextDeadline()));
    return due;
  }

  private wakeBy(time: number): void {
    if (time >= this.alarmAt) return;
    this.alarmAt = time;
    void this.ctx.storage.setAlarm(Math.ceil(time));
  }
}
