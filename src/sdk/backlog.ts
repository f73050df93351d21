import { type Json, textSize } from "../engine/json.ts";
import type { GapEvent } from "../engine/types.ts";
import type { LaterEvent } from "./backend.ts";

const MOST_CHARACTERS = 1_000_000;
const MOST_NOTES = 1000;
const MOST_SESSIONS = 1000;

export interface Note {
  event: LaterEvent;
  /** A session that was resumed has heard it already. */
  onlyIfNew?: boolean;
}

export const LOST: GapEvent = { type: "gap", reason: "The model saw something that did not reach the guard." };

/**
 * What sessions have yet to tell the guard. It is kept by key, because a server makes a new session object for each
 * request, and what one could not deliver must still come before the next one's calls.
 */
export class Backlog {
  readonly #notes = new Map<string, Note[]>();

  add(key: string, notes: Note[]): void {
    if (notes.length > 0) this.#notes.set(key, [...(this.#notes.get(key) ?? []), ...notes]);
  }

  /** The oldest notes, as many as one request takes. */
  next(key: string): Note[] {
    return this.#notes.get(key)?.slice(0, MOST_NOTES) ?? [];
  }

  remove(key: string, done: Note[]): void {
    const gone = new Set(done);
    const left = this.#notes.get(key)?.filter((note) => !gone.has(note)) ?? [];
    if (left.length > 0) this.#notes.set(key, left);
    else this.#notes.delete(key);
  }

  /** Keeps a long outage from filling memory. A gap stands for all that is dropped. */
  shed(key: string): void {
    const notes = this.#notes.get(key) ?? [];
    const size = textSize(notes.map(({ event }) => event as unknown as Json));
    const isFull = size > MOST_CHARACTERS || notes.length > MOST_NOTES || this.#notes.size > MOST_SESSIONS;
    if (notes.length > 0 && isFull) this.#notes.set(key, [{ event: LOST }]);
  }
}
