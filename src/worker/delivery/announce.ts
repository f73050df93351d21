import type { Settings, WebhookEvent } from "../../protocol/settings.ts";
import { reveal } from "../text/visible.ts";
import { isoTime } from "../time.ts";
import type { Job } from "./job.ts";
import type { ApprovalNotice, CallNotice } from "./notice.ts";
import { slackCard } from "./slack-card.ts";

const WEBHOOK_FORMAT = 1;

export interface Audience {
  tenant: string;
  session: string;
  settings: Settings;
  /** The server runs in somebody's terminal. */
  local: boolean;
}

export function wantsWebhook({ webhook }: Settings, event: WebhookEvent): boolean {
  return webhook !== null && !webhook.disabled && webhook.events.includes(event);
}

export function webhookJob({ tenant, session }: Audience, event: WebhookEvent, notice: CallNotice): Job {
  const payload = {
    type: event,
    version: WEBHOOK_FORMAT,
    timestamp: isoTime(Date.now()),
    data: { tenant, session, ...notice },
  };
  return { channel: "webhook", event, body: JSON.stringify(payload) };
}

/** The messages that tell people of an approval, or of its end. A notice is costly, so it is made only if wanted. */
export function approvalJobs(audience: Audience, event: WebhookEvent, makeNotice: () => ApprovalNotice): Job[] {
  const { settings } = audience;
  const asking = event === "approval.requested";
  // A card sent through an incoming webhook cannot be changed afterwards.
  const toSlack = asking ? settings.slack !== null : settings.slack?.kind === "app";
  const toWebhook = wantsWebhook(settings, event);
  const toTerminal = asking && audience.local && !toSlack && !toWebhook;
  if (!toSlack && !toWebhook && !toTerminal) return [];

  const notice = makeNotice();
  const jobs: Job[] = [];
  if (toSlack)
    jobs.push({ channel: "slack", event, body: JSON.stringify(slackCard(notice, settings.slack?.kind === "app")) });
  if (toWebhook) jobs.push(webhookJob(audience, event, notice));
  if (toTerminal) {
    jobs.push({
      channel: "terminal",
      event,
      body: `Approval needed for ${reveal(JSON.stringify(notice.tool))}: ${notice.link}`,
    });
  }
  return jobs.map((job) => ({ ...job, approval: notice.id }));
}
