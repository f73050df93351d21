import { ENTRY_FORMAT } from "../../../engine/session/entries.ts";
import type { SessionEvent } from "../../../engine/types.ts";
import type { Env } from "../../env.ts";
import { ApiError, logFault } from "../../errors.ts";
import { inSteps } from "../../pacing.ts";
import { noSession } from "../../stores/sessions.ts";
import { readSettings } from "../../stores/settings.ts";
import { isGone, tenantObject } from "../../stores/tenants.ts";
import { MINUTE, SECOND } from "../../time.ts";
import { checkFormat } from "../format.ts";
import type { Ending, NewLife } from "../tenant/lives.ts";
import type { Head } from "./chain.ts";
import { Courier } from "./courier.ts";
import { Errands } from "./errands.ts";
import { childOf } from "./ids.ts";
import { type Home, LiveSession } from "./live.ts";
import { type Member, type Meta, SESSION_FORMAT } from "./meta.ts";
import { DURABLE_LANES } from "./outbox.ts";
import { firstRecord } from "./parcels.ts";
import { checkRights } from "./rights.ts";
import type { Scene, Visit } from "./scene.ts";
import { Tables } from "./tables.ts";

/**
 * The alarm that sends what a crash kept from D1. Each round of it costs three rows, so it is set this far off and
 * covers every decision made meanwhile.
 */
const BACKSTOP_MS = 5 * MINUTE;
const RETRY_MS = 30 * SECOND;

/** Where a trail ends, as its session knows it, and what of it D1 has yet to take. */
export interface TrailState {
  heads: Map<number, Head>;
  /** By life, the `seq` of the first record that may be missing for that reason. */
  waiting: Map<number, number>;
}

