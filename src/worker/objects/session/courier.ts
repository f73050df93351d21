import type { DeliveryFailure } from "../../../protocol/settings.ts";
import { DeliveryError, type Job, LANES, type Lane } from "../../delivery/job.ts";
import { postCard, updateCard } from "../../delivery/slack.ts";
import { sendWebhook } from "../../delivery/webhook.ts";
import type { Env } from "../../env.ts";
import { describeError, logFault } from "../../errors.ts";
import { writeParcel } from "../../stores/audit-writes.ts";
import { tenantObject } from "../../stores/tenants.ts";
import { HOUR, isoTime, SECOND } from "../../time.ts";
import type { Meta } from "./meta.ts";
import { DURABLE_LANES, newJobId, type Outbox, type QueuedJob, type TenantNews } from "./outbox.ts";

/** With the back-off below, about 19 hours. */
const MOST_ATTEMPTS = 30;
/** About four minutes. Spans are many, and the audit trail holds all that they say. */
const MOST_SPAN_ATTEMPTS = 9;

/** Loaded at first use, so that a Worker whose tenants send no spans starts without OpenTelemetry. */
const loadOtlp = (): Promise<typeof import("../../delivery/otlp.ts")> => import("../../delivery/otlp.ts");

function asDeliveryError(error: unknown): DeliveryError {
  return error instanceof DeliveryError ? error : new DeliveryError(describeError(error).message);
}

function backOff(attempts: number): number {
  return Math.min(SECOND * 2 ** attempts, HOUR);
}

/** Carries the outbox's jobs, each at least once, and one at a time in each lane. */
export class Courier {
  private readonly running = new Map<Lane, Promise<void>>();
  private stopped = false;

  constructor(
    private readonly env: Env,
    private readonly owner: Pick<Meta, "tenant" | "id">,
    private readonly outbox: Outbox,
    private readonly isOpen: (approval: string) => boolean,
  ) {}

  get idle(): boolean {
    return this.running.size === 0;
  }

  /** Settles once nothing in these lanes is due. A job that fails is left for later. */
  async run(lanes: readonly Lane[] = LANES): Promise<void> {
    await Promise.all(lanes.map((lane) => this.runLane(lane)));
  }

  /** Sends a job that was never stored. If that fails it joins the outbox, provided that there still `isRoom`. */
  async express(job: Job, isRoom: () => boolean): Promise<void> {
    const queued = { ...job, id: newJobId(), approval: null, attempts: 0, last_chance: 0 };
    try {
      await this.send(queued);
    } catch (thrown) {
      const error = asDeliveryError(thrown);
      const kept = isRoom() && !error.advice.permanent;
      if (kept) this.outbox.add(job, queued.id);
      await this.note(queued, kept ? this.fail(queued, error) : this.failureOf(queued, error.message, Date.now()));
    }
  }

  /** Takes up no more jobs, and settles once those under way have. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.allSettled(this.running.values());
  }

  private async runLane(lane: Lane): Promise<void> {
    const job = this.running.has(lane) ? undefined : this.nextJob(lane);
    if (job) this.running.set(lane, this.drain(job));
    await this.running.get(lane);
  }

  private nextJob(lane: Lane): QueuedJob | undefined {
    return this.stopped ? undefined : this.outbox.dueJob(lane);
  }

  private async drain(first: QueuedJob): Promise<void> {
    try {
      for (let job: QueuedJob | undefined = first; job; job = this.nextJob(first.channel)) await this.carry(job);
    } finally {
      this.running.delete(first.channel);
    }
  }

  private async carry(job: QueuedJob): Promise<void> {
    let failure: DeliveryFailure | undefined;
    try {
      if (this.isMoot(job)) this.outbox.remove(job);
      else this.outbox.finish(job, { receipt: await this.send(job) });
    } catch (error) {
      failure = this.fail(job, asDeliveryError(error));
    }
    if (failure || job.attempts > 0) await this.note(job, failure);
  }

  private note({ id }: QueuedJob, failure: DeliveryFailure | undefined): Promise<void> {
    return tenantObject(this.env, this.owner.tenant).sessions.noteDelivery(id, failure).catch(logFault);
  }

  /** Nobody should be asked a question that is closed. A webhook's receiver still gets the whole story. */
  private isMoot({ channel, event, approval }: QueuedJob): boolean {
    return event === "approval.requested" && channel !== "webhook" && approval !== null && !this.isOpen(approval);
  }

  private async send({ id, channel, event, approval, body }: QueuedJob): Promise<string | undefined> {
    const { env } = this;
    const { tenant } = this.owner;
    if (channel === "slack" && event === "approval.requested") return postCard(env, tenant, body);
    if (channel === "slack") await updateCard(env, tenant, body, this.outbox.receipt(channel, approval));
    else if (channel === "webhook") await sendWebhook(env, tenant, id, body);
    else if (channel === "telemetry") await (await loadOtlp()).sendSpans(env, tenant, body);
    else if (channel === "tenant") await this.tell(JSON.parse(body));
    else if (channel === "terminal") console.log(body);
    else await writeParcel(env.DB, tenant, this.owner.id, { lane: channel, rows: body });
    return undefined;
  }

  private tell(news: TenantNews): Promise<void> {
    const { sessions, spending } = tenantObject(this.env, this.owner.tenant);
    return news.kind === "spent" ? spending.settle(news) : sessions.hear(news);
  }

  private fail(job: QueuedJob, { message: error, advice }: DeliveryError): DeliveryFailure {
    const now = Date.now();
    const most = job.channel === "telemetry" ? MOST_SPAN_ATTEMPTS : MOST_ATTEMPTS;
    const spent = advice.permanent || job.last_chance === 1 || job.attempts + 1 >= most;
    if (spent && !DURABLE_LANES.includes(job.channel)) {
      this.outbox.finish(job, { error });
      return this.failureOf(job, error, now);
    }
    const pause = advice.retryAfterMs ?? SECOND;
    const retryAt = now + Math.max(pause, backOff(job.attempts));
    this.outbox.retry(job, error, retryAt);
    this.outbox.hold(job.channel, now + pause);
    return this.failureOf(job, error, now, retryAt);
  }

  private failureOf(job: QueuedJob, error: string, now: number, retryAt?: number): DeliveryFailure {
    const { id, channel, event } = job;
    const about = { id, session: this.owner.id, approval: job.approval ?? undefined, channel, event };
    const times = { at: isoTime(now), retry_at: retryAt === undefined ? null : isoTime(retryAt) };
    return { ...about, attempts: job.attempts + 1, error, ...times };
  }
}
