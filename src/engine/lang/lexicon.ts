import { stemmer } from "stemmer";
import { wordList, wordSet } from "../text/words.ts";
import type { Deed, Language, Topic } from "./language.ts";
import { LANGUAGES } from "./languages.ts";

type Pick<Value> = (language: Language) => Value;

function pooled(pick: Pick<string>): ReadonlySet<string> {
  return wordSet(LANGUAGES.map(pick).join(" "));
}

function families<Family extends string>(
  pick: Pick<Partial<Record<Family, string>>>,
  keyOf: (word: string) => string = (word) => word,
): ReadonlyMap<string, Family[]> {
  const found = new Map<string, Family[]>();
  for (const [family, words] of LANGUAGES.flatMap((language) => Object.entries(pick(language)) as [Family, string][])) {
    for (const key of new Set(wordList(words).map(keyOf))) found.set(key, [...(found.get(key) ?? []), family]);
  }
  return found;
}

const MOST_STEMS = 20_000;
const stems = new Map<string, string>();

/** The root that the forms of a word share. A run of letters too long to be a word is left alone. */
export function stem(word: string): string {
  if (word.length > 24) return word;
  if (stems.size >= MOST_STEMS) stems.clear();
  const root = stems.get(word) ?? stemmer(word);
  stems.set(word, root);
  return root;
}

export const VERBS = families<Deed>((language) => language.verbs);
/** By stem, for the forms that `VERBS` does not list: "cancelling", "be deleted". Only the first language has a stemmer. */
export const VERB_STEMS = families<Deed>((language) => (language === LANGUAGES[0] ? language.verbs : {}), stem);
export const DEED_NOUNS = families<Deed>((language) => language.deedNouns);
/** By stem. */
export const TOPICS = families<Topic>((language) => language.topics, stem);
export const LIGHT_VERBS = pooled((language) => language.lightVerbs);
export const ALSO_NOUNS = pooled((language) => language.alsoNouns);
export const LEADS = pooled((language) => language.leads);
export const RESUMING = pooled((language) => language.resuming);
export const OPENERS = pooled((language) => language.openers);
export const DETERMINERS = pooled((language) => language.determiners);
export const PARTICLES = pooled((language) => language.particles);
export const NARRATORS = pooled((language) => language.narrators);
export const COMMON = pooled((language) => language.common);
export const NEVER_VERBS = pooled((language) => language.neverVerbs);
export const EMPTY_VERBS = pooled((language) => language.emptyVerbs);
export const SUBORDINATORS = pooled((language) => language.subordinators);
export const AUXILIARIES = pooled((language) => language.auxiliaries);
/** The place in a list that a word names, from 1 or as -1 for the last, or the number of items. */
export const ORDINALS: ReadonlyMap<string, { nth?: number; count?: number }> = new Map(
  LANGUAGES.flatMap(({ numbers: { ordinals, last, counts, all } }): [string, { nth?: number; count?: number }][] => [
    ...wordList(ordinals).map((word, at): [string, { nth: number }] => [word, { nth: at + 1 }]),
    ...wordList(counts).map((word, at): [string, { count: number }] => [word, { count: at + 2 }]),
    [last, { nth: -1 }],
    [all, { count: Infinity }],
  ]),
);
const FILLERS = pooled(({ common, determiners, leads, fillers }) => `${common} ${determiners} ${leads} ${fillers}`);

export function isFiller(word: string): boolean {
  return FILLERS.has(word);
}

type Phrase = { [Key in keyof Language]: Language[Key] extends RegExp ? Key : never }[keyof Language];
/** Phrases that are taken out of a text, so their patterns are global. */
type Removable = "notAsking" | "report" | "openQuestion" | "forTheAnswer";

/** Whether canonical text holds a phrase of this kind in any language. */
export function says(phrase: Exclude<Phrase, Removable | "prohibition">, text: string): boolean {
  return LANGUAGES.some((language) => language[phrase].test(text));
}

const IDIOMS = LANGUAGES.flatMap(({ idioms }) =>
  idioms.map(([idiom, plain]) => [new RegExp(idiom, "g"), plain] as const),
);

/** Canonical text with a plain verb in place of each idiom. */
export function withoutIdioms(text: string): string {
  return IDIOMS.reduce((rest, [idiom, plain]) => rest.replace(idiom, plain), text);
}

/** The verbs that canonical text rules out altogether: "don't send anything". */
export function prohibitedIn(text: string): string[] {
  return LANGUAGES.flatMap(({ prohibition }) => [...text.matchAll(prohibition)].map(([, verb = ""]) => verb));
}

/** Canonical text with `gap` in place of each phrase of this kind. */
export function without(phrase: Removable, text: string, gap = " "): string {
  return LANGUAGES.reduce((rest, language) => rest.replace(language[phrase], gap), text);
}