/** Keeps a session from opening to erasure, and keeps its one alarm at the next thing that is due. */
export class Keeper {
  /** Settles when the session has done forgetting. A report that did not wait would do the rest without a pause. */
  upkeep: Promise<void> | undefined;
  private readonly tables: Tables;
  private readonly home: Home;
  private readonly errands: Errands;
  private meta: Meta | undefined;
  private live: LiveSession | undefined;
  private courier: Courier | undefined;
  private alarmAt = Infinity;
  private destroyed = false;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {
    this.tables = new Tables(ctx.storage.sql);
    this.errands = new Errands(env, (meta, batch) => this.sendSpans(meta, batch));
    this.home = {
      storage: ctx.storage,
      env,
      tables: this.tables,
      committed: (live, stored, scene) => scene && this.errands.follow(live, stored, scene),
      trailFailed: () => this.wakeBy(Date.now() + RETRY_MS),
    };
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
    this.live ??= new LiveSession(this.home, meta);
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

  /** The root or child session with this id, if the caller may use it. */
  async enter(visit: Visit, id: string): Promise<{ live: LiveSession; member: Member; child?: string }> {
    const live = await this.require(visit.tenant);
    const child = childOf(id);
    const member = live.members.get(child);
    if (!member) throw noSession();
    checkRights(visit, live, child);
    return { live, member, child };
  }

  /** Call between the last `await` and a transaction. */
  confirm(live: LiveSession, child?: string): void {
    if (this.live !== live || !live.members.get(child)) throw new ApiError("expired", "This session has just ended.");
  }

  /** What a session opening here takes over from one that has ended, of which the tenant may not have heard yet. */
  get nextLife(): Pick<NewLife, "life" | "degraded" | "after"> {
    return this.meta
      ? { life: this.meta.life + 1, degraded: +this.meta.degraded, after: this.meta.ending }
      : { life: 0, degraded: 0 };
  }

  begin(about: Omit<Meta, "format" | "entryFormat">, events: SessionEvent[], scene: Scene): LiveSession {
    if (this.destroyed) throw noSession();
    const meta = { format: SESSION_FORMAT, entryFormat: ENTRY_FORMAT, ...about };
    const { storage } = this.ctx;
    this.live = storage.transactionSync(() => {
      this.tables.create();
      storage.kv.put("meta", meta);
      const live = new LiveSession(this.home, meta);
      live.record(undefined, events, scene);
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
    this.errands.run(live.trail.close());
    this.schedule();
    await this.carrier(this.meta).run(DURABLE_LANES);
    await this.purge();
  }

  /** Drops everything, what is owed included. Once this settles, nothing of the session is written anywhere. */
  async destroy(tenant: string): Promise<void> {
    if (this.meta && this.meta.tenant !== tenant) throw noSession();
    const { live, courier } = this;
    live?.release();
    this.destroyed = true;
    this.meta = undefined;
    this.live = undefined;
    await Promise.allSettled([live?.trail.close(), courier?.stop(), this.errands.stop()]);
    await this.ctx.storage.deleteAll();
  }

  /**
   * Call in the same turn as each transaction, so that the alarm is stored with it. It waits only for what the tenant
   * must hear, which a caller may read next; messages go out in the background.
   */
  async afterWrite(): Promise<void> {
    if (!this.meta) return;
    this.startUpkeep();
    const due = this.schedule();
    if (due > Date.now()) return;
    const courier = this.carrier(this.meta);
    courier.run().catch(logFault);
    await courier.run(["tenant"]).catch(logFault);
  }

  /** The reply need not wait for it. If it fails, the log is whole, and the next event tries again. */
  private startUpkeep(): void {
    const { live } = this;
    if (this.upkeep || !live?.needsUpkeep) return;
    this.upkeep = inSteps(live.upkeep())
      .then(() => void (this.live && this.schedule()))
      .catch((error: unknown) => {
        live.release();
        logFault(error);
      })
      .finally(() => {
        this.upkeep = undefined;
      });
  }

  /** Brings the trail up to date, as far as D1 allows. */
  async flushAudit(tenant: string): Promise<TrailState> {
    const live = this.current(tenant);
    // Taken first, so that decisions made meanwhile do not make a busy session look behind.
    const head = live?.head ?? this.meta?.head;
    const state: TrailState = { heads: new Map(this.meta && head ? [[this.meta.life, head]] : []), waiting: new Map() };
    await live?.trail.flush();
    if (this.meta) await this.carrier(this.meta).run(["audit", "content"]);
    const unsent = live && live === this.live ? [this.tables.log.recordAfter(live.trail.cursor)] : [];
    for (const rows of this.meta ? this.tables.outbox.bodies("audit") : []) unsent.push(firstRecord(rows));
    for (const { life, seq } of unsent.filter((record) => record !== undefined)) {
      state.waiting.set(life, Math.min(seq, state.waiting.get(life) ?? seq));
    }
    return state;
  }

  /** Once this settles, no more of the session's content reaches D1. */
  async stopRecording(tenant: string): Promise<void> {
    const live = this.current(tenant);
    if (!this.meta) return;
    this.ctx.storage.kv.put("meta", Object.assign(this.meta, { recorded: false }));
    this.tables.outbox.drop("content");
    await Promise.all([live?.trail.flush(), this.carrier(this.meta).run(["content"]), this.errands.settled()]);
  }

  /** The runtime gives up on an alarm after six failures, so this throws only if it cannot set the next one. */
  async onAlarm(): Promise<void> {
    this.alarmAt = Infinity;
    if (!this.meta) return;
    const { tenant } = this.meta;
    try {
      const settings = await readSettings(this.env, tenant);
      const live = await this.unexpired(tenant);
      if (live && this.tables.open.nextDeadline() <= Date.now()) live.closeLapsed(settings);
      await Promise.all([live?.trail.flush(), this.meta && this.carrier(this.meta).run()]);
      live?.trail.saveCursor();
      await this.purge();
      if (this.meta) this.schedule();
    } catch (error) {
      if (isGone(error)) return this.destroy(tenant);
      logFault(error);
      this.wakeBy(Date.now() + RETRY_MS);
    }
  }

  /** An ended session that owes nothing more leaves no storage at all. */
  private async purge(): Promise<void> {
    if (!this.meta?.ending || !this.carrier(this.meta).idle || this.tables.outbox.nextDue() !== Infinity) return;
    this.meta = undefined;
    this.alarmAt = Infinity;
    await this.ctx.storage.deleteAll();
  }

  private async sendSpans(meta: Meta, body: string): Promise<void> {
    await this.carrier(meta).express({ channel: "telemetry", event: "spans", body }, () => this.live !== undefined);
    if (this.live) this.schedule();
  }

  private carrier(meta: Meta): Courier {
    this.courier ??= new Courier(this.env, meta, this.tables.outbox, (approval) => this.tables.open.has(approval));
    return this.courier;
  }

  /** Returns when the outbox is next due. */
  private schedule(): number {
    const { live, tables } = this;
    const due = tables.outbox.nextDue();
    const backstop = live ? (live.trail.behind ? BACKSTOP_MS : Infinity) : RETRY_MS;
    this.wakeBy(Math.min(due, Date.now() + backstop, live?.expiresAt ?? Infinity, tables.open.nextDeadline()));
    return due;
  }

  private wakeBy(time: number): void {
    if (time >= this.alarmAt || this.destroyed) return;
    void this.ctx.storage.setAlarm(Math.ceil(time));
    this.alarmAt = time;
  }
}
