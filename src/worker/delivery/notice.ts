import { LONGEST_OFFER } from "../../engine/authority/standing.ts";
import { isSecretKey } from "../../engine/provenance/secrets.ts";
import type { Approval, Effect, Provenance } from "../../engine/types.ts";
import { rankArguments } from "../objects/session/arguments.ts";
import type { Asked, Turn } from "../objects/session/evidence.ts";
import { blankPath } from "../text/blank-path.ts";
import { MASK, maskSecrets, type SecretTest } from "../text/mask.ts";
import { clip } from "../text/visible.ts";
import { isoTime } from "../time.ts";

const ARGUMENTS_TOLD = 6;
const REASONS_TOLD = 4;
const VALUE_LENGTH = 400;
const NAME_LENGTH = 120;

export type ToldArgument = { path: string; value?: string } & Partial<Omit<Provenance, "path" | "event">>;

/** What may leave the guard about a call: short, with secrets masked. Cards and webhooks are made from this alone. */
export interface CallNotice {
  tool: string;
  call_id?: string;
  effect: Effect;
  rules: string[];
  reasons: string[];
  /** What third parties wrote that lies behind those reasons. */
  passages: string[];
  request?: Turn;
  arguments: ToldArgument[];
  /** Something was cut, masked or left out, and only the page has all of it. */
  abridged: boolean;
}

export interface ApprovalNotice
  extends CallNotice,
    Pick<Approval, "id" | "status" | "decided_by" | "reason" | "trustable" | "offer" | "scope" | "withdrawn_by"> {
  /** There is an offer, and it was cut, masked or left out, so nobody should take it on this notice alone. */
  offer_abridged?: true;
  expires_at: string;
  link: string;
}

/** What a notice may hold. Without `share`, it has no text from the agent or from anything that the agent read. */
export interface Discretion {
  share: boolean;
  holdsSecret: SecretTest;
}

function tell(text: string | undefined, length: number, { share, holdsSecret }: Discretion): string | undefined {
  return share && text !== undefined ? clip(maskSecrets(text, holdsSecret), length) : undefined;
}

export function callNotice({ call, reply }: Asked, request: Turn | undefined, discretion: Discretion): CallNotice {
  const ranked = rankArguments(call, reply);
  const told = ranked.slice(0, ARGUMENTS_TOLD).map(({ path, value, origin }): ToldArgument => {
    const isCredential = path.split("/").some((step) => isSecretKey(step) || /(?:token|authorization)$/i.test(step));
    return {
      path: tell(path, NAME_LENGTH, discretion) ?? blankPath(path, "arguments"),
      value: tell(isCredential ? MASK : value, VALUE_LENGTH, discretion),
      ...(origin && { role: origin.role, label: origin.label, source: origin.source, detail: origin.detail }),
    };
  });
  // A reason quotes its argument, perhaps in part, so it is told only when that argument is told with nothing masked.
  const open = new Set(
    ranked.filter((_, index) => told[index]?.value?.includes(MASK) === false).map(({ path }) => path),
  );
  const reasons = reply.reasons.filter(({ path }) => path === undefined || open.has(path)).slice(0, REASONS_TOLD);
  const requestText = tell(request?.text, VALUE_LENGTH, discretion);
  return {
    tool: clip(call.tool, NAME_LENGTH),
    call_id: call.call_id,
    effect: reply.effect,
    rules: [...new Set(reply.reasons.map(({ rule }) => rule))],
    reasons: reasons.flatMap(({ message }) => tell(message, VALUE_LENGTH, discretion) ?? []),
    passages: [...new Set(reasons.flatMap(({ passage }) => tell(passage, VALUE_LENGTH, discretion) ?? []))],
    request: request && requestText ? { from: request.from, text: requestText } : undefined,
    arguments: told,
    abridged: ranked.some(({ value }, index) => told[index]?.value !== value),
  };
}

export function approvalNotice(
  approval: Approval,
  call: CallNotice,
  link: string,
  discretion: Discretion,
): ApprovalNotice {
  const { id, status, decided_by, scope, withdrawn_by } = approval;
  const reason = tell(approval.reason, VALUE_LENGTH, discretion);
  const trustable = tell(approval.trustable, NAME_LENGTH, discretion);
  const offer = tell(approval.offer, LONGEST_OFFER, discretion);
  const standing = { offer, offer_abridged: offer !== approval.offer || undefined, scope, withdrawn_by };
  return {
    id,
    status,
    expires_at: isoTime(approval.expires_at),
    link,
    decided_by,
    reason,
    trustable,
    ...standing,
    ...call,
  };
}
