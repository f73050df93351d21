import { z } from "zod";
import { laterEventSchema, openEventSchema } from "./events.ts";
import { name, optional } from "./fields.ts";
import { policyNameSchema } from "./policies.ts";

export const BATCH_LIMIT = 1000;

/** A caller who sends one of these counts on a restriction, so ignoring it would be worse than refusing. */
const unsupported = optional(z.custom<never>(() => false, "is not supported by this version").meta({ type: "null" }));

export const openRequestSchema = openEventSchema.omit({ type: true }).extend({
  policy: optional(policyNameSchema).describe("A saved policy or a profile. The tenant's `default` when absent."),
  key: optional(name).describe("The caller's conversation id. Within a tenant, the same key gives the same session."),
  parent: unsupported,
  role: unsupported,
  mcp_servers: unsupported,
});
export type OpenRequest = z.output<typeof openRequestSchema>;

export const openReplySchema = z.object({
  id: z.string(),
  expires_at: z.iso.datetime().describe("When the session lapses if nothing more is reported."),
  policy: z.string(),
  policy_version: z.string(),
  resumed: z.literal(true).optional().describe("The key named a live session."),
  reopened: z.literal(true).optional().describe("The key named a session that had ended, so this one has a gap."),
});
export type OpenReply = z.output<typeof openReplySchema>;

export const sessionStateSchema = z.looseObject({
  id: z.string(),
  created_at: z.iso.datetime(),
  expires_at: z.iso.datetime(),
  policy: z.string(),
});

export const batchSchema = z.strictObject({ events: z.array(laterEventSchema).max(BATCH_LIMIT) });

export const dismissalSchema = z.strictObject({
  event: z.int().min(0).describe("The `event` number in the reply to the result that was wrongly flagged."),
  by: optional(name),
  reason: optional(z.string().max(2000)),
});

export const scanRequestSchema = z.strictObject({ text: z.string() });
