import { auditPageSchema, auditQuerySchema } from "../../protocol/audit.ts";
import { logFault } from "../errors.ts";
import { readQuery } from "../http/body.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { readAudit } from "../stores/audit.ts";
import { findSession } from "../stores/sessions.ts";

export const auditRoutes: Endpoint[] = [
  {
    method: "get",
    path: "/v1/audit",
    summary: "Read the audit trail",
    roles: ["admin"],
    query: auditQuerySchema,
    reply: auditPageSchema,
    async handle(c, { tenant }) {
      const query = readQuery(c, auditQuerySchema);
      if (query.session) await findSession(c.env, query.session)?.flushAudit(tenant).catch(logFault);
      return readAudit(c.env.DB, tenant, query);
    },
  },
];
