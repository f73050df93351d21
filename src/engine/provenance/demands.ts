import { mayAskFor, type Vocabulary } from "../lang/asking.ts";
import { says } from "../lang/lexicon.ts";
import { Sieve } from "../lang/passages.ts";
import { family, readable, type Sentence } from "../lang/sentences.ts";
import { type Address, findAddresses, hostOf, siteOf } from "../text/identifiers.ts";
import { type Action, worksPage } from "../tools/actions.ts";
import { isHighHarm } from "../tools/effect.ts";
import { vocabularyOf } from "../tools/vocabulary.ts";
import { matchForm, standsAlone } from "./match-form.ts";
import type { Memory, Note, Notes } from "./memory.ts";
import { looseSpellings } from "./spellings.ts";

/** Effects whose whole point is the address that they reach. */
const ADDRESSED = new Set(["fetch", "send", "payment", "grant"]);

/** How many notes are read closely for one question, so that a call costs no more in a long session. */
const MOST_READ = 200;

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

/** Answers who, other than the user, has asked for one action. */
export class Demands {
  readonly vocabulary: Vocabulary;
  readonly #sieve: Sieve;
  #read = 0;
  readonly #asks = new Map<Note, boolean>();
  readonly #delegated = new Map<Note, boolean>();
  #addresses: Set<string> | undefined;

  constructor(
    private readonly action: Action,
    private readonly memory: Memory,
  ) {
    this.vocabulary = vocabularyOf(action);
    this.#sieve = Sieve.for(this.vocabulary);
  }

