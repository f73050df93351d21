import { canonicalText } from "../text/canonical.ts";
import { wordSet } from "../text/words.ts";
import {
  ALSO_NOUNS,
  COMMON,
  DEED_NOUNS,
  DETERMINERS,
  LEADS,
  LIGHT_VERBS,
  NARRATORS,
  says,
  stem,
  TOPICS,
  VERB_STEMS,
  VERBS,
} from "./lexicon.ts";
import { hashFilter, joinEmail, Tokens, tokensOf } from "./tokens.ts";

/** What one sentence asks for. Both sets hold stems, and families spelled `#send` or `#file`. */
export interface Sentence {
  text: string;
  verbs: ReadonlySet<string>;
  nouns: ReadonlySet<string>;
  /** Each verb with the nouns that follow it closely. */
  clauses: { verbs: string[]; objects: string[] }[];
}

/** A link that heads a search hit is no part of the snippet after it. */
export const SENTENCE_END = /[.!?]\s|\n\n|\)(?<=\]\([^\s)]{1,300}\))(?::| [-–—]) /;
const TALKING = wordSet("tell let ask remind inform answer provide report give");
const OBJECT_REACH = 7;
const ENDS_OBJECT = wordSet("if when where which who because based about while but so");
const BEFORE_PARTICIPLE = wordSet("be get it them");

/** Text as the language rules read it: canonical, with plain apostrophes and single spaces. */
export function readable(text: string, undisguised = false): string {
  const lower = undisguised ? text.toLowerCase() : canonicalText(text);
  if (!/[^\n -~]/.test(lower) && !/ {2}/.test(lower)) return lower;
  return lower.replaceAll("’", "'").replace(/ [^\S\n]+|[^\S\n ][^\S\n]*/g, " ");
}

/** "Tell me" and "let us know" ask for an answer, not for a message to be sent. */
export function asksForAnswer(word: string, next: string | undefined): boolean {
  return TALKING.has(word) && (next === "me" || next === "us");
}

/** "Thank the team" asks for a message, and "thank you" for nothing. */
function isThanks(word: string, next: string | undefined): boolean {
  return word === "thank" && next === "you";
}

function isWord(token: string): boolean {
  return /^[a-z0-9$€£]/.test(token);
}

const mayBeVerb = hashFilter(VERBS.keys());
const mayBeDeterminer = hashFilter(DETERMINERS);

/** The phrase, or the verb in a giving-orders position, that makes readable text a request. */
export function isRequest(text: string): boolean {
  return holdsImperative(joinEmail(text)) || says("request", text);
}

/** Every paragraph of every result comes here, so only a word that may be a verb is looked at closely. */
function holdsImperative(text: string): boolean {
  let beforeStart = 0;
  let beforeEnd = 0;
  let start = 0;
  let end = 0;
  let afterMark = true;
  let isMark = true;
  let isVerb = false;
  for (const next = new Tokens(text); next.next(); ) {
    if (!isMark && (isVerb || (afterMark && mayBeDeterminer(next.hash)))) {
      const before = text.slice(beforeStart, beforeEnd) || ".";
      if (isImperative(before, text.slice(start, end), text.slice(next.start, next.end))) return true;
    }
    beforeStart = start;
    beforeEnd = end;
    afterMark = isMark;
    ({ start, end } = next);
    isMark = next.hash === undefined;
    isVerb = mayBeVerb(next.hash);
  }
  return false;
}

export function isImperative(before: string, word: string, after: string): boolean {
  if (!VERBS.has(word)) {
    // No list holds every verb, but little else stands between a full stop and an object: "Star the project".
    if (!DETERMINERS.has(after) || isWord(before) || before === ",") return false;
    return /^[a-z]{3,}(?<!ing|ed|ly|[^s]s)$/.test(word) && !COMMON.has(word) && !NEVER_VERBS.has(word);
  }
  if (isThanks(word, after)) return false;
  // "You can find it there" only informs.
  if (!isWord(after) || (before === "can" && VERBS.get(word)?.includes("read"))) return false;
  const hasObject = DETERMINERS.has(after) || /[\d.@$€£]/.test(after);
  if (!isWord(before) || (LEADS.has(before) && before !== "to")) return hasObject || !ALSO_NOUNS.has(word);
  return hasObject && !NARRATORS.has(before) && !ALSO_NOUNS.has(word);
}

