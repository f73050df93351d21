import { parseJson } from "../../engine/json.ts";
import {
  approvalReplySchema,
  approvalSchema,
  decisionSchema,
  LONGEST_WAIT_SECONDS,
  pendingListSchema,
  pendingQuerySchema,
  waitQuerySchema,
  withdrawalSchema,
} from "../../protocol/approvals.ts";
import { validate } from "../../protocol/validate.ts";
import { unwrap } from "../errors.ts";
import { readJson, readQuery, readText } from "../http/body.ts";
import { visitBy } from "../http/context.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { answerApproval, pendingApprovals, sessionOfApproval, withdrawApproval } from "../stores/sessions.ts";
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
    handle: (c, caller) => pendingApprovals(c.env, visitBy(c, caller), readQuery(c, pendingQuerySchema)),
  },
  {
    method: "get",
    path: "/v1/approvals/{id}",
    summary: "Read an approval, or wait for its answer. Approvers also get the call",
    roles: ["agent", "approver"],
    query: waitQuerySchema,
    reply: approvalReplySchema,
    // The wait is held here, because a request held open inside a Durable Object is billed for all of its time.
    async handle(c, caller) {
      const visit = visitBy(c, caller);
      const id = c.req.param("id") ?? "";
      const session = sessionOfApproval(c.env, id);
      const deadline = Date.now() + Math.min(readQuery(c, waitQuerySchema).wait, LONGEST_WAIT_SECONDS) * SECOND;
      while (Date.now() < deadline && unwrap(await session.approval(visit, id, false)).pending) {
        await scheduler.wait(Math.min(POLL_MS, Math.max(0, deadline - Date.now())));
      }
      return unwrap(await session.approval(visit, id, caller.role !== "agent")).json;
    },
  },
  {
    method: "post",
    path: "/v1/approvals/{id}/decision",
    summary: "Approve, once or for the session, or deny. The first answer stands",
    roles: ["approver"],
    body: decisionSchema,
    reply: approvalSchema,
    async handle(c, caller) {
      const { keyId } = caller;
      const decision = await readJson(c, decisionSchema);
      const visit = visitBy(c, caller, { via: "api", key: keyId });
      return answerApproval(c.env, visit, c.req.param("id") ?? "", { ...decision, by: decision.by ?? keyId });
    },
  },
  {
    method: "post",
    path: "/v1/approvals/{id}/withdraw",
    summary: "End a standing approval",
    roles: ["approver"],
    body: withdrawalSchema,
    reply: approvalSchema,
    async handle(c, caller) {
      const { by = caller.keyId } = validate(withdrawalSchema, parseJson((await readText(c)) || "{}"));
      const visit = visitBy(c, caller, { via: "api", key: caller.keyId });
      return withdrawApproval(c.env, visit, c.req.param("id") ?? "", by);
    },
  },
];
