import { type MarkdownConfig, type MarkdownParser, parser, Table } from "@lezer/markdown";
import type { Span } from "../types.ts";

const DEEPEST_BLOCK = 64;
const MOST_INLINE_MARKS = 256;

/** The parts of a Markdown text in which the usual inline rules do not hold. Each list is in the text's order. */
export interface Layout {
  /** Code that every renderer shows as code. */
  code: Span[];
  /** Blocks of raw HTML. */
  html: Span[];
  /** The `>` that continue a block quote. */
  quoteMarks: Span[];
  /** The `|` between a table's cells. */
  cellMarks: Span[];
}

class TooDeep extends Error {}

/**
 * Lezer's cost grows with the square of a block's depth and of a paragraph's brackets, so both are capped. Emphasis
 * and the like cannot hide or make a link. Definitions are left in their paragraphs, where CommonMark finds them.
 */
const LINEAR: MarkdownConfig = {
  remove: ["Emphasis", "HardBreak", "Entity", "LinkReference"],
  parseBlock: [
    {
      name: "DepthLimit",
      before: "IndentedCode",
      parse(context) {
        if (context.depth > DEEPEST_BLOCK) throw new TooDeep();
        return false;
      },
    },
  ],
  parseInline: [
    {
      name: "MarkLimit",
      before: "Escape",
      parse(context, _next, position) {
        if (position > context.offset) return -1;
        return context.text.split(/[[\]<]|`+/, MOST_INLINE_MARKS + 1).length > MOST_INLINE_MARKS ? context.end : -1;
      },
    },
  ],
};

const COMMONMARK = parser.configure(LINEAR);
const GFM = parser.configure([Table, LINEAR]);

/** Text that a renderer may take as the start of something that swallows a later backtick. */
const UNSETTLING = /`|<\S|\]\(|\]\[|\]:/;
const ENDS_IN_ADDRESS = /:\/\/|www\./i;
const INLINE_BLOCK = /^(Paragraph|TableCell|(ATX|Setext)Heading\d)$/;

/** Keeps a paragraph's code spans for as long as nothing before them leaves room for another reading. */
class SpanTracker {
  #position = 0;
  #isSettled = true;

  constructor(private readonly text: string) {}

  begin(position: number): void {
    this.#position = position;
    this.#isSettled = true;
  }

  /** Steps over a construct, and says whether everything up to its end has only one reading. */
  pass({ start, end }: Span, isCode: boolean): boolean {
    const before = this.text.slice(this.#position, start);
    const lastWord = before.slice(Math.max(before.lastIndexOf(" "), before.lastIndexOf("\n")) + 1);
    const isOdd = isCode ? ENDS_IN_ADDRESS.test(lastWord) : this.text.slice(start, end).includes("`");
    if (isOdd || UNSETTLING.test(before) || before.endsWith("<")) this.#isSettled = false;
    this.#position = end;
    return this.#isSettled;
  }
}

function parseLayout(text: string, dialect: MarkdownParser): Layout {
  const layout: Layout = { code: [], html: [], quoteMarks: [], cellMarks: [] };
  const spans = new SpanTracker(text);
  dialect.parse(text).iterate({
    enter({ name, from: start, to: end, node }) {
      const span = { start, end };
      if (name === "FencedCode" || name === "CodeBlock") layout.code.push(span);
      else if (/^(HTML|Comment|ProcessingInstruction)Block$/.test(name)) layout.html.push(span);
      else if (name === "QuoteMark") layout.quoteMarks.push(span);
      else if (name === "TableDelimiter") layout.cellMarks.push(span);
      else if (INLINE_BLOCK.test(name)) spans.begin(start);
      else if (name === "InlineCode" && spans.pass(span, true)) layout.code.push(span);
      else if (name === "HTMLTag" || name === "Autolink") spans.pass(span, false);
      else if (name === "LinkMark" && text[start] === "(") spans.pass({ start, end: node.parent?.to ?? end }, false);
    },
  });
  return layout;
}

function intersect(first: Span[], second: Span[]): Span[] {
  const keys = new Set(second.map(({ start, end }) => `${start}-${end}`));
  return first.filter(({ start, end }) => keys.has(`${start}-${end}`));
}

export function layoutOf(source: string): Layout {
  const text = source.replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  try {
    const plain = parseLayout(text, COMMONMARK);
    if (!text.includes("|")) return plain;
    // A table splits a code span at a `|`, and not every renderer has tables.
    const tabular = parseLayout(text, GFM);
    return { ...plain, code: intersect(plain.code, tabular.code), cellMarks: tabular.cellMarks };
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    // With no structure to go by, nothing is exempt as code and anything may be HTML.
    const prefixes = [...text.matchAll(/^[ \t>]+/gm)];
    const quoteMarks = prefixes.map((match) => ({ start: match.index, end: match.index + match[0].length }));
    return { code: [], html: [{ start: 0, end: text.length }], quoteMarks, cellMarks: [] };
  }
}
