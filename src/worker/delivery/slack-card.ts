import type { AnyMessageBlock, Button, PlainTextField } from "slack-web-api-client";
import { tellsOrigin } from "../objects/session/arguments.ts";
import { describeOrigin } from "../text/origin.ts";
import { clip, reveal } from "../text/visible.ts";
import { clockTime } from "../time.ts";
import type { ApprovalNotice, ToldArgument } from "./notice.ts";

/** Block Kit's limits, in characters. */
const LIMIT = { header: 150, section: 3000, context: 2000, button: 75 } as const;
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

const HEADINGS = { pending: "Approval needed", approved: "Approved", denied: "Denied", expired: "Expired" } as const;
const SPEAKERS = { application: "The task", user: "The user asked", outsider: "An outsider wrote" } as const;

export type CardAction = "approve" | "approve_and_trust" | "deny" | "open";

export interface Card {
  text: string;
  blocks: AnyMessageBlock[];
  unfurl_links: false;
  unfurl_media: false;
}

/** Slack fetches addresses that it finds in a message, which would deliver the very data that the guard held back. */
function defang(text: string): string {
  return text
    .replaceAll("://", "[:]//")
    .replace(/\bwww\./gi, "www[.]")
    .replace(/\.(?=[\w-]{1,63}(?::\d{1,5})?[/?#])/g, "[.]");
}

/** Every text on a card goes through here, and none is `mrkdwn`. */
function plain(text: string, limit: number): PlainTextField {
  const escaped = defang(reveal(text)).replace(/[&<>]/g, (character) => ESCAPES[character] ?? character);
  return { type: "plain_text", text: clip(escaped, limit).replace(/&\w{0,3}…$/, "…"), emoji: false };
}

function section(text: string): AnyMessageBlock {
  return { type: "section", text: plain(text, LIMIT.section) };
}

function context(text: string): AnyMessageBlock {
  return { type: "context", elements: [plain(text, LIMIT.context)] };
}

/** Line breaks are shown as signs, so that a value cannot draw what looks like another part of the card. */
function oneLine(text: string): string {
  return text.replace(/\r?\n/g, " ↵ ");
}

function argumentBlocks({
  path,
  value = "(not shown)",
  role,
  label,
  source = null,
  detail,
}: ToldArgument): AnyMessageBlock[] {
  const shown = section(oneLine(`${path.slice(1)}: ${value}`));
  if (!label || !tellsOrigin({ label, role })) return [shown];
  return [shown, context(oneLine(`${label.toUpperCase()} · ${describeOrigin({ label, source, detail })}`))];
}

function buttons({ id, link, status, trustable }: ApprovalNotice, interactive: boolean): Button[] {
  const button = (action: CardAction, label: string, more: Partial<Button>): Button => {
    return { type: "button", action_id: action, text: plain(label, LIMIT.button), ...more };
  };
  if (status !== "pending") return [];
  if (!interactive) return [button("open", "Review and decide", { url: link, style: "primary" })];
  // A recipient that does not fit on its button cannot be judged from it.
  const trustLabel = `Approve and trust ${trustable}`;
  const canTrust = trustable !== undefined && plain(trustLabel, Infinity).text.length <= LIMIT.button;
  return [
    button("approve", "Approve", { value: id, style: "primary" }),
    ...(canTrust ? [button("approve_and_trust", trustLabel, { value: id })] : []),
    button("deny", "Deny", { value: id, style: "danger" }),
    button("open", "See the evidence", { url: link }),
  ];
}

function footer({ status, expires_at, decided_by, reason, abridged }: ApprovalNotice): string {
  if (status === "expired") return "Nobody answered in time, so the call did not run.";
  if (status !== "pending") return oneLine(`${HEADINGS[status]} by ${decided_by}${reason ? `: ${reason}` : "."}`);
  return `${abridged ? "Part of this call is not shown here. The page has all of it. " : ""}Answer by ${clockTime(expires_at)}.`;
}

/** `interactive` is for a Slack app. Clicks on a card from a pasted webhook have nowhere to go. */
export function slackCard(notice: ApprovalNotice, interactive: boolean): Card {
  const { status, tool, request, reasons, rules } = notice;
  const actions = buttons(notice, interactive);
  const blocks: AnyMessageBlock[] = [
    { type: "header", text: plain(oneLine(`${HEADINGS[status]}: ${tool}`), LIMIT.header) },
    ...notice.arguments.flatMap(argumentBlocks),
    { type: "divider" },
    section(`Why: ${reasons.length > 0 ? reasons.map(oneLine).join("\n") : rules.join(", ")}`),
    ...(request ? [section(oneLine(`${SPEAKERS[request.from]}: ${request.text}`))] : []),
    ...(actions.length > 0 ? [{ type: "actions" as const, elements: actions }] : []),
    context(footer(notice)),
  ];
  // Slack reads the top-level text as markup, so it holds nothing from the agent.
  return { text: `Taintline: ${HEADINGS[status].toLowerCase()}`, blocks, unfurl_links: false, unfurl_media: false };
}
