import { englishWeight } from "./dictionary.ts";
import type { Identified } from "./gloss/identify.ts";
import { type Item, itemsOf } from "./gloss/lookup.ts";
import { stem, TOPICS, VERBS } from "./lexicon.ts";

// Only a user's typos are mended, and only where one slip of the fingers leads to one word.

const [SHORTEST, SHORTEST_WITH_GAP, LONGEST] = [4, 5, 20];
const MOST_MENDED = 8;

/** What a word may have been before two letters were swapped, or one was doubled or left out. Its first letter stays. */
function slipsOf(word: string): string[] {
  if (word.length < SHORTEST || word.length > LONGEST) return [];
  const letters = word.length < SHORTEST_WITH_GAP ? [] : [..."abcdefghijklmnopqrstuvwxyz"];
  return Array.from({ length: word.length - 1 }, (_, before) => {
    const [head, next, tail] = [word.slice(0, before + 1), word.charAt(before + 1), word.slice(before + 2)];
    return [
      head + tail.charAt(0) + next + tail.slice(1),
      ...(head.endsWith(next) ? [head + tail] : []),
      ...letters.map((letter) => head + letter + next + tail),
    ];
  }).flat();
}

function only<Value>(values: Value[], keyOf: (value: Value) => unknown): Value | undefined {
  return new Set(values.map(keyOf)).size === 1 ? values[0] : undefined;
}

function matters(word: string): boolean {
  return VERBS.has(word) || /^(?:dont|never|please)$/.test(word) || (word.length > 4 && TOPICS.has(stem(word)));
}

/** An English sentence with its mistyped verbs and nouns put right. Names and parts of addresses are left alone. */
export function withoutTypos(sentence: string): string {
  let tried = 0;
  return sentence.replace(/(?:^[A-Z]|(?<=^|\s)[a-z])[a-z]+(?=[,.!?]?(?:\s|$))/g, (typed) => {
    const word = typed.toLowerCase();
    if (englishWeight(word) !== undefined || tried++ >= MOST_MENDED) return typed;
    const slips = slipsOf(word).filter((slip) => englishWeight(slip) !== undefined);
    const meant = only(slips, (slip) => slip);
    return meant !== undefined && matters(meant) ? meant : typed;
  });
}

/** A glossary lacks many real words, so in its sentences only a verb is mended, where one is due and there is no other. */
export function withVerbMended({ table, items }: Identified): Item[] {
  if (items.some(({ verbs, noun }) => verbs && !noun)) return items;
  const last = items.findLastIndex(({ kind }) => kind !== "mark");
  const mayEnd = table.glossary.verbLast || items.some(({ word }) => word === "please");
  return items.map((item, at) => {
    const isDue = at === 0 || items[at - 1]?.word === "please" || (at === last && mayEnd);
    if (item.kind !== "unknown" || item.isName || !isDue || at > 4 * MOST_MENDED) return item;
    const meant = slipsOf(item.text).flatMap((slip) => itemsOf(slip, table).filter(({ kind }) => kind === "own"));
    const verb = only(meant, ({ verbs }) => verbs?.[0]?.gloss);
    return verb?.verbs ? verb : item;
  });
}
