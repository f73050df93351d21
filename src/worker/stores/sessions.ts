import type { ApprovalView, Decision } from "../../protocol/approvals.ts";
import type { Env } from "../env.ts";
import { ApiError, unwrap } from "../errors.ts";
import type { SessionObject, Visit } from "../objects/session.ts";

export type SessionStub = DurableObjectStub<SessionObject>;

/** Also the answer for another tenant's id. */
export function noSession(): ApiError {
  return new ApiError("not_found", "No session has this id.");
}

export function noApproval(): ApiError {
  return new ApiError("not_found", "No approval has this id.");
}

/** The object for a session that is about to open. A key is hashed into the id, and never stored. */
export function openingSession(env: Env, tenant: string, key: string | undefined): SessionStub {
  const { SESSIONS } = env;
  return SESSIONS.get(key === undefined ? SESSIONS.newUniqueId() : SESSIONS.idFromName(JSON.stringify([tenant, key])));
}

/** A session's id is its object's id. The runtime signs those, so a made-up one creates nothing. */
export function findSession(env: Env, id: string): SessionStub | undefined {
  try {
    return env.SESSIONS.get(env.SESSIONS.idFromString(id));
  } catch {
    return undefined;
  }
}

export function sessionById(env: Env, id = ""): SessionStub {
  const session = findSession(env, id);
  if (!session) throw noSession();
  return session;
}

/** An approval's id begins with its session's. */
export function sessionOfApproval(env: Env, approval: string): SessionStub {
  const session = findSession(env, approval.split(/[.-]/, 1)[0] ?? "");
  if (!session) throw noApproval();
  return session;
}

export async function answerApproval(
  env: Env,
  visit: Visit,
  approval: string,
  decision: Decision & { by: string },
): Promise<ApprovalView> {
  return unwrap(await sessionOfApproval(env, approval).answer(visit, { type: "answer", approval, ...decision }));
}
