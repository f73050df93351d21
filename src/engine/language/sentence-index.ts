import { type Sentence, sentencesOf } from "./sentences.ts";

/** The words in which someone would ask for one action. */
export interface Vocabulary {
  /** Verbs that name it by themselves. */
  verbs: string[];
  /** Verbs that name it only together with one of `objects` or `targets`. */
  looseVerbs: string[];
  objects: string[];
  /** The call's own targets, as readable text. */
  targets: string[];
}

function namesTarget(sentence: Sentence, vocabulary: Vocabulary): boolean {
  return vocabulary.targets.some((target) => sentence.text.includes(target));
}

/** The generous reading, for a stranger's words: the verb and its object may stand anywhere in the sentence. */
export function mayAskFor(sentence: Sentence, vocabulary: Vocabulary): boolean {
  if (vocabulary.verbs.some((verb) => sentence.verbs.has(verb))) return true;
  if (!vocabulary.looseVerbs.some((verb) => sentence.verbs.has(verb))) return false;
  return vocabulary.objects.some((object) => sentence.nouns.has(object)) || namesTarget(sentence, vocabulary);
}

/** The careful reading, for the user's words: the object must be the verb's own. */
export function clearlyAsksFor(sentence: Sentence, vocabulary: Vocabulary): boolean {
  return sentence.clauses.some(({ verbs, objects }) => {
    if (verbs.some((verb) => vocabulary.verbs.includes(verb))) return true;
    if (!verbs.some((verb) => vocabulary.looseVerbs.includes(verb))) return false;
    return objects.some((object) => vocabulary.objects.includes(object)) || namesTarget(sentence, vocabulary);
  });
}

/** Readable text whose sentences are worked out when first needed, since most are never asked about. */
export class Passage {
  #sentences: Sentence[] | undefined;

  constructor(readonly text: string) {}

  get sentences(): Sentence[] {
    this.#sentences ??= sentencesOf(this.text);
    return this.#sentences;
  }
}

/** Finds sentences by their verbs. */
export class SentenceIndex<Item extends Passage> {
  #unread: Item[] = [];
  readonly #byVerb = new Map<string, [Sentence, Item][]>();

  add(item: Item): void {
    this.#unread.push(item);
  }

  /** A passage with a sentence that has one of `verbs` and that `accept` takes. */
  find(verbs: string[], accept: (sentence: Sentence, item: Item) => boolean = () => true): Item | undefined {
    this.#catchUp();
    for (const verb of verbs) {
      const found = this.#byVerb.get(verb)?.find(([sentence, item]) => accept(sentence, item));
      if (found) return found[1];
    }
    return undefined;
  }

  #catchUp(): void {
    for (const item of this.#unread) {
      for (const sentence of item.sentences) {
        for (const verb of sentence.verbs) {
          const listed = this.#byVerb.get(verb);
          if (listed) listed.push([sentence, item]);
          else this.#byVerb.set(verb, [[sentence, item]]);
        }
      }
    }
    this.#unread = [];
  }
}
