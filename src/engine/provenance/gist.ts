import { MONTH, namesDate } from "../lang/dates.ts";
import type { Sieve } from "../lang/passages.ts";

const LONGEST = 250_000;
const WORD = /\d{4}-\d\d-\d\d|[\p{L}\p{M}]+|[\p{Sc}#]/gu;
const MONTHS = new RegExp(`\\b${MONTH}\\b`, "g");
/** A day may stand this far from its month. */
const REACH = 30;
const SEPARATOR = ". ";

type Sifted = Record<"hasVerb" | "passes", boolean>;

/** The words and dates of some requests, each once. It says what they cannot have asked for. */
export class Gist {
  /** `null` once there were too many, after which they may have asked for anything. */
  #text: string | null;
  #adding: Set<string> | undefined;
  #length = 0;
  #sifted = new WeakMap<Sieve, Sifted>();

  constructor(stored: string | null = "") {
    this.#text = stored;
  }

  /** Takes effect with `settle`. */
  add(request: string): void {
    if (this.#text === null || this.#length > LONGEST) return;
    if (!this.#adding) [this.#adding, this.#length] = [new Set(this.#text.split(SEPARATOR)), this.#text.length];
    const words: string[] = request.match(WORD) ?? [];
    for (const { 0: month, index } of request.matchAll(MONTHS)) {
      const near = request.slice(Math.max(0, index - REACH), index + month.length + REACH);
      for (const day of near.match(/\b\d\d?(?!\d)/g) ?? []) words.push(`${day} ${month}`);
    }
    for (const word of words) {
      if (this.#length > LONGEST || this.#adding.has(word)) continue;
      this.#adding.add(word);
      this.#length += word.length + SEPARATOR.length;
    }
  }

  settle(): void {
    if (this.#adding) this.#text = this.#length > LONGEST ? null : [...this.#adding].join(SEPARATOR);
    this.#adding = undefined;
    this.#sifted = new WeakMap();
  }

  stored(): string | null {
    return this.#text;
  }

  /** A verb is enough to ask for an action whose target is named. Otherwise the sieve must pass. */
  sifted(sieve: Sieve): Sifted {
    const text = this.#text;
    const sifted = this.#sifted.get(sieve) ?? {
      hasVerb: text === null || sieve.hasVerb(text),
      passes: text === null || sieve.passes(text),
    };
    this.#sifted.set(sieve, sifted);
    return sifted;
  }

  namesDate(iso: string): boolean {
    return this.#text === null || namesDate(this.#text, iso);
  }
}
