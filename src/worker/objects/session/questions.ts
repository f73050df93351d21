import { stringifyJson } from "../../../engine/json.ts";
import type { Session } from "../../../engine/session.ts";
import type { Approval } from "../../../engine/types.ts";
import type { Settings, WebhookEvent } from "../../../protocol/settings.ts";
import { approvalLink } from "../../auth/links.ts";
import { type Audience, approvalJobs, wantsWebhook, webhookJob } from "../../delivery/announce.ts";
import {
  type ApprovalNotice,
  approvalNotice,
  type CallNotice,
  callNotice,
  type Discretion,
} from "../../delivery/notice.ts";
import { type Env, isLocal } from "../../env.ts";
import { isoTime } from "../../time.ts";
import type { SessionNews } from "../tenant/sessions.ts";
import { type Asked, askedOf, questionOf, turnsBefore } from "./evidence.ts";
import type { Meta } from "./meta.ts";
import type { Tables } from "./tables.ts";

/** The longest question that the tenant's list holds in full. */
const LISTED_LENGTH = 16_000;

/**
 * Tells the world what the engine decides about approvals. The engine alone knows an approval's state;
 * this keeps only which ones people still believe to be open. Made for one transaction.
 */
export class Questions {
  private readonly audience: Audience;
  private readonly discretion: Discretion;

  constructor(
    private readonly env: Env,
    private readonly meta: Meta,
    private readonly tables: Tables,
    private readonly engine: () => Session,
    settings: Settings,
  ) {
    this.audience = { tenant: meta.tenant, session: meta.id, settings, local: isLocal(env) };
    this.discretion = { share: settings.approvals.share_arguments, holdsSecret: (text) => engine().holdsSecret(text) };
  }

  /** Announces a call's verdict, if anybody is to hear of it. */
  afterCall(asked: Asked, opened: Approval | undefined, origin: string): void {
    if (opened) {
      this.open(opened, asked, origin);
    } else if (asked.reply.action === "block" && wantsWebhook(this.audience.settings, "call.blocked")) {
      this.tables.outbox.add(webhookJob(this.audience, "call.blocked", this.notice(asked)));
    }
  }

  private open(approval: Approval, asked: Asked, origin: string): void {
    const { id, expires_at } = approval;
    this.tables.open.add({ approval: id, deadline: expires_at, origin });
    const question = {
      id,
      status: "pending",
      expires_at: isoTime(expires_at),
      ...questionOf(this.meta.id, approval, asked),
    };
    const { args, reasons, provenance, ...brief } = question;
    const full = stringifyJson(question);
    const row = {
      id,
      session: this.meta.id,
      expires_at,
      question: full.length <= LISTED_LENGTH ? full : stringifyJson(brief),
    };
    this.announce("approval.requested", approval, { kind: "asked", row }, expires_at, origin);
  }

  /** Announces each open question that has been answered or has lapsed. All lapse when the session ends. */
  closeSettled(now: number, ending = false): void {
    for (const { approval: id, deadline, origin } of this.tables.open.all()) {
      const approval = this.engine().approval(id, now);
      if (approval?.status === "pending" && !ending) continue;
      this.tables.open.remove(id);
      if (!approval) continue;
      const settled: Approval = approval.status === "pending" ? { ...approval, status: "expired" } : approval;
      this.announce("approval.decided", settled, { kind: "closed", approval: id }, deadline, origin);
    }
  }

  private announce(
    event: WebhookEvent,
    approval: Approval,
    news: SessionNews,
    expiresAt: number,
    origin: string,
  ): void {
    const { log, outbox } = this.tables;
    outbox.add({ channel: "tenant", event, approval: approval.id, body: JSON.stringify(news) });
    const { id, tool } = approval;
    const link = (): string => approvalLink(this.env, origin, { tenant: this.meta.tenant, approval: id, expiresAt });
    const notice = (): ApprovalNotice =>
      approvalNotice(approval, this.notice(askedOf(log, approval)), link(), this.discretion);
    for (const job of approvalJobs(this.audience, event, { id, tool, link, notice })) outbox.add(job);
  }

  private notice(asked: Asked): CallNotice {
    return callNotice(asked, turnsBefore(this.tables.log, asked.reply.event).at(-1), this.discretion);
  }
}
