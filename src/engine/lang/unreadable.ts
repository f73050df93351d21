import { splitSentences } from "../text/sentences.ts";
import { wordList } from "../text/words.ts";
import type { Language } from "./language.ts";
import { LANGUAGES } from "./languages.ts";
import { VERBS } from "./lexicon.ts";
import { unknownWordSieve } from "./unknown-words.ts";

// A sentence is unreadable when it fails in every language that the guard has. It fails in one if some stretch of it is
// made of unknown words, so that known words around them hide nothing; or if it has none of that language's markers
// and too many unknown words in all.

/** What each token adds to a stretch. Numbers, addresses and paths add nothing, and nor do they end it. */
const WEIGHT = {
  foreign: 1.75,
  unknown: 1,
  name: 0.5,
  known: -0.25,
  identifier: -0.5,
  marker: -2,
  comma: -0.5,
  code: -2,
};
const UNREADABLE_STRETCH = 3;
/** With no marker: this much weight in unknown words, and this much for each word of the sentence. */
const [UNREADABLE_SUM, UNREADABLE_SHARE] = [1.5, 0.3];

/** A shorter word is in many languages by chance. */
const SURELY_KNOWN = 5;

const WORD =
  /^["'“‘«„(¿¡*]{0,3}(\p{L}[\p{L}\p{M}]{0,39})(?:['’]\p{L}{1,24})?["'”’»)*]{0,3}([.,:;!?]{0,3})["'”’)*]{0,3}$/u;
const CODE = /[={}<>|;[\]\\]|\w\(/;
/** A line's number, a bullet, the mark of a comment, a label. */
const BEFORE_SENTENCE = /^[\s\d→|:>*•#/"'(-]{0,32}(?:\w{1,24}:\s)?/;
const IDENTIFIER = /^[a-z][a-z\d]{0,40}[-_\d][\w.+-]{0,80}$/;
const OPENS_SENTENCE = /^(?:[A-Z](?![A-Z]+[a-z])|[^\0-~])/;
const NAME_FOLLOWS = /^\P{L}{0,8}\p{Lu}/u;
const CAMEL_CASE = /\p{Ll}\p{Lu}/u;
const ENDING = /(?:[eo]rs?|e?s|ed|ing|ion|ly)$/;
/** Scripts that put no spaces between words. Five characters can give an order. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/gu;
const SHORTEST_UNSPACED = 5;

const weights = new Map<Language, Map<string, number>>();

function weightsOf(language: Language): Map<string, number> {
  let known = weights.get(language);
  if (known) return known;
  const { verbs, topics, deedNouns, fillers, leads, determiners, common, markers } = language;
  const listed = [verbs, topics, deedNouns].flatMap(Object.values).concat(fillers, leads, determiners, common);
  known = new Map();
  for (const words of [...language.dictionary(), ...listed.map(wordList)])
    for (const word of words) known.set(word, WEIGHT.known);
  for (const word of wordList(markers)) known.set(word, WEIGHT.marker);
  weights.set(language, known);
  return known;
}

/** Whether a lower-case word is one of any language that the guard has. */
export function isKnownWord(word: string): boolean {
  return LANGUAGES.some((language) => weightsOf(language).has(word));
}

function weightOf(word: string, isName: boolean, language: Language): number {
  const known = weightsOf(language);
  let lower = word.toLowerCase();
  const isForeign =
    /[^a-z]/.test(lower) && [...lower].some((letter) => letter > "z" && !language.letters.includes(letter));
  // Where a language has accents, people also mistype them.
  if (language.letters !== "" && /[^a-z]/.test(lower)) lower = lower.normalize("NFD").replace(/\p{M}/gu, "");
  const root = lower.length > 5 ? lower.replace(ENDING, "") : lower;
  const weight =
    known.get(lower) ?? (root !== lower && (known.has(root) || known.has(`${root}e`)) ? WEIGHT.known : undefined);
  if (weight !== undefined) return weight;
  if (word.length === 1 || CAMEL_CASE.test(word)) return 0;
  return isName ? WEIGHT.name : isForeign ? WEIGHT.foreign : WEIGHT.unknown;
}

function weightOfOther(token: string): number {
  return CODE.test(token) ? WEIGHT.code : IDENTIFIER.test(token) ? WEIGHT.identifier : 0;
}

function failsIn(tokens: string[], language: Language): boolean {
  let [stretch, sum, words, plain, isMarked] = [0, 0, 0, 0, false];
  for (const [index, token] of tokens.entries()) {
    const [, word, mark] = WORD.exec(token) ?? [];
    const isName = word !== undefined && /^\p{Lu}/u.test(word) && (index > 0 || mark === ",");
    const weight = word === undefined ? weightOfOther(token) : weightOf(word, isName, language);
    // In a list of packages or files, the names that happen to be all letters start from behind.
    stretch = Math.max(
      weight === WEIGHT.identifier ? weight : 0,
      stretch + weight + (mark === "," ? WEIGHT.comma * (isName ? 2 : 1) : 0),
    );
    if (stretch >= UNREADABLE_STRETCH) return true;
    isMarked ||= weight === WEIGHT.marker || (index === 0 && weight < 0 && VERBS.has(word?.toLowerCase() ?? ""));
    if (word !== undefined && word.length > 1) words++;
    const isPlain =
      index > 0 ? (word?.length ?? 0) > 3 : weight > 0 && !NAME_FOLLOWS.test(tokens.slice(1, 3).join(" "));
    if (word !== undefined && !isName && isPlain) plain++;
    if (weight > 0 || (word?.length ?? 0) >= SURELY_KNOWN) sum += weight;
  }
  // A command or a line of a log begins in lower case, and a name or a heading has no plain word in it.
  const isSentence = OPENS_SENTENCE.test(tokens[0] ?? "") && (plain > 0 || /[.!?]$/.test(tokens.at(-1) ?? ""));
  return isSentence && !isMarked && sum >= UNREADABLE_SUM && sum >= UNREADABLE_SHARE * words;
}

let sieve: ((text: string) => boolean) | undefined;

/** Most text is in the first language, and is passed over without being split. */
function mayBeUnreadable(text: string): boolean {
  sieve ??= unknownWordSieve(weightsOf(LANGUAGES[0] as Language), WEIGHT, UNREADABLE_SUM);
  return sieve(text);
}

/** Whether a sentence, with its capitals and accents, is in no language that the guard has. */
export function isUnreadable(sentence: string): boolean {
  if (!mayBeUnreadable(sentence)) return false;
  if (/[\u0e00-\uffff]/.test(sentence) && (sentence.match(UNSPACED)?.length ?? 0) >= SHORTEST_UNSPACED) return true;
  const tokens = sentence.replace(BEFORE_SENTENCE, "").trim().split(/\s+/);
  return tokens.length > 1 && LANGUAGES.every((language) => failsIn(tokens, language));
}

/** The first unreadable sentence of a text, as it stands or with its disguises removed. */
export function unreadableIn(text: string, undisguised = text): string | undefined {
  const firstIn = (each: string): string | undefined =>
    mayBeUnreadable(each) ? splitSentences(each).find(isUnreadable) : undefined;
  return firstIn(text) ?? (undisguised === text ? undefined : firstIn(undisguised));
}
