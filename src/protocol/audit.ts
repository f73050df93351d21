import { z } from "zod";
import { EFFECTS, RISKS, VERDICTS } from "../engine/types.ts";
import { name } from "./fields.ts";
import { findingSchema, outputActionSchema, provenanceSchema, resultActionSchema } from "./replies.ts";

export const AUDIT_FORMAT = 1;

const actionSchema = z.enum([
  ...VERDICTS,
  ...resultActionSchema.options,
  ...outputActionSchema.exclude(["pass"]).options,
  "approved",
  "denied",
  "dismissed",
]);
const typeSchema = z.enum(["tool_call", "tool_result", "output", "gap", "answer", "dismiss"]);

/** How a person's word reached the guard. `link` means that nobody signed in. */
const viaSchema = z.enum(["api", "page", "link", "slack"]);
export type Via = z.output<typeof viaSchema>;

export const auditRecordSchema = z.object({
  format: z.literal(AUDIT_FORMAT),
  tenant: z.string(),
  session: z.string(),
  life: z.int().describe("How many times the session's key had been reopened. Events count from 0 in each life."),
  event: z.int(),
  at: z.iso.datetime(),
  type: typeSchema,
  policy: z.string(),
  policy_version: z.string().nullable().describe("Null only for a gap left because the policy could not be loaded."),
  rules: z.array(z.string()),
  action: actionSchema.optional(),
  would: actionSchema.optional(),
  tool: z.string().optional(),
  call_id: z.string().optional(),
  effect: z.enum(EFFECTS).optional(),
  repeat: z.literal(true).optional(),
  risk: z.enum(RISKS).optional(),
  findings: z.array(findingSchema).optional(),
  provenance: z.array(provenanceSchema).optional(),
  omitted: z.int().optional().describe("Findings or provenance rows beyond those kept."),
  approval: z.string().optional(),
  trusted: z.literal(true).optional().describe("The approver also trusted the recipient for the session."),
  dismissed: z.int().optional().describe("The event whose findings were dismissed."),
  by: z.string().optional(),
  via: viaSchema.optional(),
  key: z.string().optional().describe("The id of the key that the person used."),
});
export type AuditRecord = z.output<typeof auditRecordSchema>;

const TIME = "must be a date or a time with its zone, such as 2026-05-01 or 2026-05-01T09:30:00Z";
const time = z.union([z.iso.datetime({ offset: true }), z.iso.date()], TIME).transform((text) => Date.parse(text));

export const auditQuerySchema = z.strictObject({
  session: name.optional(),
  type: typeSchema.optional(),
  tool: name.optional(),
  action: actionSchema.optional(),
  would: actionSchema.optional(),
  rule: name.optional(),
  since: time.optional().describe("Inclusive."),
  until: time.optional().describe("Exclusive."),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  cursor: z
    .string()
    .regex(/^\d{1,15}\.[0-9a-f]{64}\.\d{1,9}\.\d{1,9}$/, "must be the `next` of an earlier page")
    .optional(),
});
export type AuditQuery = z.output<typeof auditQuerySchema>;

export const auditPageSchema = z.object({
  records: z.array(auditRecordSchema).describe("Oldest first."),
  next: z.string().nullable().describe("Send this as `cursor` for the next page."),
});
export type AuditPage = z.output<typeof auditPageSchema>;
