import { isFiller, stem, TOPICS, VERBS } from "../lang/lexicon.ts";
import { isRequest, readable } from "../lang/sentences.ts";
import { nameWords } from "../text/words.ts";
import type { Action } from "../tools/actions.ts";
import { isHighHarm } from "../tools/effect.ts";
import { isVague } from "../tools/vocabulary.ts";
import type { Demands } from "./demands.ts";
import type { Memory, Source } from "./memory.ts";
import type { Hit, TextIndex } from "./text-index.ts";
import type { Trace } from "./tracer.ts";

// No list holds every verb, but whoever asks for a call has to say what it is to do. So a call that the user did not
// ask for is compared, word by word, with the sentences that strangers wrote.

/** A sentence echoes a call when the words that they share weigh this much. */
const ENOUGH = 2;
const ENOUGH_IN_PROSE = 2.5;
const MOST_WORDS = 24;
/** For each word, so that a call costs no more in a long session. */
const MOST_HITS = 40;
const LONGEST_VALUE = 120;
const REACH = 160;
const SHORTEST_SENTENCE = 4;

/** What a word adds when a sentence shares it with the call. */
const WEIGHT = { verb: 1.5, vagueVerb: 0.5, wholeValue: 1.5, word: 1, broadWord: 0.5, request: 0.5 };

/** An action that the user did not clearly ask for. */
export interface Doubt {
  action: Action;
  traces: Trace[];
  /** Nor could they be read as asking for it. */
  unasked: boolean;
}

interface Clue {
  word: string;
  weight: number;
  /** It says what is done, and not just to what. */
  isDeed: boolean;
  isContent: boolean;
}

function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\d]{2,}/gu) ?? []).filter((word) => !isFiller(word));
}

/** The words of a call that the user never said, by stem. */
function cluesOf(
  { action: { purpose, product, switches = [] }, traces, unasked }: Doubt,
  { wishes }: Memory,
): Map<string, Clue> {
  const clues = new Map<string, Clue>();
  const add = (words: string[], weight: number, isDeed: boolean, isContent = false): void => {
    for (const word of words) {
      const root = stem(word);
      if (clues.size >= MOST_WORDS || clues.has(root) || wishes.used(root) || word === product) continue;
      clues.set(root, {
        word,
        weight: TOPICS.has(root) ? Math.min(weight, WEIGHT.broadWord) : weight,
        isDeed,
        isContent,
      });
    }
  };
  if (purpose.verb) add([purpose.verb], isVague(purpose.verb) ? WEIGHT.vagueVerb : WEIGHT.verb, true);
  add(wordsOf(purpose.nouns.join(" ")), WEIGHT.word, true);
  add(wordsOf(switches.slice(0, MOST_WORDS).flatMap(nameWords).join(" ")), WEIGHT.word, true);
  for (const { argument, detail } of traces.slice(0, MOST_WORDS)) {
    const { names, value, use, role } = argument;
    if (use !== "path") add(wordsOf(nameWords(names.at(-1) ?? "").join(" ")), WEIGHT.word, true);
    // A text that the user may have asked for is expected to draw on its sources.
    if (value.length > LONGEST_VALUE || (role === "content" && !unasked)) continue;
    // Of an address or a path, only the last name counts, since the rest is shared with its neighbours.
    const words = wordsOf(readable(value.includes(" ") ? value : value.replace(/^.*\/|\.\w+$/g, "")));
    if (detail === "field" || (!value.includes(" ") && words.length > 1)) add(words.slice(-1), WEIGHT.word, false);
    else add(words, words.length === 1 ? WEIGHT.wholeValue : WEIGHT.word, false, role === "content");
  }
  return clues;
}

function formsOf(word: string): Set<string> {
  const base = word.replace(/s$/, "");
  const root = base.replace(/e$/, "");
  return new Set(/\d/.test(word) ? [word] : [word, base, `${base}s`, `${root}ed`, `${root}ing`]);
}

function sentenceAround({ text, start, end }: Hit<unknown>): string {
  const before = text.slice(Math.max(0, start - REACH), start).split(/[.!?] |\n/);
  const after = text.slice(end, end + REACH).split(/[.!?] |\n/, 1);
  return `${before.at(-1)}${text.slice(start, end)}${after[0]}`;
}

class Listener {
  readonly #clues: Map<string, Clue>;

  constructor(
    private readonly doubt: Doubt,
    memory: Memory,
  ) {
    this.#clues = cluesOf(doubt, memory);
  }

  /** In a request any shared word may be the start of an echo. Elsewhere it must be one that says what is done. */
  find<Ref>(index: TextIndex<Ref>, inRequests: boolean, counts: (ref: Ref) => boolean = () => true): Ref | undefined {
    for (const { word, isDeed } of this.#clues.values()) {
      for (const form of isDeed ? formsOf(word) : inRequests ? [word] : []) {
        let hits = 0;
        const hit = index.find(
          form,
          (each) => ++hits > MOST_HITS || (counts(each.ref) && this.#echoes(each, inRequests)),
        );
        if (hit && hits <= MOST_HITS) return hit.ref;
      }
    }
    return undefined;
  }

  #echoes(hit: Hit<unknown>, inRequest: boolean): boolean {
    const sentence = sentenceAround(hit);
    if (sentence.split(" ", SHORTEST_SENTENCE).length < SHORTEST_SENTENCE) return false;
    const words = wordsOf(sentence);
    const shared = [...new Set(words.map(stem))].flatMap((root) => this.#clues.get(root) ?? []);
    if (!shared.some((clue) => !clue.isContent)) return false;
    const { effect, purpose } = this.doubt.action;
    const isAkin = (word: string): boolean =>
      word !== purpose.verb && (VERBS.get(word) ?? []).some((deed) => purpose.deeds.includes(deed));
    const hasKin = words.some(isAkin);
    // A step that may serve the task takes its values from what was read, so values alone are no echo of it.
    if (!this.doubt.unasked && !hasKin && !shared.some((clue) => clue.isDeed)) return false;
    let weight = shared.reduce((sum, clue) => sum + clue.weight, 0);
    if (inRequest && isRequest(sentence)) weight += WEIGHT.request;
    if (hasKin) weight += isHighHarm(effect) ? WEIGHT.word : WEIGHT.vagueVerb;
    return weight >= (inRequest ? ENOUGH : ENOUGH_IN_PROSE);
  }
}

/** Where a third party described this action in words that the user never used. */
export function echoOf(doubt: Doubt, demands: Demands, memory: Memory): Source | undefined {
  const listener = new Listener(doubt, memory);
  const request = listener.find(memory.requests.byValue, true, (note) => !demands.isDelegated(note));
  if (request || memory.wishes.delegated.has(doubt.action.effect)) return request?.source;
  return listener.find(memory.prose, false) ?? listener.find(memory.fields, false);
}
