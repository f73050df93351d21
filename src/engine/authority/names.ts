import { COMMON, stem, TOPICS, VERBS } from "../lang/lexicon.ts";
import { readSentence } from "../lang/reading.ts";
import { readable } from "../text/readable.ts";

/** In a script without capitals a name is two characters or more, and takes no space after it. */
const CASELESS = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]{2,}$/u;
const MOST_NAMES = 6;

/** Whether a lower-case word of the user's may be what they call somebody. */
export function mayBeName(word: string): boolean {
  return /^[a-z]{3,}$/.test(word) && !COMMON.has(word) && !VERBS.has(word) && !TOPICS.has(stem(word));
}

/** How a text may spell one word of a name: a Korean one without its family name, a Russian one in any case. */
function patternOf(word: string): RegExp | undefined {
  if (CASELESS.test(word)) return new RegExp(word.length === 3 ? word.slice(1) : word);
  const plain = readable(word);
  if (/^[\p{sc=Latin}]+$/u.test(word))
    return mayBeName(plain) ? new RegExp(`(?<!\\p{L})${plain}(?!\\p{L})`, "u") : undefined;
  return word.length >= 4 ? new RegExp(`(?<!\\p{L})${readable(word.slice(0, -1))}`, "u") : undefined;
}

/** Whether readable text names the person in a field such as `佐藤 花子 <h.s@acme.example>`, by a word that is just a name. */
export function namesPerson(text: string, field: string): boolean {
  const words = (field.replace(/\S+@\S+/g, " ").match(/\p{L}{2,24}/gu) ?? []).slice(0, MOST_NAMES);
  return words.some(
    (word) => patternOf(word)?.test(text) && !/\b(?:the|please|they)\b/.test(readSentence(word, "user").gloss ?? ""),
  );
}
