import { html } from "hono/html";
import type { Effect } from "../../engine/types.ts";
import { type ApprovalView, REASON_LIMIT } from "../../protocol/approvals.ts";
import { NAME_LIMIT, type Person } from "../auth/sign-in.ts";
import type { Evidence } from "../objects/session/evidence.ts";
import { clockTime, MINUTE } from "../time.ts";
import { argumentsCard, reasonsCard, requestCard } from "./evidence.ts";
import { type Html, layout, shown } from "./layout.ts";

export interface ApprovalPage {
  approval: ApprovalView;
  evidence: Evidence;
  /** Set when somebody has signed in. */
  person?: Person;
  mayDecide: boolean;
  /** Why the form that was just sent was refused. */
  problem?: string;
}

const STATUSES = {
  pending: { title: "Approval needed", tone: "warn" },
  approved: { title: "Approved", tone: "good" },
  denied: { title: "Denied", tone: "bad" },
  expired: { title: "Expired", tone: "" },
} as const;

export const DEEDS: Record<Effect, string> = {
  read: "read something",
  fetch: "open an address",
  write: "change something",
  send: "send something",
  payment: "make a payment",
  grant: "give access",
  delete: "delete something",
  exec: "run a command",
};

export const SIGN_IN_FIELDS = html`
  <label class="field">Your name<input name="name" autocomplete="username" maxlength="${NAME_LIMIT}" required></label>
  <label class="field">Admin or approver key<input name="key" type="password" autocomplete="current-password" required></label>
  <button class="primary" name="step" value="sign-in">Sign in</button>
  <p class="quiet">You sign in once on this browser. Your name is recorded with each decision.</p>`;

function signInForm(purpose: string): Html {
  return html`<form method="post"><h2>Sign in to ${purpose}</h2>${SIGN_IN_FIELDS}</form>`;
}

function statusOf({ status, scope, withdrawn_at }: ApprovalView): { title: string; tone: string } {
  if (withdrawn_at) return { title: "Withdrawn", tone: "" };
  return scope === "session" ? { title: "Approved for this session", tone: "good" } : STATUSES[status];
}

/** It follows the buttons for one call, which stay the default. */
export function offerChoice(offer: string): Html {
  return html`<div class="offer">
    <p>${shown(offer)}</p>
    <button name="scope" value="session">Approve for this session</button>
  </div>`;
}

/** The form has no one-line text field, so that pressing Enter in one cannot approve by accident. */
function decisionForm({ approval: { offer }, evidence: { trustable }, person }: ApprovalPage): Html {
  return html`<form method="post">
    <h2>Your decision</h2>
    <input type="hidden" name="form_token" value="${person?.formToken}">
    <label class="field"><span>Reason <span class="quiet">(optional, the agent sees it)</span></span><textarea name="reason" rows="2" maxlength="${REASON_LIMIT}"></textarea></label>
    ${trustable && html`<label class="choice"><input type="checkbox" name="trust"><span>If I approve, trust <code>${shown(trustable)}</code> for the rest of this session</span></label>`}
    <div class="buttons">
      <button class="danger" name="decision" value="deny">Deny</button>
      <button class="primary" name="decision" value="approve">Approve</button>
    </div>
    <p class="quiet">Approve covers this exact call, once.</p>
    ${offer && offerChoice(offer)}
  </form>`;
}

/** What an approval for the session covers, and the way to end it. */
function standing({
  approval: { offer = "", withdrawn_at, withdrawn_by = "" },
  person,
  mayDecide,
}: ApprovalPage): Html {
  const covered = html`<blockquote class="passage">${shown(offer)}</blockquote>`;
  if (withdrawn_at) {
    return html`${covered}<p>Withdrawn by <strong>${shown(withdrawn_by)}</strong> at ${clockTime(withdrawn_at)}.</p>
      <p class="quiet">It allows no more calls.</p>`;
  }
  const withdrawal = html`<form method="post">
    <input type="hidden" name="form_token" value="${person?.formToken}">
    <button class="danger" name="step" value="withdraw">Withdraw</button>
  </form>`;
  return html`${covered}<p class="quiet">This stands until the session ends, or somebody withdraws it.</p>
    ${mayDecide ? withdrawal : signInForm("withdraw it")}`;
}

function outcome(page: ApprovalPage): Html {
  const { status, scope, decided_by, decided_at, reason, used } = page.approval;
  const who =
    decided_by &&
    decided_at &&
    html`<p>Decided by <strong>${shown(decided_by)}</strong> at ${clockTime(decided_at)}.</p>`;
  const next = {
    pending: "",
    approved: used ? "The agent has gone ahead." : "The agent may now make this call, once.",
    denied: "The call does not run.",
    expired: decided_by
      ? "The agent did not use the approval in time."
      : "Nobody answered in time, so the call does not run.",
  }[status];
  return html`<h2>${statusOf(page.approval).title}</h2>${who}
    ${reason && html`<blockquote class="passage">${shown(reason)}</blockquote>`}
    ${scope === "session" ? standing(page) : html`<p class="quiet">${next}</p>`}`;
}

function deliveryProblems({ deliveries }: ApprovalView): Html[] {
  return deliveries
    .filter(({ error }) => error)
    .map(({ channel, status, error }) => {
      const next = status === "pending" ? "It will be tried again." : "It will not be tried again.";
      return html`<p class="notice warn">The ${channel === "slack" ? "Slack card" : channel} was not delivered. ${error} ${next}</p>`;
    });
}

export function deadline({ expires_at }: Pick<ApprovalView, "expires_at">): Html {
  const minutes = Math.ceil((Date.parse(expires_at) - Date.now()) / MINUTE);
  return html`<span class="quiet">Answer within <time datetime="${expires_at}" title="${clockTime(expires_at)}">${minutes} min</time></span>`;
}

export function approvalPage(page: ApprovalPage): Html {
  const { approval, evidence, person, mayDecide, problem } = page;
  const { title, tone } = statusOf(approval);
  const pending = approval.status === "pending";
  const form = mayDecide ? decisionForm(page) : signInForm("decide");
  const account =
    person &&
    html`<form method="post" class="account"><a href="/console/approvals">Queue</a><span>${shown(person.name)}</span><button class="link" name="step" value="sign-out">Sign out</button></form>`;
  const main = html`
    <div class="heading">
      <p class="status"><span class="badge ${tone}">${title}</span>${pending && deadline(approval)}</p>
      <h1>An agent ${pending ? "wants" : "asked"} to ${DEEDS[evidence.effect]} with <code>${shown(evidence.tool)}</code></h1>
      ${problem && html`<p class="notice bad" role="alert">${problem}</p>`}
      ${deliveryProblems(approval)}
    </div>
    <div class="columns">
      <div class="stack">${requestCard(evidence.turns)}${argumentsCard(evidence)}</div>
      <div class="stack side">${reasonsCard(evidence)}<section class="card">${pending ? form : outcome(page)}</section></div>
    </div>`;
  return layout(title, main, account);
}
