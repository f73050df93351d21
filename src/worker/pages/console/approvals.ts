import { html } from "hono/html";
import { type PendingList, pendingQuerySchema } from "../../../protocol/approvals.ts";
import { validate } from "../../../protocol/validate.ts";
import { visitBy } from "../../http/context.ts";
import { rankArguments } from "../../objects/session/arguments.ts";
import { answerApproval, pendingApprovals } from "../../stores/sessions.ts";
import { decisionIn } from "../approval.ts";
import { DEEDS, deadline, offerChoice } from "../approval-view.ts";
import { argumentRow, fitsRow, reasonList } from "../evidence.ts";
import type { Html } from "../layout.ts";
import { form } from "./forms.ts";
import { filledQuery, href, mayOpen, type Page, type View } from "./page.ts";
import { code, empty, hint, link, linkButton, older, sessionLink } from "./parts.ts";

const PAGE_LENGTH = 25;
const ARGUMENTS_SHOWN = 6;

const APPROVED = {
  once: "Approved. The agent may make that call, once.",
  session: "Approved for this session. The agent may make such calls until it ends, or the approval is withdrawn.",
} as const;

type Pending = PendingList["approvals"][number];

/** A call can be approved here only if all of it is shown here. */
function question(view: View, approval: Pending): Html {
  const { id, tool, effect, session, args, offer, reasons = [], provenance = [] } = approval;
  const all = args ? rankArguments({ args }, { reasons, provenance }) : [];
  const whole = all.slice(0, ARGUMENTS_SHOWN).filter(fitsRow);
  const isWhole = args !== undefined && whole.length === all.length;
  // Without its origin, since the sign-in belongs to the address that the console was opened at.
  const page = URL.parse(approval.link ?? "");
  const buttons = html`<div class="row">
    ${page && linkButton(page.pathname + page.search, "See the evidence", isWhole ? "" : "primary")}
    <button class="danger" name="decision" value="deny">Deny</button>
    ${isWhole && html`<button class="primary" name="decision" value="approve">Approve</button>`}
  </div>${isWhole && offer && offerChoice(offer)}`;
  return html`<section class="card question">
    <div class="spread wrap">
      <h2>An agent wants to ${DEEDS[effect]} with ${code(tool)}</h2>
      <span class="quiet">${mayOpen(view.person, "admin") && html`Session ${sessionLink(session)} · `}${deadline(approval)}</span>
    </div>
    <ul class="fields">${whole.map(argumentRow)}</ul>
    ${!isWhole && hint("This call is too long to show here. Read all of it before you approve.")}
    ${reasonList(reasons)}
    ${form(view, buttons, { step: "decide", id })}
  </section>`;
}

export const approvalsPage: Page = {
  path: "/console/approvals",
  access: "approver",
  async show(view) {
    const query = validate(pendingQuerySchema, { ...filledQuery(view), limit: PAGE_LENGTH });
    const { approvals, next } = await pendingApprovals(view.env, visitBy(view.c, view.person), query);
    const slack =
      mayOpen(view.person, "admin") &&
      html` To hear of each at once, ${link(href(["settings"]), "connect Slack or a webhook")}.`;
    return {
      title: "Approvals",
      lead: "Calls that wait for a person, newest first. Approve covers one exact call, once.",
      tools: linkButton(href(["approvals"]), "Refresh"),
      main:
        approvals.length > 0
          ? html`${approvals.map((approval) => question(view, approval))}${older(["approvals"], {}, next)}`
          : empty(
              "Nothing is waiting",
              html`A call appears here when the guard or a policy's ${code("approval_tools")} asks for a person.${slack}`,
            ),
    };
  },
  steps: {
    async decide({ c, env, person }, sent) {
      const visit = visitBy(c, person, { via: "page", key: person.keyId });
      const { scope } = await answerApproval(env, visit, sent.get("id") ?? "", {
        ...decisionIn(sent),
        by: person.name,
      });
      return { notice: scope ? APPROVED[scope] : "Denied. The call does not run." };
    },
  },
};
