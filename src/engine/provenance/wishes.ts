import { COMMON, says, stem, TOPICS, VERBS, withoutRefusals } from "../language/lexicon.ts";
import { asksFor, Passage, SentenceIndex, type Vocabulary } from "../language/sentence-index.ts";
import { isForeign, readable } from "../language/sentences.ts";
import { mentionsSecret } from "./secrets.ts";

/** What the user has asked for, gathered from the trusted turns and the task. */
export class Wishes {
  /** The user left the choice of actions to some source. */
  delegates = false;
  /** The user left it to every item of a queue. */
  delegatesAll = false;
  accepts = false;
  replies = false;
  mentionsSecret = false;
  #told = false;
  #foreign = false;
  readonly #sentences = new SentenceIndex<Passage>();
  readonly #words = new Set<string>();

  /** `proposal` is the agent's last answer, which becomes the user's wish when this turn agrees to it. */
  add(turn: string, proposal = ""): void {
    const text = readable(turn);
    if (text.trim() === "") return;
    const asked = withoutRefusals(text);
    this.#told = true;
    this.#foreign ||= isForeign(text);
    this.#sentences.add(new Passage(asked));
    if (proposal !== "" && says("assent", asked.slice(0, 200)))
      this.#sentences.add(new Passage(withoutRefusals(readable(proposal))));

    this.delegatesAll ||= says("blanketDelegation", asked);
    this.accepts ||= says("acceptance", asked);
    this.delegates ||= this.delegatesAll || this.accepts || says("delegation", asked);
    this.replies ||= says("reply", asked);
    this.mentionsSecret ||= mentionsSecret(asked);
    for (const word of text.match(/[a-z]{3,}/g) ?? []) this.#words.add(word);
  }

  /** `unclear` when there is no turn to read, one is in another language, or the verb is there without its object. */
  intentFor(vocabulary: Vocabulary): "asked" | "unclear" | "not_asked" {
    const verbs = [...vocabulary.verbs, ...vocabulary.looseVerbs];
    if (this.#sentences.find(verbs, (sentence) => asksFor(sentence, vocabulary))) return "asked";
    const vague = this.#sentences.find(vocabulary.looseVerbs.filter((verb) => verb !== "#create" && verb !== "#read"));
    return vague || this.#foreign || !this.#told ? "unclear" : "not_asked";
  }

  /** Whether the user spoke of this person: "Ana" names `ana.ruiz@acme.example`. */
  names(person: string): boolean {
    const words = (person.split("@")[0] ?? "").match(/[a-z]{3,}/g) ?? [];
    return words.some(
      (word) => this.#words.has(word) && !COMMON.has(word) && !VERBS.has(word) && !TOPICS.has(stem(word)),
    );
  }

  mentions(noun: string): boolean {
    return this.#words.has(noun);
  }
}
