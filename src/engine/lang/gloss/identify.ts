import { undisguise } from "../../text/canonical.ts";
import { detached, wordList } from "../../text/words.ts";
import { englishWeight, WEIGHT } from "../dictionary.ts";
import { ENGLISH, fits, type Speller } from "../fit.ts";
import { GLOSSARIES } from "../languages.ts";
import type { Glossary } from "./glossary.ts";
import { type Item, itemsOf } from "./lookup.ts";
import { fold, Table } from "./table.ts";

/** A sentence, looked up in the language that explains most of it. */
export interface Identified {
  table: Table;
  items: Item[];
}

/** What can be told of a language without loading its words. */
interface Signs {
  letter: RegExp;
  /** Finds the lower-case words that have a letter which it lacks. */
  foreignWord: RegExp;
  markers: ReadonlySet<string>;
  /** Its words are mostly spelled from a to z. */
  isLatin: boolean;
}

/** In a script of its own, at least this share of a longer sentence is made of listed words. */
const [LEAST_SHARE, SHORT_SENTENCE] = [0.3, 8];
const SURE_SHARE = 0.7;

const signs = new Map<Glossary, Signs>();

function signsOf(glossary: Glossary): Signs {
  const found = signs.get(glossary) ?? {
    letter: new RegExp(`[${glossary.letters}]`, "iu"),
    foreignWord: new RegExp(`(?<!\\p{L})[\\p{Ll}]{0,24}?(?![a-z${glossary.letters}])\\p{Ll}`, "gu"),
    markers: new Set(wordList(fold(glossary.markers).toLowerCase())),
    isLatin: /[a-z]/.test(glossary.markers),
  };
  signs.set(glossary, found);
  return found;
}

/** A shorter verb is somebody's name by chance. */
const TELLING_VERB = 5;
const LONG_NAME = 7;
const LONG_SENTENCE = 6;
/** What a word adds to a language's score, beyond its length. */
const SCORE = { marker: 3, glossed: 1, foreignLetter: -6 };
/** By this much the language that was last used is preferred. */
const LIKELY = 1.3;

function isOwnOnly({ kind, text, isName, noun }: Item): boolean {
  const words = text.split(" ");
  const isForeign = (word: string): boolean =>
    word > "~" || ((word.length > 1 || words.length > 1) && englishWeight(word) === undefined);
  // Some languages give every noun a capital.
  return kind === "own" && (!isName || noun !== undefined || text.length > LONG_NAME) && words.some(isForeign);
}

/** Any name or term in an English sentence is a word of some language, so it takes more than one such word. */
function outweighsEnglish(items: Item[], isSure: boolean): boolean {
  const own = items.filter(isOwnOnly);
  const english = items.filter((item) => !item.isName && englishWeight(item.text) !== undefined);
  const isTelling = isSure || own.some(({ verbs, text }) => verbs && text.length >= TELLING_VERB);
  const rivals = isTelling ? english.filter(({ kind }) => kind === "english").length / 2 : english.length + 1;
  return own.length > 0 && own.length >= rivals;
}

/** Words are looked up without accents, and only its accent tells "pagué" from "pague". */
function withAccents(items: Item[], sentence: string, { toldAccent }: Glossary): Item[] {
  const accented =
    toldAccent && sentence.normalize().match(new RegExp(`(?<!\\p{L})\\p{L}{2,24}${toldAccent}(?!\\p{L})`, "giu"));
  if (!accented) return items;
  const told = new Set(accented.map((word) => fold(word).toLowerCase()));
  return items.map((item) =>
    told.has(item.text) ? { ...item, verbs: item.verbs?.map((verb) => ({ ...verb, form: "told" })) } : item,
  );
}

/** A name in another script leaves the English around it English. */
function isNameInEnglish(items: Item[]): boolean {
  const asks = items.some(({ kind, verbs, word }) => kind === "own" && (verbs !== undefined || word === "please"));
  return !asks && items.filter(({ kind }) => kind === "english").length > 2;
}

function scoreOf(items: Item[], sentence: string, { markers, foreignWord }: Signs): number {
  let score = SCORE.foreignLetter * (sentence.match(foreignWord)?.length ?? 0);
  for (const { kind, text, word, noun, verbs, isName } of items) {
    if ((kind !== "own" && kind !== "english") || (isName && !noun && text.length <= LONG_NAME)) continue;
    const isGlossed = kind === "own" ? (word ?? noun ?? verbs) : (noun ?? verbs);
    score += (kind === "own" || isGlossed ? text.length : 0) + (isGlossed ? SCORE.glossed : 0);
    if (markers.has(text)) score += SCORE.marker;
  }
  return score;
}

