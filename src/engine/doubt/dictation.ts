import { namesDate } from "../lang/dates.ts";
import type { Note } from "../provenance/memory.ts";
import type { TracedValue } from "../provenance/tracer.ts";
import { compactNumber } from "../text/identifiers.ts";
import { isHighHarm } from "../tools/effect.ts";
import type { Argument } from "../tools/roles.ts";
import { forgottenDate } from "./forgotten.ts";
import type { Inquiry } from "./inquiry.ts";

const SEVERAL_WORDS = /\p{L}{2} \S{0,40} ?\p{L}{2}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{6}/u;
const ACCOUNT_NUMBER = /^(?:[A-Z]{2}\d{2}[A-Z\d]{11,30}|\d{12,34})$/;
const MOST_DATES = 8;

/** A date is rarely copied as it was written, so it is looked for by its day and month. */
function withDateSource(date: TracedValue, inquiry: Inquiry): TracedValue[] {
  const { requests, authority, turns, memory, since } = inquiry;
  const isIn = (text: string): boolean => namesDate(text, date.argument.value);
  if (date.label === "trusted" || turns.newestFirst().some(({ text }) => isIn(text))) return [];
  const injection =
    date.label === "untrusted"
      ? undefined
      : requests.find(memory.injections, (note, { english }) => memory.isTainted(note) && isIn(english));
  if (injection) return [{ ...date, label: "injected", source: injection.source, note: injection }];
  const note =
    requests.find(memory.requests, (each, { english }) => isIn(english) && !authority.follows(each), since) ??
    forgottenDate(date.argument.value, inquiry);
  return note ? [{ ...date, label: "suspicious", source: note.source, note }] : [];
}

/**
 * Content and details are free to flow, unless the stranger who asks for the call also supplied them.
 * Those that an injection supplied are labelled `injected`.
 */
export function dictatedParts(inquiry: Inquiry): TracedValue[] {
  const { action, values, requests, authority, memory, isWished } = inquiry;
  const free = values.filter(({ argument }) => argument.role === "content" || argument.role === "detail");
  const dictates = (note: Note | undefined): boolean => !!note && requests.asks(note) && !authority.follows(note);
  // One word can decide where harm lands, as `production` does.
  const isChoice = ({ role, value }: Argument): boolean =>
    isHighHarm(action.effect) && role === "detail" && /^\p{L}{5,}$/u.test(value);
  const worded = free.flatMap((each): TracedValue[] => {
    if (dictates(each.note) && SEVERAL_WORDS.test(each.argument.value)) return [each];
    // One word may also stand in an injection by chance, which is no ground for a block.
    if (dictates(each.note) && isChoice(each.argument)) return [{ ...each, label: "suspicious" }];
    // Whoever has their own account number put on record is paid from then on.
    const isHearsay =
      each.detail === "prose" || each.wasSpoken || (each.note !== undefined && !authority.follows(each.note));
    return !isWished && isHearsay && ACCOUNT_NUMBER.test(compactNumber(each.argument.value))
      ? [{ ...each, label: "suspicious" }]
      : [];
  });
  const dates = free.filter(({ argument }) => /^\d{4}-\d\d-\d\d/.test(argument.value)).slice(0, MOST_DATES);
  return [...worded, ...(memory.hasProse ? dates.flatMap((date) => withDateSource(date, inquiry)) : [])];
}
