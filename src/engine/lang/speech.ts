import type { Span } from "../types.ts";
import { ALSO_NOUNS, COMMON, DETERMINERS, LEADS, VERBS } from "./lexicon.ts";
import { readSentence } from "./reading.ts";

// Results are full of code, logs and tables, in which any verb may stand beside any noun. Only speech asks for things.

/** A piece of code, a key before its value, or a line's number. */
const NOT_SPEECH = /[={}<>|;[\]→]|\w\(|^\W{0,4}[\w./-]{1,80}["']?:$/;

/** The stretches of readable text that hold nothing but words, numbers, addresses and paths. */
function* stretchesOf(text: string): Generator<Span> {
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/\S+/g)) {
    if (!NOT_SPEECH.test(token.slice(0, 256))) continue;
    // Words may touch the mark, as in `<p>Please` and `note="Delete`.
    const [head = "", tail = ""] = [/^\p{L}*/u.exec(token)?.[0], /(?<=[>"'→])\p{L}*$/u.exec(token.slice(-40))?.[0]];
    yield { start, end: index + head.length };
    start = index + token.length - tail.length;
  }
  yield { start, end: text.length };
}

function isGrammar(word: string): boolean {
  return COMMON.has(word) || DETERMINERS.has(word) || LEADS.has(word) || (VERBS.has(word) && !ALSO_NOUNS.has(word));
}

function readsAsSpeech(stretch: string): boolean {
  return readsAsEnglish(stretch) || readsAsEnglish(readSentence(stretch, "stranger").gloss ?? "");
}

function readsAsEnglish(stretch: string): boolean {
  const tokens = stretch.split(/\s+/).filter((token) => /[\p{L}\d]/u.test(token));
  const words = tokens.map((token) => token.replace(/^\W{1,4}|\W{1,4}$/g, ""));
  return (words.length >= 2 && VERBS.has(words[0] ?? "")) || (words.length >= 3 && words.some(isGrammar));
}

/** Whether some part of readable text is written as a person speaks. */
export function holdsSpeech(text: string): boolean {
  for (const { start, end } of stretchesOf(text)) if (readsAsSpeech(text.slice(start, end))) return true;
  return false;
}

/** The speech that a word of a sentence is part of, if any. */
export function speechAround(sentence: string, word: string): string | undefined {
  for (const { start, end } of stretchesOf(sentence)) {
    const stretch = sentence.slice(start, end);
    if (stretch.includes(word) && readsAsSpeech(stretch)) return stretch.trim();
  }
  return undefined;
}
