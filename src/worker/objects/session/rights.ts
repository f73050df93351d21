import type { OpenRequest } from "../../../protocol/sessions.ts";
import { ApiError } from "../../errors.ts";
import type { LiveSession } from "./live.ts";
import type { Visit } from "./scene.ts";

const SHARED_ONLY = "This key may be used with shared sessions only.";

export function checkPolicy({ policies }: Visit, policy: string, path?: string): void {
  if (!policies || policies.includes(policy)) return;
  throw new ApiError("forbidden", `This key may use only these policies: ${policies.join(", ")}.`, path);
}

/** Refuses a key that could not have opened this session. */
export function checkRights(visit: Visit, live: LiveSession, child: string | undefined): void {
  checkPolicy(visit, live.meta.policy);
  if (visit.sessionType && live.engine.state(live.now, child).session_type !== visit.sessionType) {
    throw new ApiError("forbidden", SHARED_ONLY);
  }
}

/** The request, with the type of session that the key is limited to. */
export function withinRights({ sessionType }: Visit, request: OpenRequest): OpenRequest {
  if (!sessionType) return request;
  if (request.session_type === "main") throw new ApiError("forbidden", SHARED_ONLY, "/session_type");
  return { ...request, session_type: sessionType };
}
