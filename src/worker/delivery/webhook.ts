import { Webhook } from "standardwebhooks";
import type { Env } from "../env.ts";
import { channelSecrets } from "../stores/settings.ts";
import { changeTenant, tenantConfig } from "../stores/tenants.ts";
import { SECOND } from "../time.ts";
import { DeliveryError } from "./job.ts";
import { post, retryAfterMs } from "./post.ts";

/** Sends one message as Standard Webhooks describes. Its id stays the same on every attempt. */
export async function sendWebhook(env: Env, tenant: string, id: string, body: string): Promise<void> {
  const { settings, sealed } = await tenantConfig(env, tenant);
  const endpoint = await channelSecrets(env, tenant, "webhook");
  if (!endpoint || settings.webhook?.disabled) {
    throw new DeliveryError("The webhook has been removed or disabled.", { permanent: true });
  }
  const now = new Date();
  const response = await post(env, endpoint.url, body, {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / SECOND)),
    "webhook-signature": new Webhook(endpoint.secret).sign(id, now, body),
  });
  await response.body?.cancel();
  if (response.ok) return;
  if (response.status === 410) {
    await changeTenant(env, tenant, (object) => object.settings.disableWebhook(sealed.webhook ?? ""));
    throw new DeliveryError("The receiver answered 410, so the webhook is disabled.", { permanent: true });
  }
  throw new DeliveryError(`The receiver answered ${response.status}.`, { retryAfterMs: retryAfterMs(response) });
}
