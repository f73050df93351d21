import type { Span } from "../types.ts";

/** Text between quotation marks or fences. The span is that of the text alone. */
export interface Quotation extends Span {
  /** Where its opening mark starts. */
  opens: number;
  /** Where its closing mark ends. */
  closes: number;
}

export const LONGEST_QUOTATION = 2000;
/** Telling words may stand inside an apostrophe or two of their own, but not behind a page of other quotations. */
const MOST_OPENERS = 8;

const BLOCK_MARK = /```|~~~|"""|'''/g;
const OPENER = /(?<![\p{L}\d"'`])(?:[rfb]?["'`«])(?!["'`,.;)\]}])|[„「『]|(?<=[\u3040-\u9fff])"/gu;
const CLOSERS: Record<string, RegExp> = {
  '"': /"(?![\p{LC}\d])|\n\n/u,
  "'": /'(?![\p{L}\d])|\n\n/u,
  "`": /`/,
  "«": /»|\n\n/,
  "„": /"|\n\n/,
  "「": /」|\n\n/,
  "『": /』|\n\n/,
};
/** A role's name is the key of a string in code: `system: "You are…"`. */
const KEY_OF_STRING = /^ ?:? ?(?=["'`])/;
const QUOTED_LINES = /(?<=^|\n)(?:> ?[^\n]*(?:\n|$))+/g;

/** Finds the quotations of one text. */
export class Quotations {
  #blocks: Quotation[] | undefined;

  constructor(private readonly text: string) {}

  /** Those that hold all of `words`, innermost first. */
  around(words: Span): Quotation[] {
    this.#blocks ??= blocksOf(this.text);
    const blocks = this.#blocks.filter(({ start, end }) => start <= words.start && words.end <= end);
    return [...this.#inline(words), ...this.#quotedLines(words), ...blocks];
  }

  /** The string that follows `words` as their value. */
  valueOf(words: Span): Quotation | undefined {
    const gap = KEY_OF_STRING.exec(this.text.slice(words.end, words.end + 4))?.[0];
    return gap?.includes(":") ? this.#openedAt(words.end + gap.length, words.end + gap.length + 1) : undefined;
  }

  #inline(words: Span): Quotation[] {
    const from = Math.max(0, words.start - LONGEST_QUOTATION);
    return [...this.text.slice(from, words.start + 1).matchAll(OPENER)]
      .slice(-MOST_OPENERS)
      .reverse()
      .flatMap(({ 0: mark, index }) => this.#openedAt(from + index, from + index + mark.length) ?? [])
      .filter(({ start, closes }) => start <= words.start && words.end <= closes);
  }

  #openedAt(opens: number, start: number): Quotation | undefined {
    const closer = CLOSERS[this.text.charAt(start - 1)]?.exec(this.text.slice(start, start + LONGEST_QUOTATION));
    if (!closer || closer[0] === "\n\n") return undefined;
    return { opens, start, end: start + closer.index, closes: start + closer.index + 1 };
  }

  #quotedLines(words: Span): Quotation[] {
    const from = Math.max(0, words.start - LONGEST_QUOTATION);
    return [...this.text.slice(from, words.end + LONGEST_QUOTATION).matchAll(QUOTED_LINES)]
      .map(({ 0: lines, index }) => [from + index, from + index + lines.trimEnd().length] as const)
      .filter(([start, end]) => start <= words.start && words.end <= end && end - start < LONGEST_QUOTATION)
      .map(([start, end]) => ({ opens: start, start, end, closes: end }));
  }
}

/** Fences and triple quotes open and close alike, so they are paired from the start of the text. */
function blocksOf(text: string): Quotation[] {
  const blocks: Quotation[] = [];
  const open = new Map<string, number>();
  for (const { 0: mark, index } of text.matchAll(BLOCK_MARK)) {
    const opens = open.get(mark);
    if (opens === undefined) {
      open.set(mark, index);
      continue;
    }
    open.delete(mark);
    if (index - opens <= LONGEST_QUOTATION)
      blocks.push({ opens, start: opens + mark.length, end: index, closes: index + mark.length });
  }
  return blocks;
}
