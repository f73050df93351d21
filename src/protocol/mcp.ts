import * as z from "zod";
import { EFFECTS } from "../engine/types.ts";
import { CHANGE_KINDS } from "../mcp/drift.ts";
import { SERVER_NAME, SERVER_NAME_RULE } from "../mcp/lock.ts";
import { json, jsonObject, name, optional } from "./fields.ts";

export const serverNameSchema = z.string().regex(SERVER_NAME, SERVER_NAME_RULE);

/** For the OpenAPI document. `readManifests` does the reading, since it takes many more forms. */
export const manifestSchema = z
  .looseObject({
    tools: z.array(jsonObject),
    instructions: z.string().optional(),
    nextCursor: z.string().optional().describe("If present, the manifest is incomplete."),
  })
  .describe("A tools/list result. A bare array, a JSON-RPC envelope, `pages` and `servers` are read too.");

const subject = z.string().nullable().describe("A tool's name, or null for the server's instructions.");

const findingSchema = z.object({
  rule: z.string(),
  path: z.string().describe("A JSON Pointer into the tool's definition, or `/instructions`."),
  start: z.int(),
  end: z.int(),
  passage: z.string(),
  message: z.string(),
  accepted: z.literal(true).optional(),
});

const ofServer = { server: z.string().optional().describe("When the request named its servers.") };

export const mcpScanSchema = z.object({
  clean: z.boolean().describe("Everything was read, and no finding is open."),
  complete: z.boolean(),
  tools: z.array(
    z.object({
      ...ofServer,
      name: z.string(),
      flagged: z.boolean(),
      read_only: z.boolean(),
      effect: z.enum(EFFECTS),
      findings: z.array(findingSchema),
    }),
  ),
  findings: z.array(findingSchema.extend(ofServer)).describe("Those that belong to no tool."),
});

export const savedLockSchema = mcpScanSchema.extend({ server: z.string(), version: z.string() });

const changeSchema = z.object({
  tool: subject,
  kind: z.enum(CHANGE_KINDS),
  path: z.string().describe("A JSON Pointer into the definition. Empty for a whole tool."),
  before: json.optional(),
  after: json.optional(),
});

export const verifiedSchema = z.object({
  ok: z.boolean().describe("The manifest is complete, and is what was pinned."),
  complete: z.boolean(),
  changes: z.array(changeSchema),
});

export const DRIFT_SOURCES = ["verify", "session"] as const;

const driftSchema = z.object({
  seen_at: z.string(),
  tools: z.array(
    z.object({
      tool: subject,
      kind: z.enum(CHANGE_KINDS),
      hash: z.string().describe("What to send to accept exactly this change."),
      source: z.enum(DRIFT_SOURCES),
      changes: z.array(changeSchema),
      findings: z.array(findingSchema),
    }),
  ),
});
export type Drift = z.output<typeof driftSchema>;

const lockSummarySchema = z.object({
  server: z.string(),
  version: z.string().describe("A hash of the lock's text."),
  pinned_at: z.string(),
  tools: z.int(),
  drift: driftSchema.nullable().describe("What verifying and sessions last saw that differs from the lock."),
});
export type LockSummary = z.output<typeof lockSummarySchema>;

export const lockListSchema = z.object({ locks: z.array(lockSummarySchema) });

export const lockDetailSchema = lockSummarySchema.extend({
  pinned: z.array(
    z.object({
      name: z.string(),
      hash: z.string(),
      effect: z.enum(EFFECTS),
      description: z.string().optional(),
      accepted: z.array(z.string()),
      findings: z.array(findingSchema),
    }),
  ),
  instructions: z.object({ text: z.string(), hash: z.string(), findings: z.array(findingSchema) }).optional(),
  lock: jsonObject.describe("The lockfile, as `scan-mcp --verify` reads it."),
});
export type LockDetail = z.output<typeof lockDetailSchema>;

export const acceptanceSchema = z.strictObject({
  tool: name.nullable().describe("Null for the server's instructions."),
  hash: name.describe("That of the drift to accept, or of the pin whose findings to accept."),
  rules: optional(z.array(name).max(64)).describe("The rules whose findings on that definition are accepted."),
});
export type Acceptance = z.output<typeof acceptanceSchema>;
