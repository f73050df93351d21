import { Hono } from "hono";
import { decisionSchema } from "../../protocol/approvals.ts";
import { ERROR_STATUS, type ErrorDetail } from "../../protocol/errors.ts";
import { validate } from "../../protocol/validate.ts";
import { authenticate, isCrossSite, isKeyless, localCaller, requireRole } from "../auth/caller.ts";
import { verifyLink } from "../auth/links.ts";
import { signedIn, signIn, signOut } from "../auth/sign-in.ts";
import { sameSecret } from "../crypto.ts";
import { ApiError, describeError, unwrap } from "../errors.ts";
import { readText } from "../http/body.ts";
import { type AppContext, type AppEnv, visitOf } from "../http/context.ts";
import type { Visit } from "../objects/session.ts";
import { answerApproval, noApproval, sessionOfApproval } from "../stores/sessions.ts";
import { readSettings } from "../stores/settings.ts";
import { approvalPage, NAME_LIMIT } from "./approval-view.ts";

interface Link {
  tenant: string;
  id: string;
}

function openLink(c: AppContext): Link {
  if (isKeyless(c.env)) localCaller(c.req.raw);
  const id = c.req.param("id") ?? "";
  return { id, tenant: verifyLink(c.env, id, c.req.query("t") ?? "") };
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
  const person = await signedIn(c, tenant);
  if (person) {
    if (!sameSecret(person.formToken, form.get("form_token") ?? "")) {
      throw new ApiError("forbidden", "That form was out of date, so nothing was decided. Please answer again.");
    }
    return { by: person.name, actor: { via: "page", key: person.keyId } };
  }
  if (await linkSuffices(c, tenant)) return { by: "somebody with the link", actor: { via: "link" } };
  throw new ApiError("unauthorized", "Sign in to decide.");
}

async function act(c: AppContext, { tenant, id }: Link, form: URLSearchParams): Promise<void> {
  if (form.get("step") === "sign-out") return signOut(c);
  if (form.get("step") === "sign-in") {
    return signIn(c, tenant, form.get("key") ?? "", (form.get("name") ?? "").trim().slice(0, NAME_LIMIT));
  }
  const { by, actor } = await decider(c, tenant, form);
  const decision = validate(decisionSchema, {
    decision: form.get("decision"),
    reason: form.get("reason")?.replaceAll("\r\n", "\n").trim() || undefined,
    trust: form.get("decision") === "approve" && form.has("trust"),
  });
  await answerApproval(c.env, visitOf(c, tenant, actor), id, { ...decision, by });
}

async function show(c: AppContext, { tenant, id }: Link, refusal?: ErrorDetail): Promise<Response> {
  const found = unwrap(await sessionOfApproval(c.env, id).evidence(tenant, id));
  const person = await signedIn(c, tenant);
  const mayDecide = person !== undefined || (await linkSuffices(c, tenant));
  const late = refusal?.code === "conflict" && found.approval.decided_by !== undefined;
  const problem = late ? "This was already decided, and the first answer stands." : refusal?.message;
  return c.html(approvalPage({ ...found, person, mayDecide, problem }), refusal ? ERROR_STATUS[refusal.code] : 200);
}

/** Mail scanners and link previews fetch whatever they see, so only a POST changes anything. */
export const approvalPages = new Hono<AppEnv>()
  .get("/:id", (c) => show(c, openLink(c)))
  .post("/:id", async (c) => {
    const form = new URLSearchParams(await readText(c));
    const link = openLink(c);
    if (isCrossSite(c.req.raw))
      throw new ApiError("forbidden", "This form was sent from another site, so it was ignored.");
    try {
      await act(c, link, form);
    } catch (error) {
      return show(c, link, describeError(error));
    }
    return c.redirect(`/approvals/${link.id}?t=${c.req.query("t")}`, 303);
  });
