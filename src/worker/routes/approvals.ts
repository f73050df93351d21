import { type JsonObject, parseJson } from "../../engine/json.ts";
import {
  approvalReplySchema,
  approvalSchema,
  decisionSchema,
  LONGEST_WAIT_SECONDS,
  pendingListSchema,
  pendingQuerySchema,
  waitQuerySchema,
} from "../../protocol/approvals.ts";
import { approvalLink } from "../auth/links.ts";
import { unwrap } from "../errors.ts";
import { readJson, readQuery } from "../http/body.ts";
import { originOf, visitOf } from "../http/context.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { answerApproval, sessionOfApproval } from "../stores/sessions.ts";
import { tenantObject } from "../stores/tenants.ts";
import { SECOND } from "../time.ts";

const POLL_MS = 400;

export const approvalRoutes: Endpoint[] = [
  {
    method: "get",
    path: "/v1/approvals",
    summary: "List pending approvals, each with its link",
    roles: ["approver"],
    query: pendingQuerySchema,
    reply: pendingListSchema,
    async handle(c, { tenant }) {
      const { rows, next } = await tenantObject(c.env, tenant).sessions.pending(readQuery(c, pendingQuerySchema));
      const approvals = rows.map(({ id, expires_at, question }) => ({
        ...(parseJson(question) as JsonObject),
        link: approvalLink(c.env, originOf(c), { tenant, approval: id, expiresAt: expires_at }),
      }));
      return { approvals, next };
    },
  },
  {
    method: "get",
    path: "/v1/approvals/{id}",
    summary: "Read an approval, or wait for its answer. Approvers also get the call",
    roles: ["agent", "approver"],
    query: waitQuerySchema,
    reply: approvalReplySchema,
    // The wait is held here, because a request held open inside a Durable Object is billed for all of its time.
    async handle(c, { tenant, role }) {
      const id = c.req.param("id") ?? "";
      const session = sessionOfApproval(c.env, id);
      const deadline = Date.now() + Math.min(readQuery(c, waitQuerySchema).wait, LONGEST_WAIT_SECONDS) * SECOND;
      while (Date.now() < deadline && unwrap(await session.approval(tenant, id, false)).pending) {
        await scheduler.wait(Math.min(POLL_MS, Math.max(0, deadline - Date.now())));
      }
      return unwrap(await session.approval(tenant, id, role !== "agent")).json;
    },
  },
  {
    method: "post",
    path: "/v1/approvals/{id}/decision",
    summary: "Approve or deny. The first answer stands",
    roles: ["approver"],
    body: decisionSchema,
    reply: approvalSchema,
    async handle(c, { tenant, keyId }) {
      const decision = await readJson(c, decisionSchema);
      const visit = visitOf(c, tenant, { via: "api", key: keyId });
      return answerApproval(c.env, visit, c.req.param("id") ?? "", { ...decision, by: decision.by ?? keyId });
    },
  },
];
