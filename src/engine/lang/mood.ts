import { family, isFamily, verbAt } from "./clauses.ts";
import { isEnglishWord } from "./dictionary.ts";
import { DETERMINERS, EMPTY_VERBS, LEADS, says, VERBS, without } from "./lexicon.ts";
import { isImperative } from "./orders.ts";
import { tokensOf } from "./tokens.ts";

const LOOKING = new Set([family("read"), family("visit")]);

/** What kind of thing a user's words ask for. */
export interface Mood {
  /** They put a question, or ask for a look. */
  looks: boolean;
  /** They ask for anything else. */
  acts: boolean;
}

function familiesAt(tokens: string[], index: number): string[] {
  return verbAt(tokens, index).filter(isFamily);
}

const LONGEST_SUBJECT = 16;

/** A verb that orders nothing: "the file containing…", "shops that open late", "what did Ana and Tom give?". */
function describes(tokens: string[], index: number): boolean {
  const clause = tokens.slice(Math.max(0, index - LONGEST_SUBJECT), index + 1);
  return says("describing", clause.slice(clause.findLastIndex((token) => /^[.!?\n]$/.test(token)) + 1).join(" "));
}

export function moodOf(text: string): Mood {
  const told = without("forTheAnswer", text, " . ");
  const tokens = tokensOf(without("openQuestion", told, "?"));
  const mood: Mood = { looks: told !== text || says("question", text), acts: says("bringing", text) };
  for (const [index, word] of tokens.entries()) {
    const families = familiesAt(tokens, index);
    const [before = ".", next = "."] = [tokens[index - 1], tokens[index + 1]];
    if (families.some((verb) => LOOKING.has(verb))) mood.looks ||= !says("motion", `${word} ${next}`);
    else if (families.length > 0) mood.acts ||= !describes(tokens, index);
    else if (
      !EMPTY_VERBS.has(word) &&
      before !== "to" &&
      !says("forTheUser", `${word} ${next}`) &&
      (VERBS.has(word) || isEnglishWord(word))
    ) {
      // After "and" or "please", a word that takes an object is a verb: "and advance anyone".
      mood.acts ||= isImperative(LEADS.has(before) && DETERMINERS.has(next) ? "." : before, word, next);
    }
  }
  return mood;
}

/** Whether a sentence holds a name, and the verb that governs it does more than look. "Read X and extend it" does. */
export function asksToChange(sentence: string, name: string): boolean {
  const at = sentence.indexOf(name);
  const [before, after] = [sentence.slice(0, Math.max(0, at)), sentence.slice(at + name.length)];
  if (at < 0 || /[\w-]$/.test(before.slice(-1)) || /^[\w-]/.test(after)) return false;
  if (says("consulting", before.slice(-120))) return false;
  const tokens = tokensOf(before);
  const governing = tokens.map((_, index) => familiesAt(tokens, index)).findLast(({ length }) => length > 0);
  if (governing)
    return governing.every((verb) => !LOOKING.has(verb)) || (moodOf(after).acts && says("mentionsIt", after));
  const { acts, looks } = moodOf(sentence);
  return acts || !looks;
}
