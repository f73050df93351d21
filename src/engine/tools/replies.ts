import type { Threads } from "../provenance/threads.ts";
import { nameWords } from "../text/words.ts";
import type { Action, Call } from "./actions.ts";
import { isAboutMail } from "./mail.ts";
import type { Argument } from "./roles.ts";

const ANSWERED =
  /^(?:(?:in )?reply to(?: message)?(?: id)?|(?:(?:original|parent) )?(?:thread|conversation|message|e?mail)(?: id)?|id|uid)$/;

function withPeople(action: Action, { tool, given }: Call, threads: Threads): Action {
  if (action.effect !== "send" || action.command) return action;
  const words = [...nameWords(tool), action.purpose.verb ?? "", ...action.purpose.nouns];
  const keyOf = ({ names }: Argument): string => nameWords(names.at(-1) ?? "").join(" ");
  const answered = action.args.filter((each) => each.role === "target" && !each.kind && ANSWERED.test(keyOf(each)));
  const isReply = words.some((word) => /^(?:reply|respond|answer)$/.test(word));
  const toAll =
    (isReply && words.includes("all")) ||
    Object.entries(given).some(([name, value]) => /^(?:reply_?)?(?:to_?)?all$/i.test(name) && value !== false);
  const isAddressed = action.args.some((each) => each.kind === "email" && /^(?:to|recipients?)\b/.test(keyOf(each)));
  const ids = answered.filter((each) => isReply || /thread|conversation|reply/.test(keyOf(each)));
  if (words.includes("forward") || (isAddressed && !toAll)) return action;

  const people = [...new Map(ids.map((id) => [`${keyOf(id)} ${id.value}`, id])).values()].flatMap((id) => {
    const isThread = /thread|conversation/.test(keyOf(id)) || (keyOf(id) === "id" && words.includes("thread"));
    return threads.peopleOf(id.value, { isThread, toAll }).map(
      (value): Argument => ({
        path: id.path,
        names: [],
        role: "target",
        use: "recipient",
        kind: "email",
        value,
        ofThread: true,
      }),
    );
  });
  const unseenThread = people.length === 0 && isAboutMail(words) ? ids[0] : undefined;
  return { ...action, args: [...action.args, ...people], unseenThread };
}

/** A reply names no recipients, and reaches the people of the mail or thread that it answers. */
export function withThreadPeople(call: Call, threads: Threads): Call {
  return { ...call, actions: call.actions.map((action) => withPeople(action, call, threads)) };
}
