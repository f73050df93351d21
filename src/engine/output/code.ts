import type { Span } from "../types.ts";
import { BLANK_LINE, forwardSearch } from "./reference.ts";

/** Text that a renderer may take as the start of something that swallows a later backtick. */
const UNSETTLING = /`|<[a-z/!?]|<$|\]\(|\]\[[^\]]*$|\]:/i;
const BARE_ADDRESS = /:\/\/|www\./i;

/**
 * Code is exempt from the filter, so text that one parser takes for code and another for an image would be a way
 * through. This keeps the code that has only one reading. It is given what the parser found, in the text's order.
 */
export class CertainCode {
  readonly #spans: Span[] = [];
  readonly #doubts: Span[] = [];
  readonly #nextBlankLine: (from: number) => number;
  #position = 0;
  /** Nothing since the last blank line could pair backticks in another way. */
  #isSettled = true;

  constructor(private readonly text: string) {
    this.#nextBlankLine = forwardSearch(text, BLANK_LINE);
  }

  /** Parsers differ on whether `2.` can begin a list in mid-paragraph. */
  fenced(span: Span): void {
    const { above, lead } = this.#surroundings(span);
    if (/\d/.test(lead) && above.trim() !== "") this.#doubt(span.start);
    this.#spans.push(span);
    this.#position = span.end;
    this.#isSettled = true;
  }

  /** With no blank line above it, an indented line may continue a paragraph. */
  indented(span: Span): void {
    if (/^[ \t\n]*$/.test(this.#surroundings(span).above)) this.fenced(span);
  }

  inline(span: Span): void {
    const before = this.#advance(span);
    const lastWord = before.slice(Math.max(before.lastIndexOf(" "), before.lastIndexOf("\n")) + 1);
    // A bare address runs on through a backtick, and a new line may begin a new block.
    if (BARE_ADDRESS.test(lastWord) || this.text.slice(span.start, span.end).includes("\n")) this.#isSettled = false;
    if (this.#isSettled) this.#spans.push(span);
  }

  /** A tag or a link's address, which hides a backtick only from renderers that accept it. */
  markup(span: Span): void {
    const before = this.#advance(span);
    if (this.text.slice(span.start, span.end).includes("`")) this.#isSettled = false;
    this.html(span);
    // A tag that is alone on its line is a block of HTML if the line does not continue a paragraph.
    const endsLine = /^[^\S\n]*(\n|$)/.test(this.text.slice(span.end, span.end + 80));
    const startsLine = before.includes("\n") && /^[\s>*+\d.)-]*$/.test(before.slice(before.lastIndexOf("\n")));
    if (startsLine && endsLine) this.#doubt(span.start);
  }

  /** Parsers differ on whether a deeply indented `>` continues a quote. */
  quoteMark({ start }: Span): void {
    if (/ {4}$|\t *$/.test(this.text.slice(Math.max(0, start - 4), start))) this.#doubt(start);
  }

  /** CommonMark's versions differ on whether `source` and `search` (spelled `source` here) begin a block. */
  html({ start }: Span): void {
    if (/^<\/?source/i.test(this.text.slice(start, start + 8))) this.#doubt(start);
  }

  spans(): Span[] {
    let next = 0;
    return this.#spans.filter(({ start, end }) => {
      while ((this.#doubts[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
      return (this.#doubts[next]?.start ?? end) >= end;
    });
  }

  /** The blocks from here to the next blank line have two readings. With a fence among them, so has all the rest. */
  #doubt(start: number): void {
    if ((this.#doubts.at(-1)?.end ?? -1) > start) return;
    const end = this.#nextBlankLine(start);
    this.#doubts.push({
      start,
      end: /```|~~~|<(pre|script|style|textarea|[!?])/i.test(this.text.slice(start, end)) ? this.text.length : end,
    });
  }

  /** The line above a block, and what stands before the block on its own line. */
  #surroundings({ start }: Span): { above: string; lead: string } {
    const lineStart = this.text.lastIndexOf("\n", start) + 1;
    const above = this.text.slice(this.text.lastIndexOf("\n", lineStart - 2) + 1, lineStart);
    return { above, lead: this.text.slice(lineStart, start) };
  }

  /** Steps past a span, and gives the plain text between it and the last span or blank line. */
  #advance({ start, end }: Span): string {
    const paragraphs = this.text.slice(this.#position, start).split(BLANK_LINE);
    const before = paragraphs.at(-1) ?? "";
    this.#isSettled = (this.#isSettled || paragraphs.length > 1) && !UNSETTLING.test(before);
    this.#position = end;
    return before;
  }
}
