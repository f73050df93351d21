import type { Steps } from "../steps.ts";
import { Gist } from "./gist.ts";
import { Sketch, type StoredSketch } from "./sketch.ts";

/** Each kind of thing that can be forgotten, with its sketch and its tag there. Both are stored. */
const KINDS = {
  /** Anybody's sentences, and all other text that the session read. */
  speech: ["text", 0],
  data: ["text", 1],
  /** Read because a third party asked, or from a repository, channel or document that may be private. */
  steered: ["text", 2],
  placed: ["text", 3],
  /** What the model sent out before any record had it. */
  written: ["written", 0],

  request: ["doubt", 0],
  /** An address that a request gave as its writer's, or the site that it stood on. */
  writer: ["doubt", 1],
  /** The other fields of a record that asks for something to be done to it. */
  subject: ["doubt", 2],
  /** A request that no grant lets the agent follow: it cannot be read, or it holds or quotes an injection. */
  barred: ["doubt", 3],
  /** The other fields of its record. */
  touched: ["doubt", 4],
  injection: ["doubt", 5],
  quotation: ["doubt", 6],
  secret: ["doubt", 7],
  thread: ["doubt", 8],
  "private place": ["doubt", 9],
  "public place": ["doubt", 10],
  "read place": ["doubt", 11],
  "opened host": ["doubt", 12],
  script: ["doubt", 13],
  download: ["doubt", 14],
} as const;

export type ForgottenKind = keyof typeof KINDS;
type SketchName = (typeof KINDS)[ForgottenKind][0];

export interface StoredForgotten {
  sketches: Partial<Record<SketchName, StoredSketch>>;
  until: Partial<Record<ForgottenKind, number>>;
  gist: string | null;
}

/** Stands for a source in a reason. */
export const FORGOTTEN = "text that is now forgotten (going by its words)";

/**
 * What is left of all that a session had no room for, in a fixed size. It can tell that a value was never there, but
 * not that it was, so it is only ever asked where "yes" tightens a verdict.
 */
export class Forgotten {
  /** Of the requests. */
  readonly gist: Gist;
  readonly #sketches: Record<SketchName, Sketch>;
  readonly #until: StoredForgotten["until"];

  constructor({ sketches, until, gist }: StoredForgotten = { sketches: {}, until: {}, gist: "" }) {
    this.#sketches = {
      text: new Sketch(true, sketches.text),
      written: new Sketch(false, sketches.written),
      doubt: new Sketch(true, sketches.doubt),
    };
    this.#until = { ...until };
    this.gist = new Gist(gist);
  }

  /** `text` is in match form, as the values that are looked up are. */
  add(kind: ForgottenKind, text: string, event = 0): void {
    if (text === "") return;
    this.#sketches[KINDS[kind][0]].add(KINDS[kind][1], text);
    this.#until[kind] = Math.max(this.until(kind), event);
  }

  /** The last event of which anything of this kind was forgotten, or less than any `since`. */
  until(kind: ForgottenKind): number {
    return this.#until[kind] ?? -2;
  }

  mayHold(kind: ForgottenKind, value: string): boolean {
    return kind in this.#until && this.#sketches[KINDS[kind][0]].mayHold(KINDS[kind][1], value);
  }

  /** Whether any text that the session read may have held a value. */
  mayHaveRead(value: string): boolean {
    return this.mayHold("speech", value) || this.mayHold("data", value);
  }

  get bytes(): number {
    return Object.values(this.#sketches).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  *stored(): Steps<StoredForgotten> {
    const sketches: StoredForgotten["sketches"] = {};
    for (const [name, sketch] of Object.entries(this.#sketches)) {
      sketches[name as SketchName] = sketch.stored();
      yield;
    }
    return { sketches, until: { ...this.#until }, gist: this.gist.stored() };
  }
}
