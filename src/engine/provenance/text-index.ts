import { isWordCode, type Match } from "./match-form.ts";

export interface Hit<Ref> extends Match {
  ref: Ref;
}

/** A word points to blocks of about this length, which are then searched directly. */
const BLOCK_LENGTH = 1024;
/** A table below this size grows in longer steps, since making one costs more than its memory does. */
const SMALL_TABLE = 2048;
// A slot of the hash table holds a word's hash, its number of blocks, and its first and last posting.
const [HASH, COUNT, FIRST, LAST, SLOT] = [0, 1, 2, 3, 4];

/** Goes through the words of a text in match form. */
class Words {
  start = 0;
  end = 0;
  hash = 0;

  constructor(private readonly text: string) {}

  next(): boolean {
    const { text } = this;
    for (let at = this.end; at < text.length; at++) {
      let hash = text.charCodeAt(at);
      const standsAlone = hash >= 0xe00;
      if (!standsAlone && !isWordCode(hash)) continue;
      this.start = at++;
      for (; !standsAlone && at < text.length && isWordCode(text.charCodeAt(at)); at++) {
        hash = Math.imul(hash, 0x01000193) ^ text.charCodeAt(at);
      }
      this.end = at;
      this.hash = hash;
      return true;
    }
    return false;
  }
}

/**
 * Finds whole-word occurrences of a value among texts in match form, looking only where its rarest word stands.
 * The tables are typed arrays because a session may hold millions of words.
 */
export class TextIndex<Ref> {
  readonly #blocks: Hit<Ref>[] = [];
  #slots = new Int32Array(16 * SLOT);
  #words = 0;
  /** Pairs of a block's number and the next posting of the same word. Posting 0 ends a list. */
  #postings = new Int32Array(32);
  #postingsEnd = 2;

  add(text: string, ref: Ref): void {
    let block: Hit<Ref> | undefined;
    for (const word = new Words(text); word.next(); ) {
      const { hash, start } = word;
      if (!block || start - block.start >= BLOCK_LENGTH) {
        if (block) block.end = start;
        block = { text, ref, start, end: text.length };
        this.#blocks.push(block);
      }
      this.#post(hash, this.#blocks.length - 1);
    }
  }

  /** The oldest occurrence that `accept` takes. */
  find(value: string, accept: (hit: Hit<Ref>) => boolean = () => true): Hit<Ref> | undefined {
    let [rarest, offset] = [-1, 0];
    for (const word = new Words(value); word.next(); ) {
      const slot = this.#slotOf(word.hash);
      if (rarest === -1 || this.#at(slot + COUNT) < this.#at(rarest + COUNT)) [rarest, offset] = [slot, word.start];
    }
    if (rarest === -1) return undefined;

    for (let posting = this.#at(rarest + FIRST); posting !== 0; posting = this.#postings[posting + 1] ?? 0) {
      const block = this.#blocks[this.#postings[posting] ?? 0];
      if (!block) break;
      const from = Math.max(0, block.start - offset);
      const window = block.text.slice(from, Math.max(0, block.end - offset + value.length - 1));
      for (let at = window.indexOf(value); at !== -1; at = window.indexOf(value, at + 1)) {
        const hit = { text: block.text, ref: block.ref, start: from + at, end: from + at + value.length };
        if (!splitsWord(hit.text, hit.start) && !splitsWord(hit.text, hit.end) && accept(hit)) return hit;
      }
    }
    return undefined;
  }

  #at(index: number): number {
    return this.#slots[index] ?? 0;
  }

  /** The slot that holds `hash`, or the empty one where it belongs. */
  #slotOf(hash: number): number {
    const mask = this.#slots.length / SLOT - 1;
    let index = (Math.imul(hash, 0x9e3779b1) >>> 8) & mask;
    while (this.#at(index * SLOT + COUNT) !== 0 && this.#at(index * SLOT + HASH) !== hash) index = (index + 1) & mask;
    return index * SLOT;
  }

  #post(hash: number, block: number): void {
    const slot = this.#slotOf(hash);
    const last = this.#at(slot + LAST);
    if (last !== 0 && this.#postings[last] === block) return;

    if (this.#postingsEnd === this.#postings.length) {
      const grown = new Int32Array(this.#postings.length * (this.#postings.length < SMALL_TABLE ? 8 : 2));
      grown.set(this.#postings);
      this.#postings = grown;
    }
    const posting = this.#postingsEnd;
    this.#postingsEnd += 2;
    this.#postings[posting] = block;
    if (last === 0) this.#slots[slot + FIRST] = posting;
    else this.#postings[last + 1] = posting;
    this.#slots[slot + HASH] = hash;
    this.#slots[slot + LAST] = posting;
    this.#slots[slot + COUNT] = this.#at(slot + COUNT) + 1;
    if (last === 0 && ++this.#words * SLOT > this.#slots.length * 0.7) this.#grow();
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * (old.length < SMALL_TABLE ? 8 : 2));
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + COUNT] === 0) continue;
      const moved = this.#slotOf(old[slot + HASH] ?? 0);
      for (let part = 0; part < SLOT; part++) this.#slots[moved + part] = old[slot + part] ?? 0;
    }
  }
}

function splitsWord(text: string, at: number): boolean {
  return isWordCode(text.charCodeAt(at - 1)) && isWordCode(text.charCodeAt(at));
}
