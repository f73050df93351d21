import { stringifyJson } from "../../../engine/json.ts";
import { findPassage } from "../../../engine/provenance/passage.ts";
import type {
  AgentEvent,
  Approval,
  CallEvent,
  CallReply,
  Effect,
  OpenEvent,
  Reason,
  UserEvent,
} from "../../../engine/types.ts";
import type { QuestionView } from "../../../protocol/approvals.ts";
import { clip } from "../../text/visible.ts";
import { isoTime } from "../../time.ts";
import { type Argument, rankArguments } from "./arguments.ts";
import type { Log } from "./log.ts";

const ARGUMENTS_SHOWN = 30;
const SOURCES_READ = 6;
export const TURNS_SHOWN = 3;
const TURN_LENGTH = 4000;

export interface Asked {
  call: CallEvent;
  reply: CallReply;
}

export interface Turn {
  from: "application" | "user" | "outsider";
  text: string;
}

export type ShownArgument = Argument & { passage?: ReturnType<typeof findPassage> };

/** What the approval page shows. All of it is plain text, which survives RPC as exact numbers would not. */
export interface Evidence {
  tool: string;
  effect: Effect;
  reasons: Reason[];
  trustable?: string;
  turns: Turn[];
  arguments: ShownArgument[];
  moreArguments: number;
  exactArguments: string;
}

export function askedOf(log: Log, approval: Approval): Asked {
  return { call: log.source(approval.event) as CallEvent, reply: log.reply(approval.event) };
}

export function questionOf(root: string, approval: Approval, { call, reply }: Asked): QuestionView {
  const { effect, reasons, provenance } = reply;
  const { tool, call_id, trustable, offer } = approval;
  const created_at = isoTime(approval.created_at);
  const session = approval.child ?? root;
  return { session, created_at, tool, call_id, effect, trustable, offer, args: call.args, reasons, provenance };
}

/** The engine's own entry says whose words it trusted, so an outsider's are never shown as the user's. */
function speakerAt(log: Log, event: number): Turn["from"] {
  const trusted = log.entry(event).changes.some((change) => change.kind === "turn" && change.source === "user");
  return trusted ? "user" : "outsider";
}

/** The task, the first prompt and the latest turns before an event. */
export function turnsBefore(log: Log, event: number): Turn[] {
  const { task, prompt } = log.source(0) as OpenEvent;
  const later = log.turnsBefore(event, TURNS_SHOWN);
  const turns: Turn[] = [
    { from: "application", text: task ?? "" },
    { from: speakerAt(log, 0), text: prompt ?? "" },
    ...later.map((number) => ({ from: speakerAt(log, number), text: (log.source(number) as UserEvent).text })),
  ];
  return turns.filter(({ text }) => text !== "").map(({ from, text }) => ({ from, text: clip(text, TURN_LENGTH) }));
}

export function evidenceOf(log: Log, approval: Approval): Evidence {
  const { call, reply } = askedOf(log, approval);
  const ranked = rankArguments(call, reply);
  const sources = new Map<number, AgentEvent | undefined>();
  const shown = ranked.slice(0, ARGUMENTS_SHOWN).map((argument) => {
    const event = argument.origin?.event;
    if (event === undefined) return argument;
    if (!sources.has(event) && sources.size < SOURCES_READ) sources.set(event, log.source(event));
    const source = sources.get(event);
    return { ...argument, passage: source && findPassage(source, call, argument.path) };
  });
  return {
    tool: call.tool,
    effect: reply.effect,
    reasons: reply.reasons,
    trustable: approval.trustable,
    turns: turnsBefore(log, approval.event),
    arguments: shown,
    moreArguments: ranked.length - shown.length,
    exactArguments: stringifyJson(call.args, 2),
  };
}
