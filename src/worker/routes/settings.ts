import { encodeBase64 } from "hono/utils/encode";
import { z } from "zod";
import { isObject } from "../../engine/json.ts";
import { json } from "../../protocol/fields.ts";
import {
  approvalSettingsSchema,
  deliveryFailuresSchema,
  savedWebhookSchema,
  settingsSchema,
  slackAppSchema,
  slackWebhookSchema,
  WEBHOOK_EVENTS,
  webhookSchema,
} from "../../protocol/settings.ts";
import { validate } from "../../protocol/validate.ts";
import { destinationProblem } from "../delivery/destination.ts";
import { type Env, isLocal } from "../env.ts";
import { ApiError } from "../errors.ts";
import { readJson } from "../http/body.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { type Channel, readSettings, removeChannel, saveChannel } from "../stores/settings.ts";
import { changeTenant, tenantObject } from "../stores/tenants.ts";

function checkDestination(env: Env, field: string, url: string | undefined): void {
  const problem = url === undefined ? undefined : destinationProblem(url, isLocal(env));
  if (problem) throw new ApiError("invalid_request", `"${field}" ${problem}.`, `/${field}`);
}

function newWebhookSecret(): string {
  return `whsec_${encodeBase64(crypto.getRandomValues(new Uint8Array(32)).buffer)}`;
}

function removal(channel: Channel): Endpoint {
  return {
    method: "delete",
    path: `/v1/settings/${channel}`,
    summary: `Remove the ${channel} channel`,
    roles: ["admin"],
    reply: settingsSchema,
    async handle(c, { tenant }) {
      await removeChannel(c.env, tenant, channel);
      return readSettings(c.env, tenant);
    },
  };
}

export const settingsRoutes: Endpoint[] = [
  {
    method: "get",
    path: "/v1/settings",
    summary: "Read the settings, without their secrets",
    roles: ["admin"],
    reply: settingsSchema,
    handle: (c, { tenant }) => readSettings(c.env, tenant),
  },
  {
    method: "put",
    path: "/v1/settings/approvals",
    summary: "Choose who may decide and what messages show. An absent field keeps its value",
    roles: ["admin"],
    body: approvalSettingsSchema,
    reply: settingsSchema,
    async handle(c, { tenant }) {
      const change = await readJson(c, approvalSettingsSchema);
      await changeTenant(c.env, tenant, (object) => object.settings.setApprovalSettings(change));
      return readSettings(c.env, tenant);
    },
  },
  {
    method: "put",
    path: "/v1/settings/slack",
    summary: "Send approvals to Slack, through an incoming webhook or an app",
    roles: ["admin"],
    body: z.union([slackWebhookSchema, slackAppSchema]),
    reply: settingsSchema,
    async handle(c, { tenant }) {
      const body = await readJson(c, json);
      // Choosing the form first lets an error name the field, which a union's cannot.
      if (isObject(body) && ["bot_token", "signing_secret", "approvers"].some((field) => field in body)) {
        const app = validate(slackAppSchema, body);
        checkDestination(c.env, "api_url", app.api_url);
        const { channel, approvers, team } = app;
        await saveChannel(c.env, tenant, "slack", { kind: "app", channel, approvers, team }, app);
      } else {
        const hook = validate(slackWebhookSchema, body);
        checkDestination(c.env, "webhook_url", hook.webhook_url);
        await saveChannel(c.env, tenant, "slack", { kind: "webhook" }, hook);
      }
      return readSettings(c.env, tenant);
    },
  },
  removal("slack"),
  {
    method: "put",
    path: "/v1/settings/webhook",
    summary: "Send events to a URL, signed as Standard Webhooks",
    roles: ["admin"],
    body: webhookSchema,
    reply: savedWebhookSchema,
    async handle(c, { tenant }) {
      const { url, secret: given, events = [...WEBHOOK_EVENTS] } = await readJson(c, webhookSchema);
      checkDestination(c.env, "url", url);
      const secret = given ?? newWebhookSecret();
      await saveChannel(
        c.env,
        tenant,
        "webhook",
        { origin: new URL(url).origin, events, disabled: false },
        { url, secret },
      );
      return { ...(await readSettings(c.env, tenant)), secret: given ? undefined : secret };
    },
  },
  removal("webhook"),
  {
    method: "get",
    path: "/v1/deliveries/failures",
    summary: "List the latest deliveries that have failed and not since succeeded",
    roles: ["admin"],
    reply: deliveryFailuresSchema,
    handle: async (c, { tenant }) => ({ failures: await tenantObject(c.env, tenant).sessions.failures() }),
  },
];
