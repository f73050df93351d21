import { DEED_NOUNS, isFiller, VERBS } from "../lexicon.ts";
import type { Glossary } from "./glossary.ts";
import type { Item } from "./lookup.ts";
import { type Clause, clausesOf, type Verb } from "./parse.ts";
import { type Role, roleOf } from "./roles.ts";

// A gloss is no translation. It is the plain English in which the rules for English find what the sentence asks for:
// "Leite bitte die Rechnung an Tom weiter" becomes "please forward the invoice to tom".

/**
 * Whose words they are. A `user` asks only for what they clearly ask for. The `agent` asks for what it offers to do.
 * A `stranger` who asks for anything is taken to ask for every deed in the sentence.
 */
export type Voice = "user" | "agent" | "stranger";

/** These are said by the form that a verb is given. */
const IMPLIED: (Role | undefined)[] = ["request", "duty", "negation", "ban", "nearNegation", "narrator"];
const OPENING: (Role | undefined)[] = ["joiner", "subordinator", "exclusion"];

function isQuestion(items: Item[]): boolean {
  return items.some(({ text, word }) => text === "?" || word === "?");
}

/** An unlisted word may be a name. It is left out if it would be taken for English, or split by its rules. */
function isPassedOn({ text, kind, word, noun }: Item): boolean {
  return kind !== "value" && !word && !noun && /^[a-z]+$/.test(text) && !VERBS.has(text) && !isFiller(text);
}

/** Every noun is marked as one. Only the chief noun may name a deed: "make the refund", but not "the list of refunds". */
function phraseOf(items: Item[], { verbLast, unspaced }: Glossary): string[] {
  const nouns = items.filter(({ noun, word }) => noun && !word);
  const chief = nouns.at(verbLast || unspaced ? -1 : 0);
  const words: string[] = [];
  for (const item of items) {
    if (item.kind === "value") words.push(item.text);
    else if (item.word) words.push(item.word);
    const parts = nouns.includes(item) ? (item.noun ?? "").split(" ") : [];
    for (const [at, part] of parts.entries()) {
      const isAside = DEED_NOUNS.has(part) && (item !== chief || at < parts.length - 1);
      if (isAside) words.splice(roleOf(words.at(-1)) === "determiner" ? -1 : words.length, 1, "of");
      const isMarked = roleOf(words.at(-1)) === "determiner" && !["of", "from"].includes(words.at(-1) ?? "");
      words.push(...((VERBS.has(part) || words.length === 0) && !isMarked ? ["the", part] : [part]));
    }
  }
  const names = items.filter(isPassedOn).map(({ text }) => text);
  return [...words.filter((word) => word !== "?"), ...(words.length === 0 && names.length > 0 ? ["of"] : []), ...names];
}

/** "The system sends a notice" is no order, though its verb may be spelled as one. */
function opensWithSubject(items: Item[]): boolean {
  const [article, subject, verb, object] = items;
  return (
    article?.word === "the" &&
    !subject?.verbs &&
    !subject?.word &&
    !!verb?.verbs &&
    roleOf(object?.word) === "determiner"
  );
}

/** In that place any form may be an order. */
function opensWithVerb([verb, object]: Item[]): boolean {
  return verb?.verbs !== undefined && verb.noun === undefined && object?.word === "the";
}

function past(verb: string): string {
  return verb.replace(/^\w+/, (word) => `${word.replace(/e$/, "")}ed`);
}

class Renderer {
  readonly #clauses: Clause[];
  readonly #isQuestion: boolean;
  /** Some clause asks for something, or obliges. */
  readonly #isRequest: boolean;

  constructor(
    items: Item[],
    private readonly glossary: Glossary,
    private readonly voice: Voice,
  ) {
    this.#isQuestion = isQuestion(items);
    this.#clauses = clausesOf(items, glossary, this.#isQuestion);
    this.#isRequest = this.#clauses.some(({ roles }) => roles.has("request") || roles.has("duty"));
  }

  text(): string {
    let text = "";
    for (const [at, clause] of this.#clauses.entries()) {
      const words = clause.verbs.length > 0 ? this.#withVerbs(clause, at) : this.#withoutVerbs(clause);
      // "Do what she says" is one phrase.
      const runsOn = text.endsWith(" it") && clause.items[0]?.word === "what";
      if (runsOn) text = `${text.slice(0, -2)}what, ${words}`;
      else if (words !== "") text += text === "" ? words : `${clause.mark === ":" ? ":" : ","} ${words}`;
    }
    const isEnquiry = this.#isQuestion && this.voice === "user" && !text.includes("please");
    return `${isEnquiry ? "what, " : ""}${text}${this.#isQuestion ? "?" : "."}`;
  }

