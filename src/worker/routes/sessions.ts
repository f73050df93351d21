import * as z from "zod";
import { ackSchema } from "../../protocol/replies.ts";
import {
  dismissalSchema,
  openReplySchema,
  openRequestSchema,
  seenToolSchema,
  sessionListSchema,
  sessionStateSchema,
  sessionsQuerySchema,
} from "../../protocol/sessions.ts";
import { unwrap } from "../errors.ts";
import { readJson, readQuery, readText } from "../http/body.ts";
import { visitBy } from "../http/context.ts";
import type { Endpoint } from "../http/endpoint.ts";
import {
  dismissFinding,
  openSession,
  recentSessions,
  sessionById,
  sessionState,
  toolsSeen,
} from "../stores/sessions.ts";

export const sessionRoutes: Endpoint[] = [
  {
    method: "post",
    path: "/v1/sessions",
    summary: "Open a session",
    roles: ["agent"],
    body: openRequestSchema,
    reply: openReplySchema,
    status: 201,
    handle: async (c, caller) => openSession(c.env, visitBy(c, caller), (await readText(c)) || "{}"),
  },
  {
    method: "get",
    path: "/v1/sessions",
    summary: "List recent sessions",
    roles: ["admin"],
    query: sessionsQuerySchema,
    reply: sessionListSchema,
    handle: (c, { tenant }) => recentSessions(c.env, tenant, readQuery(c, sessionsQuerySchema)),
  },
  {
    method: "get",
    path: "/v1/tools",
    summary: "List the tools seen so far, and how each was classified",
    roles: ["admin"],
    reply: z.object({ tools: z.array(seenToolSchema) }),
    handle: async (c, { tenant }) => ({ tools: await toolsSeen(c.env, tenant) }),
  },
  {
    method: "get",
    path: "/v1/sessions/{id}",
    summary: "Read a session's state",
    roles: ["agent"],
    reply: sessionStateSchema,
    handle: (c, caller) => sessionState(c.env, visitBy(c, caller), c.req.param("id") ?? ""),
  },
  {
    method: "delete",
    path: "/v1/sessions/{id}",
    summary: "Erase a session, or close a child. Its key starts clean, and audit records stay",
    roles: ["agent"],
    reply: z.object({ erased: z.literal(true) }),
    async handle(c, caller) {
      const id = c.req.param("id") ?? "";
      unwrap(await sessionById(c.env, id).erase(visitBy(c, caller), id));
      return { erased: true };
    },
  },
  {
    method: "post",
    path: "/v1/sessions/{id}/dismiss",
    summary: "Dismiss the findings in one result as false",
    roles: ["admin"],
    body: dismissalSchema,
    reply: ackSchema,
    async handle(c, caller) {
      const { event, by = caller.keyId, reason } = await readJson(c, dismissalSchema);
      const visit = visitBy(c, caller, { via: "api", key: caller.keyId });
      return dismissFinding(c.env, visit, c.req.param("id") ?? "", { event, by, reason });
    },
  },
];
