import { filterOutput, WITHHELD } from "./filter.ts";
import { paragraphStart } from "./reference.ts";
import { plainLength, reachesOn } from "./settled.ts";

/** Each look at held text reads the answer from its start, so the looks are rationed to keep the cost linear. */
const REREADS = 16;
const READING_ALLOWANCE = 100_000;

const CHANGED = "\n\n(the rest was removed: it could not be checked)";

/**
 * Filters an answer as it arrives. The pieces that it releases join to what the filter makes of the whole answer.
 * Plain words go at once. From the first that may be markup, text is held to the end of its paragraph.
 */
export class OutputStream {
  /** The answer is these three in turn: what was released, what is held, and a word that may not be complete. */
  #passed = "";
  #held = "";
  #word = "";
  /** `#passed` after filtering. */
  #released = "";
  /** The last two characters of `#held` that are not blanks, to notice a blank line without reading it all. */
  #ending = "";
  #read = 0;
  #isHeldToEnd = false;

  /** `preview` filters a beginning of the answer, or gives undefined if it cannot just now. */
  constructor(private readonly preview: (text: string) => Promise<string | undefined>) {}

  get text(): string {
    return this.#passed + this.#held + this.#word;
  }

  /** Gives the text that may now be shown. Wait for one push before the next. */
  async push(chunk: string): Promise<string> {
    const whole = chunk.search(/(?<![!-~])[!-~]*$/);
    const words = whole > 0 ? this.#word + chunk.slice(0, whole) : "";
    this.#word = whole > 0 ? chunk.slice(whole) : this.#word + chunk;
    const plain = this.#take(words);
    const marks = this.#ending + words.replace(/[ \t]/g, "");
    this.#ending = marks.slice(-2);
    return this.#held && !this.#isHeldToEnd && paragraphStart(marks) > 0 ? plain + (await this.#settle()) : plain;
  }

  /** Gives what remains to be shown of the whole answer, once that has been filtered. */
  end(filtered: string): string {
    // The guard may have failed, or learnt something, since it passed what was released.
    return filtered.startsWith(this.#released) ? filtered.slice(this.#released.length) : CHANGED;
  }

  #take(words: string): string {
    const plain = this.#held ? "" : words.slice(0, plainLength(words));
    this.#held += words.slice(plain.length);
    this.#passed += plain;
    this.#released += plain;
    return plain;
  }

  async #settle(): Promise<string> {
    if (this.#read > READING_ALLOWANCE + REREADS * (this.#passed.length + this.#held.length)) return "";
    const cut = paragraphStart(this.#held);
    const [paragraphs, rest] = [this.#held.slice(0, cut), this.#held.slice(cut)];
    const text = this.#passed + paragraphs;
    this.#read += text.length + rest.length;
    if (cut === 0) return "";

    const filtered = reachesOn(text) ? undefined : await this.#filter(text, paragraphs);
    if (!filtered?.startsWith(this.#released) || filtered.endsWith(WITHHELD) || reachesOn(filtered)) {
      this.#isHeldToEnd = true;
      return "";
    }
    const settled = filtered.slice(this.#released.length);
    [this.#passed, this.#released, this.#held] = [text, filtered, ""];
    return settled + this.#take(rest);
  }

  /** Brackets with no address, and code, need no word from the guard. */
  async #filter(text: string, fresh: string): Promise<string | undefined> {
    const { findings } = filterOutput(text, () => "address");
    const isClear = findings.every(({ end }) => end <= this.#passed.length);
    return isClear ? this.#released + fresh : this.preview(text);
  }
}
