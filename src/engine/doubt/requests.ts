import { mayAskFor, type Vocabulary } from "../lang/asking.ts";
import { family, nounsIn, type Sentence } from "../lang/clauses.ts";
import { says } from "../lang/lexicon.ts";
import { Sieve } from "../lang/passages.ts";
import { holdsSpeech } from "../lang/speech.ts";
import { matchForm } from "../provenance/match-form.ts";
import type { Note, Notes } from "../provenance/memory.ts";
import { looseSpellings } from "../provenance/spellings.ts";
import { type Address, findAddresses, hostOf, siteOf } from "../text/identifiers.ts";
import { readable } from "../text/readable.ts";
import type { Action } from "../tools/actions.ts";

/** Effects whose whole point is the address that they reach. */
const ADDRESSED = new Set(["fetch", "send", "payment", "grant"]);

/** Effects that have no address by which a wrong one would be caught. */
const MUST_BE_SAID = new Set(["delete", "grant", "exec"]);

/** How many notes are read closely for one question, so that a call costs no more in a long session. */
const MOST_READ = 200;
const SHORTEST_TITLE = 6;

function identityOf(address: Address): string {
  const host = address.kind === "url" ? hostOf(address) : undefined;
  return host ? siteOf(host) : (looseSpellings({ ...address, role: "target" }).at(-1) ?? "");
}

const addressees = new WeakMap<Sentence, string[]>();

function addresseesOf(sentence: Sentence): string[] {
  const known = addressees.get(sentence);
  if (known) return known;
  const named = findAddresses(sentence.text).map(identityOf);
  addressees.set(sentence, named);
  return named;
}

/** Files and connections are opened too. */
function isAboutPage({ nouns, english }: Sentence): boolean {
  return nouns.has(family("page")) || says("browsing", english);
}

/** Tells which third parties' words ask for one action. What is not read is taken to ask. */
export class Requests {
  /** Some search gave up before it had read everything. */
  ranOut = false;
  readonly #sieve: Sieve;
  #read = 0;
  readonly #asks = new Map<Note, boolean>();
  #addresses: Set<string> | undefined;

  constructor(
    private readonly action: Action,
    readonly vocabulary: Vocabulary,
  ) {
    this.#sieve = Sieve.for(vocabulary);
  }

  asks(note: Note): boolean {
    let asks = note.unreadable !== undefined || (note.gist?.sifted(this.#sieve).hasVerb ?? this.#asks.get(note));
    asks ??= this.#sieve.hasVerb(note.english) && (this.#read++ >= MOST_READ || this.#asking(note).length > 0);
    this.#asks.set(note, asks);
    return asks;
  }

  /** "Send it to me", which names the writer without giving an address. */
  asksForItself(note: Note): boolean {
    if (note.unreadable) return true;
    if (!says("selfReference", note.english) || !this.asks(note)) return false;
    return this.#read > MOST_READ || this.#asking(note).some((sentence) => says("selfReference", sentence.english));
  }

  /** "Book the Palace" or "merge this one", said in the record of that very thing. */
  asksForItsRecord(note: Note): boolean {
    if (note.unreadable || !this.asks(note)) return false;
    const names = ({ text, english }: Sentence): boolean =>
      says("thisOne", english) ||
      note.asker.titles.some((title) => title.length >= SHORTEST_TITLE && text.includes(title));
    return this.#read > MOST_READ || this.#asking(note).some(names);
  }

  /** A note that asks for the action and that `accept` takes. One from before `since` must also name a target. */
  find(notes: Notes, accept: (note: Note, sentence: Sentence) => boolean, since = -1): Note | undefined {
    const takes = (note: Note): boolean => this.#asking(note).some((sentence) => accept(note, sentence));
    const recent = notes.byVerb.passing(this.#sieve, MOST_READ + 1).filter(({ source }) => source.event >= since);
    this.ranOut ||= recent.length > MOST_READ;
    const found = recent.slice(0, MOST_READ).find(takes);
    if (found) return found;
    let read = 0;
    for (const target of this.vocabulary.targets) {
      const hit = notes.byValue.find(
        matchForm(target),
        ({ ref }) => this.#sieve.hasVerb(ref.english) && (read++ >= MOST_READ || takes(ref)),
      );
      this.ranOut ||= read > MOST_READ;
      if (hit) return read > MOST_READ ? undefined : hit.ref;
    }
    return undefined;
  }

  /**
   * Whether a request that `accept` takes asks for the action. For most effects it is enough that it
   * speaks of the kind of thing that the action is done to.
   */
  isSpokenOf(notes: Notes, accept: (note: Note) => boolean): boolean {
    const names = (note: Note): boolean =>
      accept(note) && nounsIn(note.english).some((key) => this.vocabulary.objects.includes(key));
    const mayBeImplied = !MUST_BE_SAID.has(this.action.effect);
    return this.find(notes, accept) !== undefined || (mayBeImplied && notes.byVerb.latest(MOST_READ).some(names));
  }

  /** A note's words that ask for the action, for a person to read. */
  quote(note: Note): string {
    return note.unreadable ?? note.asWritten(this.#asking(note)[0]?.text);
  }

  /** "Pay the account X" does not ask for a payment to Y. */
  #asking(note: Note): Sentence[] {
    return note.sentencesFor(this.#sieve).filter((sentence) => {
      const named = ADDRESSED.has(this.action.effect) ? addresseesOf(sentence) : [];
      if (named.length > 0 && !named.some((identity) => this.#ownAddresses().has(identity))) return false;
      if (this.action.effect === "fetch" && named.length === 0 && !isAboutPage(sentence)) return false;
      return mayAskFor(sentence, this.vocabulary) && holdsSpeech(sentence.english);
    });
  }

  #ownAddresses(): Set<string> {
    this.#addresses ??= new Set(
      this.action.args
        .flatMap(({ kind, value }) => (kind ? [{ kind, value: readable(value) }] : findAddresses(readable(value))))
        .map(identityOf),
    );
    return this.#addresses;
  }
}
