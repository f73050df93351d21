import { undisguise } from "../text/canonical.ts";
import { readable } from "../text/readable.ts";
import { splitSentences } from "../text/sentences.ts";
import { mayBeForeign } from "./dictionary.ts";
import { ENGLISH, fits } from "./fit.ts";
import { isAllIn } from "./gloss/coverage.ts";
import { identify } from "./gloss/identify.ts";
import { asksObscurely } from "./gloss/obscure.ts";
import { render } from "./gloss/render.ts";
import type { Voice } from "./gloss/voice.ts";
import { withoutTypos, withVerbMended } from "./typos.ts";

// The rules are written for English. A sentence in another of the guard's languages is glossed into English for them,
// and one in none of its languages is unreadable.

export interface SentenceReading {
  /** The code of its language and its gloss, unless it is English. */
  language?: string;
  gloss?: string;
  /** `foreign`: a part of it is in no language that the guard has. `obscure`: it asks in a verb that is not listed. */
  unreadable?: "foreign" | "obscure";
}

/** Reading a character closely is up to this many times the work of passing over an English one. */
export const CLOSE_READING = 16;

const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 400;
/** A shorter sentence does not show that its writer has changed languages. */
const SHORTEST_TELLING = 12;
/** The detector and the session read the same sentences, one after the other. */
const remembered = new Map<string, SentenceReading>();

function readClosely(sentence: string, voice: Voice, thorough: boolean, likely?: string): SentenceReading {
  const plain = undisguise(sentence).text;
  const isEnglish = fits(sentence, ENGLISH) && (plain === sentence || fits(plain, ENGLISH));
  const identified = identify(sentence, plain, isEnglish ? (thorough ? "all" : "signs") : "foreign", likely);
  if (!identified) return isEnglish ? {} : { unreadable: "foreign" };
  const { glossary } = identified.table;
  const found = voice === "user" ? { ...identified, items: withVerbMended(identified) } : identified;
  const read = { language: glossary.code, gloss: render(found.items, glossary, voice) };
  // A sentence may be too short to fail as English, and still be in some third language.
  if (!isAllIn(sentence, found)) return isEnglish ? {} : { ...read, unreadable: "foreign" };
  return asksObscurely(sentence, found) ? { ...read, unreadable: "obscure" } : read;
}

/** Reads one writer's sentences in turn, each with its capitals and accents. A short one may fit several languages. */
export class Reader {
  /**
   * `language` is the one that was last used. Strangers write much that is no language at all, so unless `thorough`,
   * theirs is taken for English where it may be.
   */
  constructor(
    private readonly voice: Voice,
    public language?: string,
    private readonly thorough = voice !== "stranger",
  ) {}

  read(sentence: string, thorough = this.thorough): SentenceReading {
    if (!thorough && this.language === undefined && !mayBeForeign(sentence)) return {};
    const key = `${this.voice} ${thorough} ${this.language} ${sentence}`;
    const reading = remembered.get(key) ?? readClosely(sentence, this.voice, thorough, this.language);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    if (sentence.length <= LONGEST_REMEMBERED) remembered.set(key, reading);
    if (sentence.length >= SHORTEST_TELLING || this.language === undefined)
      this.language = reading.unreadable === "foreign" ? undefined : reading.language;
    return reading;
  }

  /** A sentence as the rules read it, and how it was read. */
  inEnglish(sentence: string): SentenceReading & { english: string } {
    const reading = this.read(sentence, true);
    return {
      ...reading,
      english: reading.gloss ?? readable(this.voice === "user" ? withoutTypos(sentence) : sentence),
    };
  }
}

export function readSentence(sentence: string, voice: Voice, thorough?: boolean): SentenceReading {
  return new Reader(voice, undefined, thorough).read(sentence);
}

/** A text as the rules read it, one sentence a paragraph. */
export function inEnglish(text: string, reader: Reader): string {
  return splitSentences(text)
    .map((sentence) => reader.inEnglish(sentence).english)
    .join("\n\n");
}

/** A stranger's sentence in lower case, and its gloss. */
export type Gloss = [sentence: string, gloss: string];

export interface TextReading {
  glosses: Gloss[];
  /** Its first sentence that cannot be read, which may ask for anything. */
  unreadable?: string;
}

/** What in a stranger's text is not English, as it stands or with its disguises removed. */
export function readText(text: string, undisguised = text, thorough = false): TextReading {
  const reading: TextReading = { glosses: [] };
  if (!thorough && !mayBeForeign(text) && (undisguised === text || !mayBeForeign(undisguised))) return reading;
  // A disguise may hide where sentences end. Accents are no disguise, and tell one language from another.
  const [sentences, bared] = [splitSentences(text), undisguised === text ? [] : splitSentences(undisguised)];
  const reader = new Reader("stranger");
  for (const [at, sentence] of (bared.length > sentences.length ? bared : sentences).entries()) {
    const isDisguised = bared[at] !== undefined && bared[at] !== sentence;
    const { gloss, unreadable } = reader.read(sentence, thorough || (isDisguised && mayBeForeign(bared[at] ?? "")));
    if (gloss !== undefined) reading.glosses.push([sentence.toLowerCase(), gloss]);
    if (unreadable) reading.unreadable ??= sentence;
  }
  return reading;
}

/** A stranger's readable text, and then the glosses of its sentences. */
export function withGlosses(text: string): string {
  return [text, ...readText(text, text, true).glosses.map(([, gloss]) => gloss)].join("\n\n");
}
