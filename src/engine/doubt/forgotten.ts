import type { Citation } from "../facts/facts.ts";
import type { Vocabulary } from "../lang/asking.ts";
import { Sieve } from "../lang/passages.ts";
import { FORGOTTEN } from "../provenance/forgotten.ts";
import { forgottenNote, valueKey } from "../provenance/forgotten-notes.ts";
import { matchForm } from "../provenance/match-form.ts";
import type { Note } from "../provenance/memory.ts";
import type { Action } from "../tools/actions.ts";
import { bareName } from "../tools/names.ts";
import { cluesOf, formsOf, WEIGHT } from "./echoes.ts";
import type { Inquiry } from "./inquiry.ts";

// Forgotten text is taken to have asked for whatever it had the words for. That alone would question every step of a
// long task, so a call that raised no doubt while the text was still there vouches for later calls of its kind.

const MOST_VALUES = 16;
const LONGEST_VALUE = 120;

/** What about a call raised no doubt, in the text from `since` on. It is stored. */
export interface Clearance {
  habit: string;
  keys: string[];
  since: number;
}

/** Names a kind of call. */
export function habitOf(tool: string, { effect, command }: Action, { verbs, looseVerbs, objects }: Vocabulary): string {
  return [tool, command?.name, effect, verbs, looseVerbs, objects].join(" ").slice(0, 4 * LONGEST_VALUE);
}

/** The words by which a sentence could echo the call: those for its deed, and its values of one word. */
function tellingWords(inquiry: Inquiry): string[] {
  const { isWished, action } = inquiry;
  return [...cluesOf(inquiry).values()]
    .filter(({ word, isDeed, weight }) =>
      isWished ? word === action.purpose.verb && weight === WEIGHT.verb : isDeed || weight === WEIGHT.wholeValue,
    )
    .map(({ word }) => word);
}

/** The ids and phrases that a sentence could echo. */
function tellingValues({ values, isWished }: Inquiry): string[] {
  const telling = values.filter(
    ({ argument: { role, value }, label }) =>
      label !== "trusted" && role !== "content" && value.length <= LONGEST_VALUE && /[\p{L}\d]{2}/u.test(value),
  );
  return isWished ? [] : telling.slice(0, MOST_VALUES).map(({ argument }) => matchForm(argument.value));
}

function mayHaveAsked({ habit, requests, authority, memory, since }: Inquiry): boolean {
  const { forgotten } = memory;
  const until = forgotten.until("request");
  if (until < 0) return false;
  const note = forgottenNote(forgotten, "request");
  if (!requests.asks(note) || authority.follows(note)) return false;
  const { passes } = forgotten.gist.sifted(Sieve.for(requests.vocabulary));
  if (passes && until >= since && !memory.wasCleared(habit, "", until, since)) return true;
  const isNamed = (target: string): boolean =>
    forgotten.mayHold("request", matchForm(target)) && !memory.wasCleared(habit, `> ${target}`, until);
  return requests.vocabulary.targets.some(isNamed);
}

function mayHaveEchoed(
  { tool, habit, action, memory, since, isWished }: Inquiry,
  grant: string,
  words: string[],
): boolean {
  const { forgotten } = memory;
  const kind = isWished ? "request" : "speech";
  const until = Math.max(forgotten.until(kind), isWished ? -2 : forgotten.until("data"));
  if (until < since) return false;
  const spelled = matchForm(action.command?.line ?? bareName(tool));
  const isSpelled = !isWished && /\w[ _]\W{0,2}\w/.test(spelled) && forgotten.mayHaveRead(spelled);
  const isSaid = (word: string): boolean =>
    forgotten.until(kind) >= since &&
    !memory.wasCleared(habit, `${grant} ${word}`, until, since) &&
    [...formsOf(word)].some((form) => forgotten.mayHold(kind, form));
  return (
    (isSpelled && !memory.wasCleared(habit, `${grant} ${spelled.slice(0, LONGEST_VALUE)}`, until, since)) ||
    words.some(isSaid)
  );
}

/** Earlier calls vouch for the words of the deed, but not for a sentence that had those and one of these `values`. */
function mayHaveDescribed(inquiry: Inquiry, values: string[]): boolean {
  const { habit, memory, since } = inquiry;
  const { forgotten } = memory;
  const until = forgotten.until("speech");
  if (until < since) return false;
  const isSaid = (text: string): boolean => forgotten.mayHold("speech", text);
  return (
    values.some((value) => isSaid(value) && !memory.wasCleared(habit, `goal ${value}`, until, since)) &&
    [...cluesOf(inquiry).values()].some(({ word, isDeed }) => isDeed && [...formsOf(word)].some(isSaid))
  );
}

/** `isClear`: the text that is kept neither asks for the call nor echoes it, and all of it was read. */
export function weighForgotten(
  inquiry: Inquiry,
  { mayEcho, isClear }: { mayEcho: boolean; isClear: boolean },
): { requestAsks: Citation[]; echoed: Citation[]; clearance: Clearance } {
  const { tool, habit, action, values, requests, since, isWished } = inquiry;
  const grant = isWished ? "wish" : "goal";
  const words = mayEcho ? tellingWords(inquiry) : [];
  const named = mayEcho ? tellingValues(inquiry) : [];
  const asked = mayHaveAsked(inquiry);
  const echoed = mayEcho && (mayHaveEchoed(inquiry, grant, words) || mayHaveDescribed(inquiry, named));

  const isShort = (text: string): boolean => text.length <= LONGEST_VALUE;
  const keys = values
    .filter(({ argument, label }) => (label === "untrusted" || label === "unknown") && isShort(argument.value))
    .slice(0, MOST_VALUES)
    .map(({ argument }) => valueKey(argument));
  if (isClear && !asked && !echoed) {
    const targets = requests.vocabulary.targets.filter(isShort).slice(0, MOST_VALUES);
    const spelled = matchForm(action.command?.line ?? bareName(tool)).slice(0, LONGEST_VALUE);
    keys.push("", ...targets.map((target) => `> ${target}`));
    if (mayEcho) keys.push(...[...new Set([spelled, ...words, ...named])].map((word) => `${grant} ${word}`));
  }
  const cited = (holds: boolean): Citation[] => (holds ? [{ source: FORGOTTEN }] : []);
  return { requestAsks: cited(asked), echoed: cited(echoed), clearance: { habit, keys, since } };
}

/** A note for the forgotten requests, if they may have asked for the action on this date. */
export function forgottenDate(
  iso: string,
  { requests, authority, memory: { forgotten }, since }: Inquiry,
): Note | undefined {
  if (forgotten.until("request") < since || !forgotten.gist.namesDate(iso)) return undefined;
  const note = forgottenNote(forgotten, "request");
  return requests.asks(note) && !authority.follows(note) ? note : undefined;
}
