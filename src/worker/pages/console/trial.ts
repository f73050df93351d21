import { html } from "hono/html";
import type { Trial } from "../../../protocol/audit.ts";
import { clip } from "../../text/visible.ts";
import { type Html, shown } from "../layout.ts";
import { href } from "./page.ts";
import { actionBadge, card, chips, code, count, hint, link, sessionLink, table } from "./parts.ts";

const CHANGES_SHOWN = 100;

/** What a draft policy would have done differently. */
export function trialCard({ sessions, decisions, changed, changes, skipped }: Trial): Html {
  if (sessions + skipped.length === 0) {
    const advice = html`The draft is valid. ${link(href(["settings"]), "Record content")}, let an agent work, and try it again.`;
    return card("No session has been recorded", hint(advice));
  }
  const rows = changes
    .slice(0, CHANGES_SHOWN)
    .map(({ session, life, event, type, tool, was, now, rules }) => [
      sessionLink(session, life, event),
      tool === undefined ? type : code(clip(tool, 80)),
      actionBadge({ action: was }),
      actionBadge({ would: now }),
      rules.length > 0 && chips(rules),
    ]);
  const body = html`${hint(`The newest ${count(sessions, "recorded session")} ran again under the draft, which is not saved.`)}
    ${rows.length > 0 && table(["Session", "Event", "Was", "Under the draft", "Rules"], rows)}
    ${changed > rows.length && hint(`The first ${rows.length} are listed.`)}
    ${skipped.map(({ session, reason }) => hint(html`${sessionLink(session)} was left out. ${shown(reason)}`))}`;
  return card(`${changed} of ${count(decisions, "decision")} would change`, body);
}
