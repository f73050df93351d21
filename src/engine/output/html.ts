import { Parser } from "htmlparser2";
import type { Span } from "../types.ts";
import { unescapeMarkdown } from "./address.ts";
import { addressesInAttribute, addressesInCode, isUnreadable } from "./attributes.ts";
import { BLANK_LINE, type Cut, forwardSearch, type Reference } from "./reference.ts";

// Whether a `<` opens a tag depends on the renderer, and on what it made of the comments, quotes and tags before it.
// So a tag is read from every `<`, on its own.

const REREADS = 8;
const READING_ALLOWANCE = 100_000;

interface Tag {
  name: string;
  attributes: [string, string][];
  length: number;
}

/** The tag with which the text begins, unless it never closes. */
function readTag(text: string): Tag | undefined {
  let tag: Tag | undefined;
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      tag ??= { name: name.toLowerCase(), attributes: Object.entries(attributes), length: parser.endIndex + 1 };
      parser.pause();
    },
  });
  parser.write(text);
  return tag;
}

class HtmlScan {
  /** Tags that overlap are read more than once. Past an allowance that grows with the text so far, they are removed unread. */
  #spent = 0;
  readonly #closings: Record<string, (from: number) => number>;

  constructor(private readonly text: string) {
    this.#closings = { style: forwardSearch(text, /<\/style>/i), script: forwardSearch(text, /<\/script>/i) };
  }

  /** `isRaw` says that the renderer passes this stretch on as it is, well formed or not. */
  read(start: number, limit: number, isRaw: boolean): Reference | undefined {
    const unreadable = { start, end: start + 1, addresses: [], unreadable: true };
    if (this.#spent > READING_ALLOWANCE + REREADS * limit) return unreadable;
    const tag = readTag(this.text.slice(start, limit));
    this.#spent += tag?.length ?? limit - start;
    // A raw tag that is left open swallows the text after it into its attributes.
    if (!tag) return isRaw ? unreadable : undefined;

    const end = start + tag.length;
    const reference: Reference = {
      start,
      end,
      addresses: tag.attributes.flatMap(([name, value]) => addressesInAttribute(tag.name, name, value)),
      unreadable: tag.attributes.some(([name, value]) => isUnreadable(tag.name, name, value)),
    };
    if (tag.name === "style" || tag.name === "script") return this.#withBody(reference, tag.name);
    return tag.name === "a" ? { ...reference, cuts: () => this.#unwrapAnchor(reference) } : reference;
  }

  #withBody(tag: Reference, name: string): Reference {
    const close = this.#closings[name]?.(tag.end) ?? this.text.length;
    const body = this.text.slice(tag.end, close);
    this.#spent += body.length;
    const inBody = [...new Set([body, unescapeMarkdown(body)])].flatMap(addressesInCode);
    const end = close < this.text.length ? close + `</${name}>`.length : tag.end;
    return { ...tag, end, addresses: [...tag.addresses, ...inBody] };
  }

  #unwrapAnchor({ start, end }: Span): Cut[] {
    const close = this.text.indexOf("<", end);
    const isClosed = close >= 0 && this.text.slice(close, close + 4).toLowerCase() === "</a>";
    if (!isClosed || BLANK_LINE.test(this.text.slice(end, close))) return [{ start, end, noted: true }];
    return [
      { start, end, noted: false },
      { start: close, end: close + 4, noted: true },
    ];
  }
}

/** Finds the tags that name addresses. `visible` is the text with its code masked, and `blocks` its raw HTML. */
export function htmlReferences(text: string, visible: string, blocks: Span[]): Reference[] {
  const scan = new HtmlScan(text);
  const nextBlankLine = forwardSearch(text, BLANK_LINE);
  const nextClose = forwardSearch(text, />/);
  const references: Reference[] = [];
  let block = 0;
  for (const { index } of visible.matchAll(/<[a-z]/gi)) {
    while ((blocks[block]?.end ?? Number.POSITIVE_INFINITY) <= index) block++;
    const raw = blocks[block];
    const isRaw = raw !== undefined && raw.start <= index;
    const limit = isRaw ? raw.end : nextBlankLine(index);
    // `a<b` in a sentence.
    if (!isRaw && nextClose(index) >= limit) continue;
    const reference = scan.read(index, limit, isRaw);
    if (reference && (reference.unreadable || reference.addresses.length > 0)) references.push(reference);
  }
  return references;
}