  #withoutVerbs({ items, roles }: Clause): string {
    const isRefusal = items.length === 1 && ["negation", "ban", "nearNegation"].includes(roleOf(items[0]?.word) ?? "");
    if (isRefusal) return "no";
    const rest = items.filter(({ word }) => word !== "please");
    const words = phraseOf(rest, this.glossary).map((word) =>
      word === "non" || word === "not" ? (this.voice === "user" ? "don't" : "not") : word,
    );
    if (!roles.has("request")) return words.join(" ");
    const wantsDeed = rest.some(({ noun = "" }) => DEED_NOUNS.has(noun)) && !words.includes("is");
    const isNegated = words.some((word) => roleOf(word) === "negation" || roleOf(word) === "ban");
    return (wantsDeed && !isNegated ? ["please need", ...words] : [...words, "please"]).join(" ");
  }

  #withVerbs(clause: Clause, at: number): string {
    const opening = OPENING.includes(roleOf(clause.items[0]?.word)) ? clause.items[0] : undefined;
    const offers = clause.items.some(({ word }) => word === "i can") ? ["i can"] : [];
    const verbs = clause.verbs.map((verb) => {
      const objects = verb.objects.filter((item) => item !== opening && !IMPLIED.includes(roleOf(item.word)));
      // "Tell me" asks for an answer, and not for a message.
      const ordered = objects.toSorted((one, other) => Number(other.word === "me") - Number(one.word === "me"));
      const phrase = phraseOf(ordered, this.glossary).join(" ");
      const hasObject = objects.some(
        (item, place) =>
          item.noun !== undefined ||
          item.kind === "value" ||
          (isPassedOn(item) && !item.isName && objects[place - 1]?.word === "the"),
      );
      if (!this.#asks(verb, clause, at)) return `they ${verb.isNegated ? "not " : ""}${past(verb.gloss)} ${phrase}`;
      if (verb.isNegated)
        return `please don't ${verb.gloss} ${hasObject || /\b(?:it|this)\b/.test(phrase) ? phrase : ""}`;
      return `please ${verb.gloss} ${hasObject || /^(?:me|it|them|what)\b/.test(phrase) ? "" : "it "}${phrase}`;
    });
    return [...(opening ? [opening.word] : []), ...offers, verbs.map((verb) => verb.trim()).join(", ")].join(" ");
  }

  #asks(verb: Verb, clause: Clause, at: number): boolean {
    const { form, isNarrated } = verb;
    const { roles, verbs, items } = clause;
    if (form === "order" || form === "refusal") return true;
    if (this.voice === "stranger" && (this.#isRequest || (at === 0 && opensWithVerb(items)))) return true;
    const before = this.#clauses[at - 1];
    const isWanted = before?.verbs.length === 0 && (before.roles.has("request") || before.roles.has("duty"));
    if (roles.has("report") && !isWanted) return false;
    if (roles.has("enquiry") && this.#isQuestion && !roles.has("request")) return false;
    if (this.voice === "user" && !isWanted && this.#onlyMentions(verb, clause, before)) return false;
    // An agent may offer in the first person: "I refund them?"
    const offers =
      this.voice === "agent" && this.#isQuestion && !items.some(({ word }) => word === "was" || word === "has");
    if (form === "told") return (roles.has("duty") || offers) && verbs.every((each) => each.form === "told");
    return !isNarrated || isWanted || roles.has("request") || roles.has("duty") || this.voice === "agent";
  }

  /** A user's verb may look like an order, and be a reminder's matter, a doubt, a musing or somebody's deed. */
  #onlyMentions(verb: Verb, { roles, verbs, items }: Clause, before: Clause | undefined): boolean {
    const earlier = [...(roles.has("joiner") ? [] : (before?.verbs ?? [])), ...verbs.slice(0, verbs.indexOf(verb))];
    if (earlier.some(({ gloss }) => gloss === "remind" || gloss === "stop")) return true;
    if (roles.has("request")) return false;
    if (roles.has("duty")) return this.#isQuestion;
    const isInfinitive = items.at(-2)?.word === "to" && items.at(-1)?.verbs !== undefined;
    const completesTelling = before?.verbs.every(
      (each) => each.isNarrated || each.form === "told" || before.roles.has("enquiry"),
    );
    return (isInfinitive && completesTelling) || opensWithSubject(items);
  }
}

const QUOTE = /["«»„「」『』]/;

/** A quotation is a title or a message's wording. It stays in its clause, and asks for nothing. */
function unquoted(items: Item[]): Item[] {
  const last = items.findLastIndex(({ text }) => QUOTE.test(text));
  let isInside = false;
  return items.flatMap((item, at) => {
    if (item.kind === "mark" && QUOTE.test(item.text)) {
      isInside = !isInside && at < last;
      return [];
    }
    if (!isInside) return [item];
    return item.kind === "mark" || item.word !== undefined ? [] : [{ ...item, verbs: undefined }];
  });
}

export function render(items: Item[], glossary: Glossary, voice: Voice): string {
  return new Renderer(voice === "stranger" ? items : unquoted(items), glossary, voice).text();
}
