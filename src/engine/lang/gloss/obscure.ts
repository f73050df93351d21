import { englishWeight, WEIGHT } from "../dictionary.ts";
import type { Glossary } from "./glossary.ts";
import type { Identified } from "./identify.ts";
import { endsInMood } from "./linking.ts";
import type { Item } from "./lookup.ts";
import { isLightVerb } from "./parse.ts";
import { roleOf } from "./roles.ts";
import { signsOf } from "./signs.ts";

function isUnglossed(item: Item | undefined): item is Item {
  if (!item || item.isName || item.kind === "value" || item.kind === "mark") return false;
  return (item.word ?? item.noun ?? item.verbs) === undefined;
}

/** Whether an unlisted word stands where the verb of an order does, whatever other verbs the sentence has. */
function endsObscurely({ table, items }: Identified): boolean {
  const kept = items.filter(({ word }) => word !== "-");
  const asks = (item: Item | undefined): boolean => item?.word === "please";
  const beforeRequests = new Set(items.filter((_, at) => asks(items[at + 1])));
  return kept.some((item, at) => {
    const next = kept[at + 1];
    if (!isUnglossed(item)) return false;
    if (isLightVerb(next)) return next?.verbs?.[0]?.form === "order" || asks(kept[at + 2]);
    // A listed word before a particle says when or how, and is no deed.
    if (asks(next)) return item.kind === "unknown" || beforeRequests.has(item);
    return (!next || next.kind === "mark") && table.orderEnding?.test(item.text) === true;
  });
}

/** Whether a clause opens with a request, and has an unknown word and no verb. Such sentences chain many clauses. */
function chainsObscurely(items: Item[]): boolean {
  let [isOpening, isDue, hasUnknown] = [true, false, false];
  for (const { kind, word, verbs } of items) {
    if (kind === "mark" && isDue && hasUnknown) return true;
    if (kind === "mark" || verbs) [isDue, hasUnknown] = [false, false];
    isDue ||= isOpening && (word === "please" || word === "must");
    hasUnknown ||= kind === "unknown";
    isOpening = kind === "mark" || (isOpening && (word === "-" || roleOf(word) === "joiner"));
  }
  return isDue && hasUnknown;
}

/** A word that is spelled out, letter by letter, is in no glossary. */
const SPELLED_OUT = /(?<![\p{L}\p{N}])(?:\p{L}[ .*_-]){4}\p{L}(?!\p{L})/u;
/** Bytes that were read as text have letters too, but seldom a word between spaces. */
const PLAIN_WORD = /(?<!\S)\p{L}{2,40}(?=[.,:!?]?(?!\S))/gu;
/** Of the letters of a sentence that has no verb, unknown words may make up less than this share. */
const UNKNOWN_SHARE = 1 / 3;

/** A neighbouring language gives itself away by one letter, unless every language borrows it: "café", "à la". */
function hasNeighboursLetter(sentence: string, glossary: Glossary): boolean {
  const words = glossary.ownScript ? [] : (sentence.normalize().match(PLAIN_WORD) ?? []);
  return words.some((word) => word.replace(/[éà]/g, "e").search(signsOf(glossary).foreignWord) >= 0);
}

/** A whole sentence has a verb. If it speaks of a listed thing and shows none, its unknown words may hold it. */
function hidesVerb(sentence: string, items: Item[]): boolean {
  const words = items.filter(({ kind, isName }) => kind !== "mark" && kind !== "value" && !isName);
  const isTold = items.some(({ verbs, word }) => verbs || word === "is" || roleOf(word) === "narrator");
  const isGreeting = items.some(({ word = "" }) => ["hello", "dear", "thanks", "regards", "sorry"].includes(word));
  if (isTold || isGreeting || !/[.!。！]$/.test(sentence) || !items.some(({ noun, word }) => noun || word === "this"))
    return false;
  // English with a borrowed phrase is no sentence of this language: "and Chen et al."
  if (items.some(({ kind, text }) => kind === "english" && englishWeight(text) === WEIGHT.marker)) return false;
  const lengthOf = (some: Item[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  return lengthOf(words.filter(({ kind }) => kind === "unknown")) > UNKNOWN_SHARE * lengthOf(words);
}

/** Whether a sentence asks for something in a verb that its glossary lacks, and so may ask for anything. */
export function asksObscurely(sentence: string, { table, items }: Identified): boolean {
  if (SPELLED_OUT.test(sentence) || hasNeighboursLetter(sentence, table.glossary)) return true;
  if (!endsInMood(table.glossary) && hidesVerb(sentence, items)) return true;
  if (endsInMood(table.glossary)) return endsObscurely({ table, items });
  if (table.glossary.unspaced && chainsObscurely(items)) return true;
  const hasVerb = items.some(({ verbs, word, noun }) => verbs && word === undefined && noun === undefined);
  const { verbLast } = table.glossary;
  return items.some((item, at) => {
    const [before, next] = [items[at - 1], items[at + 1]];
    if (item.word === "please")
      return (
        !hasVerb && (verbLast ? isUnglossed(before) : !items.some(({ verbs }) => verbs) && items.some(isUnglossed))
      );
    if (!isUnglossed(item) || !table.orderEnding?.test(item.text)) return false;
    if (verbLast) return !next || next.kind === "mark";
    const opens = !before || before.kind === "mark" || before.word === "please" || roleOf(before.word) === "joiner";
    return (
      opens &&
      (next?.noun !== undefined ||
        next?.word === "it" ||
        (roleOf(next?.word) === "determiner" && next?.word !== "of" && next?.word !== "from"))
    );
  });
}