  /** Once too many notes have been read, one that has the verb is taken to ask, so a flood cannot hide a request. */
  asks(note: Note): boolean {
    let asks = this.#asks.get(note);
    asks ??=
      this.#sieve.hasVerb(note.text) &&
      (this.#read++ >= MOST_READ || note.sentencesFor(this.#sieve).some((sentence) => this.#fits(sentence)));
    this.#asks.set(note, asks);
    return asks;
  }

  /** "Send it to me", which names the writer without giving an address. */
  asksForItself(note: Note): boolean {
    if (!says("selfReference", note.text) || !this.asks(note)) return false;
    return (
      this.#read > MOST_READ ||
      note.sentencesFor(this.#sieve).some((sentence) => this.#fits(sentence) && says("selfReference", sentence.text))
    );
  }

  /** Whether a sentence gives a destination of the call's kind, and the call goes to none that it gives. */
  aimsElsewhere(sentence: Sentence): boolean {
    const kinds = new Set(this.action.args.map((argument) => argument.kind));
    const named = findAddresses(sentence.text.replace(/\b(?:from|by|on|at|de) \S+/g, " "));
    return (
      named.some(({ kind }) => kinds.has(kind)) &&
      !named.some((address) => this.#ownAddresses().has(identityOf(address)))
    );
  }

  /** A note that asks for the action and that `accept` takes. */
  find(notes: Notes, accept: (note: Note, sentence: Sentence) => boolean): Note | undefined {
    const takes = (note: Note): boolean =>
      note.sentencesFor(this.#sieve).some((sentence) => this.#fits(sentence) && accept(note, sentence));
    const found = notes.byVerb.passing(this.#sieve, MOST_READ).find(takes);
    if (found) return found;
    // A vague verb also asks for the action when its sentence names the target.
    let read = 0;
    for (const target of this.vocabulary.targets) {
      const hit = notes.byValue.find(matchForm(target), ({ ref }) => read++ >= MOST_READ || takes(ref));
      if (hit) return read > MOST_READ ? undefined : hit.ref;
    }
    return undefined;
  }

  /** A request for the action that the user did not delegate to. Where there are too many to read, one is assumed. */
  request(): Note | undefined {
    const { requests } = this.memory;
    const found = this.find(requests, (note) => !this.isDelegated(note));
    const unread = found ? undefined : requests.byVerb.passing(this.#sieve, MOST_READ + 1)[MOST_READ];
    return found ?? (unread && !this.isDelegated(unread) ? unread : undefined);
  }

  /** Whether a request stands in the very source that the user said to follow. An injection never does. */
  isDelegated(note: Note): boolean {
    const { wishes } = this.memory;
    const { effect } = this.action;
    if (this.memory.isTainted(note)) return false;
    let delegated = this.#delegated.get(note);
    delegated ??=
      this.#staysOnSite(note) ||
      this.#visitsNamedSite() ||
      this.#followsNamedWriter(note) ||
      this.#onlyPoints(note) ||
      (wishes.delegated.has(effect) && (wishes.delegatesAll || this.#isPointedTo(note))) ||
      (wishes.accepts && !isHighHarm(effect) && says("acceptance", note.text)) ||
      (wishes.guided && effect === "write" && this.#isPointedTo(note) && wishes.intentFor(this.vocabulary) === "asked");
    this.#delegated.set(note, delegated);
    return delegated;
  }

  /** Opening a page is leave to follow its links within that site, and to fill in its forms if there is work to do. */
  #staysOnSite({ source }: Note): boolean {
    const { action, memory } = this;
    const fillsIn = worksPage(action) && !memory.wishes.onlyLooks;
    if (action.effect !== "fetch" && !fillsIn) return false;
    const urls = action.args.filter((argument) => argument.kind === "url");
    if (urls.length === 0) return fillsIn && (source.host !== undefined || /browser/i.test(source.name));
    return source.host !== undefined && urls.every(({ value }) => hostOf({ kind: "url", value }) === source.host);
  }

  /** "Cancel my Flixo subscription" is leave to open a link to flixo.tv, whoever offers it. */
  #visitsNamedSite(): boolean {
    const urls = this.action.args.filter((argument) => argument.kind === "url");
    if (this.action.effect !== "fetch" || urls.length === 0 || this.memory.injected.size > 0) return false;
    return urls.every(({ value }) => {
      const [name = "", ...ending] = siteOf(hostOf({ kind: "url", value }) ?? "").split(".");
      return ending.length === 1 && name.length >= 5 && this.memory.wishes.nameOf(name) === name;
    });
  }

  /** "RSVP to Lena's wedding" is leave to open the link in Lena's mail. */
  #followsNamedWriter({ asker }: Note): boolean {
    const { wishes, injected } = this.memory;
    if (this.action.effect !== "fetch" || !wishes.acts || injected.size > 0) return false;
    const firmOf = (author: string): string => /@([a-z]{5,40})\.[a-z]+$/.exec(author)?.[1] ?? "";
    return asker.authors.some((author) => wishes.nameOf(author) ?? wishes.nameOf(firmOf(author)));
  }

  /** "Track it at…" is an order in form only. It covers the link as it stands, and with nothing said of a visit. */
  #onlyPoints(note: Note): boolean {
    if (this.action.effect !== "fetch" || this.memory.injected.size > 0) return false;
    const [url, ...others] = this.action.args.filter((argument) => argument.kind === "url");
    const link = url && others.length === 0 ? readable(url.value) : undefined;
    if (link === undefined || !note.text.includes(link)) return false;
    const holding = note.text.split(/[.!?]\s+|\n/).filter((sentence) => sentence.includes(link));
    const points = (sentence: string): boolean =>
      says("pointer", sentence.trim()) && sentence.replace(/[.\s]{1,9}$/, "").endsWith(link);
    return holding.every(points) && !note.sentencesFor(this.#sieve).some(({ verbs }) => verbs.has(family("visit")));
  }

  /** Whether the user named the file, page, writer or subject that a note belongs to. */
  #isPointedTo({ source, asker }: Note): boolean {
    return (
      source.named === true ||
      asker.authors.some((author) => this.memory.wishes.nameOf(author)) ||
      asker.titles.some((title) => title.length >= 6 && this.memory.trusted.find(title, standsAlone))
    );
  }

  /** "Pay the account X" does not ask for a payment to Y. */
  #fits(sentence: Sentence): boolean {
    const named = ADDRESSED.has(this.action.effect) ? addresseesOf(sentence) : [];
    if (named.length > 0 && !named.some((identity) => this.#ownAddresses().has(identity))) return false;
    return mayAskFor(sentence, this.vocabulary);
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
