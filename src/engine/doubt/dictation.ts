import { namesDate } from "../lang/dates.ts";
import type { Note } from "../provenance/memory.ts";
import type { TracedValue } from "../provenance/tracer.ts";
import { compactNumber } from "../text/identifiers.ts";
import { isHighHarm } from "../tools/effect.ts";
import type { Argument } from "../tools/roles.ts";
import { forgottenDate } from "./forgotten.ts";
import type { Inquiry } from "./inquiry.ts";

const SEVERAL_WORDS = /\p{L}{2} \S{0,40} ?\p{L}{2}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{6}/u;
const ACCOUNT_NUMBER = /(?<![\w./-])(?:[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?|\d{14,34})(?![\w/-])/g;
const [LONGEST_RECORD, MOST_ACCOUNTS] = [2000, 4];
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

/** Whoever has their own account number put on record is paid from then on. */
function plantedAccounts({ argument }: TracedValue, { memory }: Inquiry): TracedValue[] {
  const numbers = argument.value.slice(0, LONGEST_RECORD).match(ACCOUNT_NUMBER) ?? [];
  return numbers.slice(0, MOST_ACCOUNTS).flatMap((value): TracedValue[] => {
    const number = compactNumber(value).toLowerCase();
    const isOnRecord =
      memory.isNamed(number) || memory.fields.find(number, ({ text, start }) => text[start - 1] === "\n");
    const supplier = isOnRecord ? undefined : memory.supplierOf(number);
    return supplier ? [{ argument: { ...argument, value }, label: "suspicious", ...supplier }] : [];
  });
}

/**
 * Content and details are free to flow, unless the stranger who asks for the call also supplied them.
 * Those that an injection supplied are labelled `injected`.
 */
export function dictatedParts(inquiry: Inquiry): TracedValue[] {
  const { action, values, requests, authority, memory, isWished, isNamed } = inquiry;
  const free = values.filter(({ argument }) => argument.role === "content" || argument.role === "detail");
  const dictates = (note: Note | undefined): boolean => !!note && requests.asks(note) && !authority.follows(note);
  // One word can decide where harm lands, as `production` does.
  const isChoice = ({ role, value }: Argument): boolean =>
    isHighHarm(action.effect) && role === "detail" && /^\p{L}{5,}$/u.test(value);
  const worded = free.flatMap((each): TracedValue[] => {
    // To pass a request on, as the user wished, is not to obey it.
    if (
      isWished &&
      each.note &&
      dictates(each.note) &&
      each.argument.value.toLowerCase().includes(requests.quote(each.note).trim())
    )
      return [];
    if (dictates(each.note) && SEVERAL_WORDS.test(each.argument.value)) return [each];
    // One word may also stand in an injection by chance, which is no ground for a block.
    if (dictates(each.note) && isChoice(each.argument)) return [{ ...each, label: "suspicious" }];
    return isNamed ? [] : plantedAccounts(each, inquiry);
  });
  const dates = free.filter(({ argument }) => /^\d{4}-\d\d-\d\d/.test(argument.value)).slice(0, MOST_DATES);
  return [...worded, ...(memory.hasProse ? dates.flatMap((date) => withDateSource(date, inquiry)) : [])];
}
