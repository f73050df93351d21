import { z } from "zod";

export const policyNameSchema = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/, "must be 1 to 64 letters, digits, dots, dashes or underscores");

export const policySummarySchema = z.object({
  name: z.string(),
  version: z.string().describe("A hash of the policy's text."),
  built_in: z.boolean().describe("A profile that ships with Taintline, which the tenant has not replaced."),
});
export type PolicySummary = z.output<typeof policySummarySchema>;

export const policyListSchema = z.object({ policies: z.array(policySummarySchema) });

export const storedPolicySchema = policySummarySchema.extend({
  source: z.string().describe("The text as it was saved."),
  policy: z.looseObject({}).describe("The same, with every default filled in."),
});

export const savedPolicySchema = z.object({ name: z.string(), version: z.string(), warnings: z.array(z.string()) });
