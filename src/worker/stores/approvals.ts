import type { ApprovalView } from "../../protocol/approvals.ts";
import type { Env } from "../env.ts";
import { unwrap } from "../errors.ts";
import type { Detail, Evidence } from "../objects/session/evidence.ts";
import { rootOf } from "../objects/session/ids.ts";
import { auditRecords, catchUp } from "./audit.ts";
import { noApproval, sessionOfApproval } from "./sessions.ts";

/** What became of an approval. */
export type ApprovalOutcome = Omit<ApprovalView, "id" | "expires_at" | "deliveries">;

export interface ShownApproval {
  approval: ApprovalView;
  evidence: Evidence;
}

/** Undefined once the approval's session has ended. */
export async function showApproval(
  env: Env,
  tenant: string,
  id: string,
  detail: Detail,
): Promise<ShownApproval | undefined> {
  const found = await sessionOfApproval(env, id).evidence(tenant, id, detail);
  const isGone = "error" in found && (found.error.code === "expired" || found.error.code === "not_found");
  return isGone ? undefined : unwrap<ShownApproval>(found);
}

/** The outcome as the audit trail tells it, for a session that has ended. */
export async function recordedOutcome(env: Env, tenant: string, id: string): Promise<ApprovalOutcome> {
  const session = rootOf(id);
  await catchUp(env, tenant, session);
  let outcome: ApprovalOutcome | undefined;
  for await (const { action, at, by, scope } of auditRecords(env.DB, tenant, { session, approval: id })) {
    outcome ??= { status: "expired", used: false };
    if (action === "allow") outcome.used = true;
    if (action === "withdrawn") Object.assign(outcome, { withdrawn_at: at, withdrawn_by: by });
    if (action === "approved" || action === "denied")
      Object.assign(outcome, { status: action, decided_at: at, decided_by: by, scope });
  }
  if (!outcome) throw noApproval();
  return outcome.status === "approved" && !outcome.used && outcome.scope !== "session"
    ? { ...outcome, status: "expired" }
    : outcome;
}
