import * as z from "zod";
import { SESSION_TYPES, VERDICTS } from "../engine/types.ts";
import { GRADES, STATUSES } from "../verify/report.ts";
import { toolsEventSchema } from "./events.ts";
import { jsonObject, optional } from "./fields.ts";
import { policyNameSchema } from "./policies.ts";

export const verifyRequestSchema = z
  .strictObject({
    policy: optional(policyNameSchema).describe("A saved policy or a profile. The tenant's `default` when absent."),
    source: optional(z.string()).describe("The text of a policy, to check it before it is saved."),
    environment: optional(z.string()).describe("The text of an environment file. Derived when absent."),
    tools: optional(toolsEventSchema.shape.tools),
  })
  .refine(({ policy, source }) => policy === undefined || source === undefined, {
    path: ["source"],
    error: "cannot be sent together with policy",
  });

export const verifyReplySchema = z.object({
  status: z.enum(STATUSES),
  states: z.int(),
  generated: z.int(),
  goals: z.array(
    z.object({
      goal: z.string(),
      grade: z.enum(GRADES),
      ok: z.boolean().describe("It holds, given what it may rely on."),
      story: z.array(z.string()).optional().describe("The shortest way to break it."),
      evidence: z.enum(["confirmed", "possible"]).optional(),
      trace: z.array(jsonObject).optional().describe("The story as events that `taintline replay` runs."),
    }),
  ),
  access: z.array(
    z.object({
      session_type: z.enum(SESSION_TYPES),
      role: z.string().optional(),
      subagent: z.boolean(),
      tool: z.string(),
      verdict: z.enum(VERDICTS),
      rule: z.string().optional(),
    }),
  ),
  warnings: z.array(z.string()),
});
