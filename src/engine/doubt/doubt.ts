import { clearlyAsksFor } from "../lang/asking.ts";
import type { Sentence } from "../lang/clauses.ts";
import type { Note } from "../provenance/memory.ts";
import type { TracedValue } from "../provenance/tracer.ts";
import { dictatedParts } from "./dictation.ts";
import { type Echo, echoOf } from "./echoes.ts";
import type { Inquiry } from "./inquiry.ts";

/** What third parties have said of an action. */
export interface Doubt {
  injection?: Note;
  request?: Note;
  echo?: Echo;
  dictated: TracedValue[];
  afterInjection: boolean;
  /** The latest text that could not be read, or `true` if a search gave up. */
  unreadable?: Note | true;
}

export function doubtOf(inquiry: Inquiry): Doubt {
  const { requests, authority, memory, since, grant } = inquiry;
  const isOrdered = (note: Note, sentence: Sentence): boolean =>
    memory.isTainted(note) && clearlyAsksFor(sentence, requests.vocabulary);
  const injection = memory.injected.size > 0 ? requests.find(memory.injections, isOrdered) : undefined;
  const request = requests.find(memory.requests, (note) => !authority.follows(note), since);
  const mayEcho =
    inquiry.action.effect !== "fetch" && (grant === "wish" || (!request && (grant === undefined || grant === "goal")));
  const echo = mayEcho ? echoOf(inquiry) : undefined;
  const dictated = dictatedParts(inquiry);
  const { lastUnreadable } = memory;
  return {
    injection,
    request,
    echo: echo === "ran out" ? undefined : echo,
    dictated,
    afterInjection: [...memory.injected].some((event) => event >= since),
    unreadable:
      lastUnreadable && lastUnreadable.source.event >= since
        ? lastUnreadable
        : requests.ranOut || echo === "ran out" || undefined,
  };
}
