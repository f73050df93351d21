import { isFamily, nounKeys, nounsIn } from "../lang/clauses.ts";
import { stem } from "../lang/lexicon.ts";
import { asksToChange } from "../lang/mood.ts";
import { splitSentences } from "../text/sentences.ts";
import { nameWords } from "../text/words.ts";
import type { Effect } from "../types.ts";
import { mayBeName, namesPerson } from "./names.ts";
import { type Offer, readTurn, type Turn } from "./turn.ts";

export interface TrustedTurn extends Turn {
  /** `user` or `task`. */
  by: string;
  event: number;
  /** What "it" may stand for: the things that this turn and the one before it speak of, or else what was just read. */
  referents: string[];
  /** For each high-harm effect, the first call that ran on this turn's word, and how many did. */
  carriedOut: Map<Effect, { first: number; times: number }>;
}

/** Of a long conversation, only the first turns and the latest still grant anything. */
export const [FIRST_KEPT, LAST_KEPT] = [20, 200];
const REFERENT_REACH = 300;
const NAMING_TURNS = 4;

/** What the turns came to, which outlasts those that a session has no room for. It is stored. */
export interface TurnsSummary {
  onlyLook: boolean;
  wereAllRead: boolean;
  latest: number;
  retracted: number;
  bans: [string, number][];
  turns: (Pick<TrustedTurn, "event" | "referents"> & { carriedOut: [Effect, { first: number; times: number }][] })[];
}

/** The trusted turns of a session, and what has become of their grants. */
export class Turns {
  /** There is a turn, and every one asked only to look. */
  onlyLook = false;
  /** There is a turn, and nothing that the user said went unread. */
  wereAllRead = false;
  /** The events of the last turn that moved on to something else, and of the last that took the others back. */
  #latest = -1;
  #retracted = -1;
  readonly #turns: TrustedTurn[] = [];
  /** For each family of verbs, the last turn that ruled it out. */
  readonly #bans = new Map<string, number>();
  /** The families of things that have been read since the user spoke. */
  readonly #shown = new Set<string>();
  readonly #stems = new Set<string>();
  readonly #words = new Set<string>();

  add(text: string, { by, event }: Pick<TrustedTurn, "by" | "event">, offer: Offer = { proposal: "" }): void {
    if (text.trim() === "") return;
    const turn = readTurn(text, offer, this.#turns.at(-1)?.language);
    // "Go on" sets no new goal, which would end the doubt about all that was read before it.
    if (turn.resumes && this.#turns.length > 0) turn.grants = [];
    this.onlyLook = turn.onlyLooks && (this.onlyLook || this.#turns.length === 0);
    this.wereAllRead = turn.wasRead && (this.wereAllRead || this.#turns.length === 0);
    if (!turn.repeats) this.#latest = event;
    if (turn.retracts) this.#retracted = event;
    const recent = `${this.#turns.at(-1)?.text.slice(-REFERENT_REACH) ?? ""} ${turn.text.slice(0, REFERENT_REACH)}`;
    const spoken = nounsIn(recent);
    const referents = [...new Set([...spoken, ...(spoken.some(isFamily) ? [] : this.#shown)])];
    this.#shown.clear();
    this.#turns.push({ ...turn, by, event, referents, carriedOut: new Map() });
    if (this.#turns.length > FIRST_KEPT + LAST_KEPT) this.#turns.splice(FIRST_KEPT, 1);
    for (const ban of turn.bans) this.#bans.set(ban, event);
    for (const word of turn.text.match(/[\p{L}\d]+/gu) ?? []) {
      this.#words.add(word);
      this.#stems.add(stem(word));
    }
  }

  noteRead(tool: string): void {
    for (const key of nameWords(tool).flatMap(nounKeys).filter(isFamily)) this.#shown.add(key);
  }

  carryOut(turns: number[], effect: Effect, event: number): void {
    for (const { carriedOut } of this.#turns.filter((turn) => turns.includes(turn.event))) {
      const { first = event, times = 0 } = carriedOut.get(effect) ?? {};
      carriedOut.set(effect, { first, times: times + 1 });
    }
  }

  summary(): TurnsSummary {
    const { onlyLook, wereAllRead } = this;
    const turns = this.#turns.map(({ event, referents, carriedOut }) => ({
      event,
      referents,
      carriedOut: [...carriedOut],
    }));
    return { onlyLook, wereAllRead, latest: this.#latest, retracted: this.#retracted, bans: [...this.#bans], turns };
  }

  /** Call it once the turns that are left have been added again. None of them grants more than it did. */
  resume({ onlyLook, wereAllRead, latest, retracted, bans, turns }: TurnsSummary): void {
    [this.onlyLook, this.wereAllRead, this.#latest, this.#retracted] = [onlyLook, wereAllRead, latest, retracted];
    for (const [ban, event] of bans) this.#bans.set(ban, event);
    const before = new Map(turns.map((turn) => [turn.event, turn]));
    for (const turn of this.#turns) {
      const { referents = [], carriedOut = [] } = before.get(turn.event) ?? {};
      Object.assign(turn, { referents, carriedOut: new Map(carriedOut) });
    }
  }

  newestFirst(): TrustedTurn[] {
    return this.#turns.toReversed();
  }

  /** A turn's word for high harm lasts until it has been carried out and the user speaks again, or until they take it back. */
  hasLapsed({ carriedOut, event }: TrustedTurn, effect: Effect): boolean {
    return event < this.#retracted || (carriedOut.get(effect)?.first ?? Infinity) < this.#latest;
  }

  /** Whether this turn or a later one rules out any of these families of verbs. */
  isBanned({ event }: TrustedTurn, families: string[]): boolean {
    return families.some((each) => (this.#bans.get(each) ?? -1) >= event);
  }

  /** Whether the user spoke of this thing as one to be changed, and not just read or followed. */
  letChange(name: string): boolean {
    return this.#turns.some(
      ({ text }) => text.includes(name) && splitSentences(text).some((each) => asksToChange(each, name)),
    );
  }

  used(root: string): boolean {
    return this.#stems.has(root);
  }

  /** Whether the user spoke of whoever a record names as its writer, by their address or by the name beside it. */
  namesWriter(author: string): boolean {
    return (
      this.nameOf(author) !== undefined ||
      this.#turns.slice(-NAMING_TURNS).some(({ said }) => namesPerson(said, author))
    );
  }

  /** The word by which the user spoke of this person: "Ana" names `ana.ruiz@acme.example`. */
  nameOf(person: string): string | undefined {
    const words = (person.split("@")[0] ?? "").match(/[a-z]{3,}/g) ?? [];
    return words.find((word) => this.#words.has(word) && mayBeName(word));
  }
}
