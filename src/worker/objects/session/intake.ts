import { isObject, type Json, parseJson } from "../../../engine/json.ts";
import type { AgentEvent } from "../../../engine/types.ts";
import { laterEventSchema } from "../../../protocol/events.ts";
import { name } from "../../../protocol/fields.ts";
import { batchSchema } from "../../../protocol/sessions.ts";
import { validate } from "../../../protocol/validate.ts";
import { ApiError } from "../../errors.ts";

/** What a route reports: events of one type, or a batch of any. */
export type ReportKind = Exclude<AgentEvent["type"], "session"> | "batch";

const NOT_RESULTS = new Set<Json | undefined>(["system", "user", "tools", "gap", "tool_call", "output"]);

export function readEvents(kind: ReportKind, body: Json): AgentEvent[] {
  if (!isObject(body)) throw new ApiError("invalid_request", "The request body must be a JSON object.");
  if (kind === "batch") return validate(batchSchema, body).events;
  if ((body.type ?? kind) !== kind) {
    throw new ApiError("invalid_request", `"type" must be ${kind} on this route, or absent.`, "/type");
  }
  return [validate(laterEventSchema, { ...body, type: kind })];
}

function parseLeniently(text: string | undefined): Json {
  try {
    return parseJson(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * The result that a refused report held, or undefined if it plainly held none. The model may be shown that
 * result all the same, so whatever cannot be told apart from one counts as one.
 */
export function lostResult(kind: ReportKind, text: string | undefined): { tool?: string } | undefined {
  if (kind !== "tool_result" && kind !== "batch") return undefined;
  const body = parseLeniently(text);
  if (!isObject(body)) return {};
  if (kind === "tool_result") return { tool: name.safeParse(body.tool).data };
  const { events } = body;
  return Array.isArray(events) && events.every((event) => isObject(event) && NOT_RESULTS.has(event.type))
    ? undefined
    : {};
}
