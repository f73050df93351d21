import { type MarkdownConfig, type MarkdownParser, parser, Table } from "@lezer/markdown";
import type { Span } from "../types.ts";
import { CertainCode } from "./code.ts";
import { paragraphStart } from "./reference.ts";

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

class TooDeep extends Error {
  constructor(readonly position: number) {
    super();
  }
}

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
        if (context.depth > DEEPEST_BLOCK) throw new TooDeep(context.lineStart);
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

function parseLayout(text: string, dialect: MarkdownParser): Layout {
  const layout: Omit<Layout, "code"> = { html: [], quoteMarks: [], cellMarks: [] };
  const code = new CertainCode(text);
  dialect.parse(text).iterate({
    enter({ name, from: start, to: end, node }) {
      const span = { start, end };
      if (name === "FencedCode") code.fenced(span);
      else if (name === "CodeBlock") code.indented(span);
      else if (name === "InlineCode") code.inline(span);
      else if (name === "HTMLTag" || name === "Autolink") code.markup(span);
      else if (name === "LinkMark" && text[start] === "(") code.markup({ start, end: node.parent?.to ?? end });
      else if (name === "TableDelimiter") layout.cellMarks.push(span);
      else if (name === "QuoteMark") {
        layout.quoteMarks.push(span);
        code.quoteMark(span);
      } else if (/^(HTML|Comment|ProcessingInstruction)Block$/.test(name)) {
        layout.html.push(span);
        code.html(span);
      }
    },
  });
  return { ...layout, code: code.spans() };
}

function intersect(first: Span[], second: Span[]): Span[] {
  const keys = new Set(second.map(({ start, end }) => `${start}-${end}`));
  return first.filter(({ start, end }) => keys.has(`${start}-${end}`));
}

/** Respells, at the same length, the line endings and starts of HTML blocks that CommonMark has and Lezer lacks. */
function forLezer(source: string): string {
  return source
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n")
    .replace(/(?<=<\/?)search\b/gi, "source")
    .replace(/(?<=<)(pre|script|style|textarea)(?=\/)/gi, (name) => "x".repeat(name.length))
    .replace(/<![a-z]/g, "<!A")
    .replace(/(?<=[\w"'\s])\/>/g, " >");
}

export function layoutOf(source: string): Layout {
  const text = forLezer(source);
  try {
    const plain = parseLayout(text, COMMONMARK);
    if (!text.includes("|")) return plain;
    // A table splits a code span at a `|`, and not every renderer has tables.
    const tabular = parseLayout(text, GFM);
    return { ...plain, code: intersect(plain.code, tabular.code), cellMarks: tabular.cellMarks };
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    // From that paragraph on there is no structure to go by: nothing is exempt as code and anything may be HTML.
    const start = paragraphStart(text.slice(0, error.position));
    const before = layoutOf(text.slice(0, start));
    const prefixes = [...text.matchAll(/^[ \t>]+/gm)].filter(({ index }) => index >= start);
    const quoteMarks = prefixes.map((match) => ({ start: match.index, end: match.index + match[0].length }));
    return {
      ...before,
      html: [...before.html, { start, end: text.length }],
      quoteMarks: [...before.quoteMarks, ...quoteMarks],
    };
  }
}
