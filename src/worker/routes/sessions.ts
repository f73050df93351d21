import { z } from "zod";
import { parseJson } from "../../engine/json.ts";
import { ackSchema } from "../../protocol/replies.ts";
import { dismissalSchema, openReplySchema, openRequestSchema, sessionStateSchema } from "../../protocol/sessions.ts";
import { validate } from "../../protocol/validate.ts";
import { unwrap } from "../errors.ts";
import { readJson, readText } from "../http/body.ts";
import { visitOf } from "../http/context.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { openingSession, sessionById } from "../stores/sessions.ts";

export const sessionRoutes: Endpoint[] = [
  {
    method: "post",
    path: "/v1/sessions",
    summary: "Open a session",
    roles: ["agent"],
    body: openRequestSchema,
    reply: openReplySchema,
    status: 201,
    async handle(c, { tenant }) {
      const body = (await readText(c)) || "{}";
      const { key } = validate(openRequestSchema, parseJson(body));
      return unwrap(await openingSession(c.env, tenant, key).open(visitOf(c, tenant), body));
    },
  },
  {
    method: "get",
    path: "/v1/sessions/{id}",
    summary: "Read a session's state",
    roles: ["agent"],
    reply: sessionStateSchema,
    handle: async (c, { tenant }) => unwrap(await sessionById(c.env, c.req.param("id")).state(tenant)),
  },
  {
    method: "delete",
    path: "/v1/sessions/{id}",
    summary: "Erase a session. Its audit records stay",
    roles: ["agent"],
    reply: z.object({ erased: z.literal(true) }),
    async handle(c, { tenant }) {
      unwrap(await sessionById(c.env, c.req.param("id")).erase(tenant));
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
    async handle(c, { tenant, keyId }) {
      const { event, by = keyId, reason } = await readJson(c, dismissalSchema);
      const visit = visitOf(c, tenant, { via: "api", key: keyId });
      return unwrap(await sessionById(c.env, c.req.param("id")).dismiss(visit, { type: "dismiss", event, by, reason }));
    },
  },
];