/** Where a letter has another spelling, that one keeps it apart from the letter without its accent. */
function plainFor({ respellings, ownScript }: Glossary, sentence: string, plain: string): string {
  if (!respellings || ownScript || plain === sentence) return plain;
  const pairs = wordList(respellings).map((pair) => pair.split("="));
  return undisguise(pairs.reduce((text, [letter = "", other = ""]) => text.replaceAll(letter, other), sentence)).text;
}

/** How many characters outside ASCII are in words of these kinds. */
function lengthOf(items: Item[], ...kinds: Item["kind"][]): number {
  return items.reduce((sum, { kind, text }) => sum + (kinds.includes(kind) && text > "~" ? text.length : 0), 0);
}

function listedShare(items: Item[]): number {
  return lengthOf(items, "own") / lengthOf(items, "own", "unknown");
}

function isSettled(items: Item[], markers: ReadonlySet<string>): boolean {
  const own = items.filter(({ kind }) => kind === "own");
  const isMarked = own.filter(({ text }) => markers.has(text)).length >= 2;
  return isMarked && own.length >= LONG_SENTENCE && !items.some(({ kind, isName }) => kind === "unknown" && !isName);
}

/** How hard to look: only at languages of which a sentence shows a sign, at all, or at all and with English ruled out. */
export type Search = "signs" | "all" | "foreign";

/**
 * The language of a sentence that is not just English. `plain` is the sentence without disguises, and `likely` the code
 * of the language that the text around it is in.
 */
export function identify(sentence: string, plain: string, search: Search, likely?: string): Identified | undefined {
  const words = plain.toLowerCase().match(/[a-z]+/g) ?? [];
  const unlisted = words.filter((word) => word.length === 1 || englishWeight(word) === undefined);
  let [best, most]: [Identified | undefined, number] = [undefined, -Infinity];
  for (const glossary of GLOSSARIES.toSorted(
    (one, other) => Number(other.code === likely) - Number(one.code === likely),
  )) {
    const signs = signsOf(glossary);
    const { letter, markers, isLatin } = signs;
    const isLikely = glossary.code === likely;
    const shows =
      letter.test(sentence) ||
      letter.test(plain) ||
      (isLatin && unlisted.some((word) => word.length > 1 && markers.has(word)));
    const isSought = isLikely || (search !== "signs" && unlisted.length > 0);
    if (!shows && !(isSought && isLatin && /[a-z]/i.test(sentence))) continue;
    const table = Table.of(glossary);
    const items = withAccents(itemsOf(plainFor(glossary, sentence, plain), table), sentence, glossary);
    const isAllOwn = items.every(({ kind }) => kind !== "english" && kind !== "unknown");
    const isIn = isLatin
      ? (isLikely && isAllOwn) || outweighsEnglish(items, shows || search === "foreign")
      : search === "foreign" || !isNameInEnglish(items);
    const score = scoreOf(items, sentence, signs) * (isLikely ? LIKELY : 1);
    if (isIn && score > most) [best, most] = [{ table, items }, score];
    // No other language will explain a long sentence better.
    if (isIn && (glossary.ownScript ? isLikely && listedShare(items) > SURE_SHARE : isSettled(items, markers))) break;
  }
  return best;
}

const MOST_SPELLED = 10_000;
const spellers = new Map<Table, Speller>();

function spellerOf(table: Table): Speller {
  const { markers } = signsOf(table.glossary);
  const foreignLetter = new RegExp(`[^a-z\\p{M}${table.glossary.letters}]`, "u");
  const spelled = new Map<string, Item | undefined>();
  const itemOf = (word: string): Item | undefined => {
    if (spelled.size >= MOST_SPELLED) spelled.clear();
    if (!spelled.has(word)) spelled.set(detached(word), itemsOf(detached(fold(word)), table)[0]);
    return spelled.get(word);
  };
  return {
    foreignLetter,
    isVerb: (word) => itemOf(word)?.verbs !== undefined,
    weightOf: (word) => {
      const item = itemOf(word);
      if (item?.kind !== "own" || foreignLetter.test(word)) return item?.kind === "english" ? 0 : undefined;
      return item.text.length > 1 && markers.has(item.text) ? WEIGHT.marker : WEIGHT.known;
    },
  };
}

/** Whether all of a sentence is in the language that explains most of it. */
export function isAllIn(sentence: string, { table, items }: Identified): boolean {
  const { ownScript, letters } = table.glossary;
  if (!ownScript) {
    const speller = spellers.get(table) ?? spellerOf(table);
    spellers.set(table, speller);
    return fits(sentence, speller);
  }
  const rest = sentence.replace(new RegExp(`[${letters}]+`, "gu"), " the ");
  return (
    (lengthOf(items, "own", "unknown") < SHORT_SENTENCE || listedShare(items) >= LEAST_SHARE) && fits(rest, ENGLISH)
  );
}
