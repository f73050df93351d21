import type { DeliveryFailure } from "../../../protocol/settings.ts";
import { DeliveryError, LANES, type Lane } from "../../delivery/job.ts";
import { postCard, updateCard } from "../../delivery/slack.ts";
import { sendWebhook } from "../../delivery/webhook.ts";
import type { Env } from "../../env.ts";
import { describeError, logFault } from "../../errors.ts";
import { writeAudit } from "../../stores/audit.ts";
import { tenantObject } from "../../stores/tenants.ts";
import { HOUR, isoTime, SECOND } from "../../time.ts";
import type { Meta } from "./meta.ts";
import { DURABLE_LANES, type Outbox, type QueuedJob } from "./outbox.ts";

/** With the back-off below, about 19 hours. */
const MOST_ATTEMPTS = 30;

function backOff(attempts: number): number {
  return Math.min(SECOND * 2 ** attempts, HOUR);
}

/** Carries the outbox's jobs, each at least once, and one at a time in each lane. */
export class Courier {
  private readonly running = new Map<Lane, Promise<void>>();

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
    for (const lane of lanes) {
      const job = this.running.has(lane) ? undefined : this.outbox.dueJob(lane);
      if (job) this.running.set(lane, this.drain(job));
    }
    await Promise.all(lanes.map((lane) => this.running.get(lane)));
  }

  private async drain(first: QueuedJob): Promise<void> {
    try {
      for (let job: QueuedJob | undefined = first; job; job = this.outbox.dueJob(first.channel)) await this.carry(job);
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
      failure = this.fail(
        job,
        error instanceof DeliveryError ? error : new DeliveryError(describeError(error).message),
      );
    }
    if (failure || job.attempts > 0) {
      await tenantObject(this.env, this.owner.tenant).sessions.noteDelivery(job.id, failure).catch(logFault);
    }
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
    else if (channel === "tenant") await tenantObject(env, tenant).sessions.hear(JSON.parse(body));
    else if (channel === "audit") await writeAudit(env.DB, body);
    else console.log(body);
    return undefined;
  }

  private fail(job: QueuedJob, { message: error, advice }: DeliveryError): DeliveryFailure {
    const now = Date.now();
    const attempts = job.attempts + 1;
    const spent = advice.permanent || job.last_chance === 1 || attempts >= MOST_ATTEMPTS;
    const givenUp = spent && !DURABLE_LANES.includes(job.channel);
    const pause = advice.retryAfterMs ?? SECOND;
    const retryAt = now + Math.max(pause, backOff(job.attempts));
    if (givenUp) {
      this.outbox.finish(job, { error });
    } else {
      this.outbox.retry(job, error, retryAt);
      this.outbox.hold(job.channel, now + pause);
    }
    const { id, channel, event } = job;
    const about = { id, session: this.owner.id, approval: job.approval ?? undefined, channel, event };
    return { ...about, attempts, error, at: isoTime(now), retry_at: givenUp ? null : isoTime(retryAt) };
  }
}