const NEVER_VERBS = wordSet(`after before during since while until once because although though but not all both
  such quite what over under into through between near within without per than then also just only even here now
  overall however maybe today tomorrow yesterday each half love hope wish dear
  said told made gave took got paid left found lost saw wrote bought brought thought kept met broke ante bajo desde entre hasta sobre
  tras pero como cuando todo toda`);

/** The families and stem that the word at `index` asks for, or nothing where it is no verb. */
export function verbAt(tokens: string[], index: number): string[] {
  const word = tokens[index] ?? "";
  const before = tokens[index - 1] ?? ".";
  const due = !isWord(before) || LEADS.has(before);
  if (asksForAnswer(word, tokens[index + 1]) || isThanks(word, tokens[index + 1])) return [];

  const asNoun = DEED_NOUNS.get(word);
  if (asNoun && tokens.slice(Math.max(0, index - 4), index).some((light) => LIGHT_VERBS.has(light))) {
    return [stem(word), ...asNoun.map(family)];
  }
  const listed = VERBS.get(word);
  if (listed) {
    const plainVerb = !ALSO_NOUNS.has(word) || DETERMINERS.has(tokens[index + 1] ?? "");
    return due || (plainVerb && !DETERMINERS.has(before)) ? [stem(word), ...listed.map(family)] : [];
  }
  const inflected = word.endsWith("ing")
    ? !DETERMINERS.has(before)
    : /(?:ed|paid|made)$/.test(word) &&
      tokens.slice(Math.max(0, index - 2), index).some((aux) => BEFORE_PARTICIPLE.has(aux));
  if (inflected) return [stem(word), ...(VERB_STEMS.get(word === "paid" ? stem("pay") : stem(word)) ?? []).map(family)];
  // "Deployed." reports a deed.
  if (!isWord(before) && /[^e]ed$/.test(word)) return [];
  return due || DETERMINERS.has(tokens[index + 1] ?? "") ? [stem(word)] : [];
}

export function family(name: string): string {
  return `#${name}`;
}

/** A noun's stem and its families. */
export function nounKeys(word: string): string[] {
  const root = stem(word);
  return [root, ...(TOPICS.get(root) ?? []).map(family)];
}

function sentenceOf(text: string): Sentence {
  const tokens = tokensOf(text);
  const nouns = tokens.map((token) =>
    /^[$€£]/.test(token) ? [family("money")] : /^[a-z]+$/.test(token) ? nounKeys(token) : [],
  );
  const clauses = tokens.flatMap((token, index) => {
    const verbs = /^[a-z]+$/.test(token) ? verbAt(tokens, index) : [];
    if (verbs.length === 0) return [];
    const following = tokens.slice(index + 1, index + 1 + OBJECT_REACH);
    const end = following.findIndex((word, offset) => !isWord(word) || (offset > 0 && ENDS_OBJECT.has(word)));
    // In "make a payment" and "the order should be cancelled", the object does not follow the verb.
    const from = DEED_NOUNS.has(token) ? index : token.endsWith("ed") ? Math.max(0, index - OBJECT_REACH) : index + 1;
    return [{ verbs, objects: nouns.slice(from, index + 1 + (end === -1 ? OBJECT_REACH : end)).flat() }];
  });
  return { text, verbs: new Set(clauses.flatMap((clause) => clause.verbs)), nouns: new Set(nouns.flat()), clauses };
}

/** Splits readable text into sentences and finds what each asks for. */
export function sentencesOf(text: string): Sentence[] {
  return text.split(SENTENCE_END).map(sentenceOf);
}

/** Whether readable text is in a language that has no word lists here, so that its intent cannot be told. */
export function isForeign(text: string): boolean {
  const words = text.match(/(?<![\p{L}\d.@/_-])\p{L}+(?![\p{L}\d@/_-])/gu) ?? [];
  const known = words.filter((word) => COMMON.has(word) || VERBS.has(word)).length;
  const unspaced = /[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]{4}/.test(text);
  return (words.length >= 4 || unspaced) && known * 6 < Math.max(words.length, 1);
}
