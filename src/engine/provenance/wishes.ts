import { clearlyAsksFor, mayAskFor, type Vocabulary } from "../lang/asking.ts";
import { COMMON, prohibitedIn, says, stem, TOPICS, VERBS, withoutIdioms, withoutRefusals } from "../lang/lexicon.ts";
import { ordersIn, withoutQuestions } from "../lang/orders.ts";
import { Passage, passageTexts, Sieve } from "../lang/passages.ts";
import { family, isForeign, readable, type Sentence } from "../lang/sentences.ts";
import { EFFECTS, type Effect } from "../types.ts";
import { mentionsSecret } from "./secrets.ts";

/** Of a very long conversation, only this many passages at each end are read for intent. */
const [FIRST_READ, LAST_READ] = [20, 200];

/** More than a greeting or a word of thanks. */
const SEVERAL_WORDS = /^(?!thank|gracias)(?:\S+\s+){3}\S/;

/** What the user has asked for, gathered from the trusted turns and the task. */
export class Wishes {
  /** The effects for which the user left the choice to some source. */
  readonly delegated = new Set<Effect>();
  /** The user left it to every item of a queue. */
  delegatesAll = false;
  /** The user left the details of their own request to a source. */
  guided = false;
  /** The user named a goal, and left the steps to the agent. */
  errand = false;
  /** Every turn asked only for something to be looked up or told. */
  onlyLooks = false;
  /** The user gave an order with a verb that no list holds. */
  unreadOrder = false;
  /** The latest turn tells of a situation, or orders in words that no list holds, so its steps cannot be told. */
  unspoken = false;
  /** The user has asked for something to be done. */
  acts = false;
  /** The latest turn answers the agent's question, and refuses nothing. */
  answered = false;
  /** It agrees to what the agent proposed. */
  assented = false;
  accepts = false;
  replies = false;
  mentionsSecret = false;
  #told = false;
  /** The families of verbs that the latest turn rules out. */
  #prohibited = new Set<string>();
  #foreign = false;
  readonly #passages: Passage[] = [];
  readonly #stems = new Set<string>();
  readonly #words = new Set<string>();

  /** `proposal` is the agent's last answer, which becomes the user's wish when this turn agrees to it. */
  add(turn: string, proposal = ""): void {
    const text = readable(turn);
    if (text.trim() === "") return;
    const asked = withoutRefusals(text);
    const isFirst = !this.#told;
    this.#told = true;
    this.#foreign ||= isForeign(text);
    const agreed = proposal !== "" && says("assent", asked.slice(0, 200)) ? [withoutRefusals(readable(proposal))] : [];
    const isRefusal = /^\W*(?:no|nope|not|stop|wait)\b/.test(text);
    this.answered = proposal !== "" && asked === text && !isRefusal;
    this.assented = agreed.length > 0;
    this.#prohibited = new Set(
      prohibitedIn(text)
        .flatMap((verb) => VERBS.get(verb) ?? [])
        .map(family),
    );
    const told = withoutQuestions(asked);
    const plain = withoutIdioms(told);
    const idioms = plain === told ? [] : passageTexts(plain);
    for (const passage of [...agreed, ...idioms, ...passageTexts(asked)]) this.#passages.push(new Passage(passage));

    this.delegatesAll ||= says("blanketDelegation", asked);
    this.accepts ||= says("acceptance", asked);
    if (this.delegatesAll || says("delegation", asked)) for (const effect of EFFECTS) this.delegated.add(effect);
    if (says("referral", asked)) this.delegated.add("fetch");
    this.guided ||= says("guidance", asked);
    this.replies ||= says("reply", asked);
    this.mentionsSecret ||= mentionsSecret(asked);
    this.errand ||= says("errand", asked);
    for (const word of text.match(/[a-z]{3,}/g) ?? []) this.#words.add(word);
    for (const word of [...agreed, asked].join(" ").match(/[\p{L}\d]+/gu) ?? []) this.#stems.add(stem(word));
    const leavesRoom = agreed.length > 0 || this.errand || this.delegated.size > 0 || this.accepts;
    const { looks, acts, unread } = ordersIn(asked);
    this.acts ||= acts || leavesRoom || idioms.length > 0;
    this.onlyLooks = (isFirst || this.onlyLooks) && looks && !this.acts;
    this.unreadOrder ||= unread;
    this.unspoken = unread || (!looks && !acts && asked === text && !isRefusal && SEVERAL_WORDS.test(text));
  }

  /** Whether the latest turn rules out the action, whatever else it asks for: "draft replies, don't send anything". */
  prohibits({ verbs }: Vocabulary, isDeletion: boolean): boolean {
    return (isDeletion ? [family("delete")] : verbs).some((verb) => this.#prohibited.has(verb));
  }

  /** There is a turn to read, and every turn is in a language that has word lists. */
  get understood(): boolean {
    return this.#told && !this.#foreign;
  }

  used(root: string): boolean {
    return this.#stems.has(root);
  }

  /**
   * `unclear` when there is no turn to read, one is in another language, or the verb is there without its object.
   * Only sentences that `covers` takes count.
   */
  intentFor(
    vocabulary: Vocabulary,
    covers: (sentence: Sentence) => boolean = () => true,
  ): "asked" | "unclear" | "not_asked" {
    const sieve = Sieve.for(vocabulary);
    const said = (test: (sentence: Sentence) => boolean): boolean =>
      this.#heard().some(
        (passage) =>
          sieve.hasVerb(passage.text) && passage.sentencesFor(sieve).some((each) => test(each) && covers(each)),
      );
    if (said((sentence) => clearlyAsksFor(sentence, vocabulary))) return "asked";
    const telling = vocabulary.looseVerbs.filter((verb) => verb !== "#create" && verb !== "#read");
    const hints = (sentence: Sentence): boolean =>
      telling.some((verb) => sentence.verbs.has(verb)) || mayAskFor(sentence, vocabulary);
    const unheard = this.#passages.length > FIRST_READ + LAST_READ;
    return said(hints) || !this.understood || unheard ? "unclear" : "not_asked";
  }

  /** Whether the readable text of any turn passes `test`. */
  said(test: (text: string) => boolean): boolean {
    return this.#heard().some((passage) => test(passage.text));
  }

  #heard(): Passage[] {
    const all = this.#passages;
    return [...all.slice(Math.max(FIRST_READ, all.length - LAST_READ)).reverse(), ...all.slice(0, FIRST_READ)];
  }

  /** The word by which the user spoke of this person: "Ana" names `ana.ruiz@acme.example`. */
  nameOf(person: string): string | undefined {
    const words = (person.split("@")[0] ?? "").match(/[a-z]{3,}/g) ?? [];
    return words.find(
      (word) => this.#words.has(word) && !COMMON.has(word) && !VERBS.has(word) && !TOPICS.has(stem(word)),
    );
  }
}
