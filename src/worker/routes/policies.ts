import { z } from "zod";
import { policyListSchema, policyNameSchema, savedPolicySchema, storedPolicySchema } from "../../protocol/policies.ts";
import { validate } from "../../protocol/validate.ts";
import { readText } from "../http/body.ts";
import type { AppContext } from "../http/context.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { listPolicies, livePolicy, savePolicy } from "../stores/policies.ts";

function policyName(c: AppContext): string {
  return validate(policyNameSchema, c.req.param("name"), "/name");
}

export const policyRoutes: Endpoint[] = [
  {
    method: "get",
    path: "/v1/policies",
    summary: "List the saved policies and the profiles",
    roles: ["admin"],
    reply: policyListSchema,
    handle: async (c, { tenant }) => ({ policies: await listPolicies(c.env, tenant) }),
  },
  {
    method: "get",
    path: "/v1/policies/{name}",
    summary: "Read a policy",
    roles: ["admin"],
    reply: storedPolicySchema,
    handle: (c, { tenant }) => livePolicy(c.env, tenant, policyName(c)),
  },
  {
    method: "put",
    path: "/v1/policies/{name}",
    summary: "Save a policy. Live sessions follow it",
    roles: ["admin"],
    body: z.string().describe("YAML or JSON."),
    bodyType: "application/yaml",
    reply: savedPolicySchema,
    async handle(c, { tenant }) {
      const source = await readText(c);
      const name = policyName(c);
      return { name, version: await savePolicy(c.env, tenant, name, source), warnings: [] };
    },
  },
];
