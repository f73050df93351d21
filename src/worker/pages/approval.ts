import { Hono } from "hono";
import { type Decision, decisionSchema } from "../../protocol/approvals.ts";
import { ERROR_STATUS, type ErrorDetail } from "../../protocol/errors.ts";
import { validate } from "../../protocol/validate.ts";
import { authenticate, isKeyless, localCaller, requireRole } from "../auth/caller.ts";
import { verifyLink } from "../auth/links.ts";
import { type Person, signedIn, signIn, signOut } from "../auth/sign-in.ts";
import { ApiError, describeError, unwrap } from "../errors.ts";
import { type AppContext, type AppEnv, visitOf } from "../http/context.ts";
import type { Visit } from "../objects/session.ts";
import { answerApproval, noApproval, sessionOfApproval, withdrawApproval } from "../stores/sessions.ts";
import { readSettings } from "../stores/settings.ts";
import { requireActive } from "../stores/tenants.ts";
import { approvalPage } from "./approval-view.ts";
import { readForm, refuseCrossSite, requireFormToken } from "./posts.ts";

interface Link {
  tenant: string;
  id: string;
}

async function openLink(c: AppContext): Promise<Link> {
  if (isKeyless(c.env)) localCaller(c.req.raw);
  const id = c.req.param("id") ?? "";
  const tenant = verifyLink(c.env, id, c.req.query("t") ?? "");
  await requireActive(c.env, tenant);
  return { id, tenant };
}

async function approverOf(c: AppContext, tenant: string): Promise<Person | undefined> {
  const person = await signedIn(c);
  return person?.tenant === tenant ? person : undefined;
}

/** A server with no keys has nothing to sign in with. */
async function linkSuffices(c: AppContext, tenant: string): Promise<boolean> {
  return isKeyless(c.env) || (await readSettings(c.env, tenant)).approvals.link_only;
}

/** Who is deciding: the key that a program sent, else the person signed in, else whoever holds the link. */
async function decider(
  c: AppContext,
  tenant: string,
  form: URLSearchParams,
): Promise<{ by: string; actor: Visit["actor"] }> {
  if (c.req.header("authorization")?.match(/^Bearer /i)) {
    const caller = await authenticate(c.req.raw, c.env);
    requireRole(caller, ["approver"]);
    if (caller.tenant !== tenant) throw noApproval();
    return { by: caller.keyId, actor: { via: "page", key: caller.keyId } };
  }
  const person = await approverOf(c, tenant);
  if (person) {
    requireFormToken(person, form);
    return { by: person.name, actor: { via: "page", key: person.keyId } };
  }
  if (await linkSuffices(c, tenant)) return { by: "somebody with the link", actor: { via: "link" } };
  throw new ApiError("unauthorized", "Sign in to decide.");
}

/** A button sends one field, so the one that approves for the session sends `scope` alone. */
export function decisionIn(form: URLSearchParams): Decision {
  const scope = form.get("scope");
  const decision = form.get("decision") ?? (scope === "session" ? "approve" : null);
  return validate(decisionSchema, {
    decision,
    scope,
    reason: form.get("reason")?.trim() || undefined,
    trust: decision === "approve" && form.has("trust"),
  });
}

async function act(c: AppContext, { tenant, id }: Link, form: URLSearchParams): Promise<void> {
  if (form.get("step") === "sign-out") return signOut(c);
  if (form.get("step") === "sign-in") {
    return signIn(c, form, tenant);
  }
  const { by, actor } = await decider(c, tenant, form);
  const visit = visitOf(c, tenant, actor);
  if (form.get("step") === "withdraw") await withdrawApproval(c.env, visit, id, by);
  else await answerApproval(c.env, visit, id, { ...decisionIn(form), by });
}

async function show(c: AppContext, { tenant, id }: Link, refusal?: ErrorDetail): Promise<Response> {
  const found = unwrap(await sessionOfApproval(c.env, id).evidence(tenant, id));
  const person = await approverOf(c, tenant);
  const mayDecide = person !== undefined || (await linkSuffices(c, tenant));
  const late = refusal?.code === "conflict" && found.approval.decided_by !== undefined && !found.approval.withdrawn_at;
  const problem = late ? "This was already decided, and the first answer stands." : refusal?.message;
  return c.html(approvalPage({ ...found, person, mayDecide, problem }), refusal ? ERROR_STATUS[refusal.code] : 200);
}

/**
 * Over plain http a browser sends no Sec-Fetch-Site, and a page with no referrer posts with the origin "null". The
 * link, which no other site knows, then stands for both.
 */
function hidesOwnOrigin(c: AppContext): boolean {
  return c.req.header("origin") === "null" && c.req.header("sec-fetch-site") === undefined;
}

/** Mail scanners and link previews fetch whatever they see, so only a POST changes anything. */
export const approvalPages = new Hono<AppEnv>()
  .get("/:id", async (c) => show(c, await openLink(c)))
  .post("/:id", async (c) => {
    const form = await readForm(c);
    const link = await openLink(c);
    if (!hidesOwnOrigin(c)) refuseCrossSite(c);
    try {
      await act(c, link, form);
    } catch (error) {
      return show(c, link, describeError(error));
    }
    return c.redirect(`/approvals/${link.id}?t=${c.req.query("t")}`, 303);
  });
