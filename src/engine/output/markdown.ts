import type { Span } from "../types.ts";
import { markdownReadings } from "./address.ts";
import { type Destination, readDestination, skipGap } from "./destination.ts";
import { BLANK_LINE, type Cut, forwardSearch, type Kind, type Reference } from "./reference.ts";

// Renderers disagree about which brackets pair up, and none makes a link without `](` or `]:` before its address.
// So each of those counts, whether or not the rest is well formed.

/** `[text]` or `![text]`, from its opening mark to past its closing one. */
interface Brackets extends Span {
  textStart: number;
  /** It holds other brackets, so its text cannot be a label. */
  isNested: boolean;
}

/** `[label]`, `[text][]` or `[text][label]`. */
interface Use {
  brackets: Brackets;
  end: number;
}

export interface MarkdownReferences {
  references: Reference[];
  /** Markup that holds an address, which is therefore not a bare one. */
  claimed: Span[];
  /** Where each address begins, so that one in angle brackets is not also taken for an autolink. */
  addressStarts: Set<number>;
}

/** An image whose text holds nothing that could move its closing bracket. */
const PLAIN_IMAGE = /!\[[^[\]`<\\]*\]/y;
const LABEL = /\[([^[\]]*)\]/y;

function isImage({ start, textStart }: Brackets): boolean {
  return textStart - start === 2;
}

/** Coarser than any renderer's comparison of labels, so that no match is missed. */
function labelKey(label: string): string {
  return label.replace(/[\s>]/g, "").toLowerCase().toUpperCase();
}

/** Leaves the text between the brackets, followed by the note. */
function unwrap({ start, textStart, end }: Brackets, tailEnd: number): Cut[] {
  return [
    { start, end: textStart, noted: false },
    { start: end - 1, end: tailEnd, noted: true },
  ];
}

function leadsTo({ written }: Destination, kind: Kind): Pick<Reference, "addresses" | "unreadable"> {
  return { addresses: [{ kind, readings: markdownReadings(written ?? "") }], unreadable: written === undefined };
}

class MarkdownScan {
  readonly #found: MarkdownReferences = { references: [], claimed: [], addressStarts: new Set() };
  readonly #uses = new Map<string, Use[]>();
  readonly #imageLabels = new Set<string>();
  readonly #definitions: { brackets: Brackets; destination: Destination }[] = [];
  /** Up to here, any closing bracket may belong to an image whose text is not plain. */
  #doubtfulUntil = -1;
  #labelEnd = -1;

  constructor(
    private readonly text: string,
    private readonly visible: string,
  ) {}

  run(): MarkdownReferences {
    const nextBlankLine = forwardSearch(this.text, BLANK_LINE);
    let open: Omit<Brackets, "end">[] = [];
    let paragraphEnd = -1;
    for (const { 0: mark, index } of this.visible.matchAll(/\\[!-~]|!?\[|\]/g)) {
      if (index > paragraphEnd) open = [];
      paragraphEnd = nextBlankLine(index);
      if (mark === "]") {
        const opening = open.pop();
        this.#close(index + 1, opening && { ...opening, end: index + 1 });
      } else if (!mark.startsWith("\\")) {
        const outer = open.at(-1);
        if (outer) outer.isNested = true;
        open.push({ start: index, textStart: index + mark.length, isNested: false });
        PLAIN_IMAGE.lastIndex = index;
        if (mark === "![" && !PLAIN_IMAGE.test(this.text)) this.#doubtfulUntil = paragraphEnd;
      }
    }
    for (const { brackets, destination } of this.#definitions) this.#define(brackets, destination);
    return this.#found;
  }

  #close(end: number, brackets: Brackets | undefined): void {
    const kind = end <= this.#doubtfulUntil || (brackets && isImage(brackets)) ? "image" : "link";
    if (this.text[end] === "(") this.#inline(end, brackets, kind);
    if (brackets && this.text[end] === ":" && this.#startsLine(brackets.start)) {
      this.#definitions.push({ brackets, destination: this.#destination(end + 1) });
      if (kind === "image") this.#imageLabels.add(this.#keyOf(brackets));
    } else if (brackets) this.#use(brackets, kind);
  }

  #destination(from: number): Destination {
    this.#found.addressStarts.add(skipGap(this.text, from));
    return readDestination(this.text, from);
  }

  #inline(tail: number, brackets: Brackets | undefined, kind: Kind): void {
    const destination = this.#destination(tail + 1);
    const close = skipGap(this.text, destination.end);
    const isClosed = this.text[close] === ")";
    const end = isClosed ? close + 1 : destination.end;
    const cuts = (): Cut[] => (brackets ? unwrap(brackets, end) : [{ start: tail, end, noted: true }]);
    this.#found.references.push({ start: brackets?.start ?? tail, end, ...leadsTo(destination, kind), cuts });
    if (brackets && isClosed) this.#found.claimed.push({ start: tail - 1, end });
  }

  #use(brackets: Brackets, kind: Kind): void {
    LABEL.lastIndex = brackets.end;
    const label = LABEL.exec(this.text);
    const keys = [this.#keyOf(brackets), labelKey(label?.[1] ?? "")];
    if (kind === "image") {
      for (const key of keys) this.#imageLabels.add(key);
      // A label with an escaped bracket in it is rare enough to be doubted rather than read.
      if (this.text[brackets.end] === "[" && !/^[^\\]*$/.test(label?.[1] ?? "\\")) this.#imageLabels.add("\\");
    }
    if (brackets.end === this.#labelEnd || this.text[brackets.end] === "(") return;
    this.#labelEnd = brackets.end + (label?.[0].length ?? 0);
    // A lone `[label]` reads the same once its definition is gone, and a stream need not wait to learn of one.
    if (!label && !isImage(brackets)) return;
    const key = keys[1] || keys[0] || "";
    const uses = this.#uses.get(key) ?? [];
    uses.push({ brackets, end: this.#labelEnd });
    this.#uses.set(key, uses);
  }

  #define(brackets: Brackets, destination: Destination): void {
    const key = this.#keyOf(brackets);
    const isImageLabel = this.#imageLabels.has(key) || (key.includes("\\") && this.#imageLabels.has("\\"));
    const span = { start: brackets.start, end: destination.end };
    const cuts = (): Cut[] => {
      const uses = this.#uses.get(key) ?? [];
      this.#uses.delete(key);
      return [{ ...span, noted: uses.length === 0 }, ...uses.flatMap((use) => unwrap(use.brackets, use.end))];
    };
    this.#found.references.push({ ...span, ...leadsTo(destination, isImageLabel ? "image" : "link"), cuts });
    this.#found.claimed.push({ start: brackets.end, end: destination.end });
  }

  #keyOf({ textStart, end, isNested }: Brackets): string {
    return isNested ? "" : labelKey(this.text.slice(textStart, end - 1));
  }

  #startsLine(position: number): boolean {
    let index = position - 1;
    while (/[ \t>*+\d.)-]/.test(this.text.charAt(index))) index--;
    return index < 0 || /[\r\n\uFEFF]/.test(this.text.charAt(index));
  }
}

/** Finds Markdown's links, images and definitions. `visible` is the text with its code masked. */
export function markdownReferences(text: string, visible: string): MarkdownReferences {
  return new MarkdownScan(text, visible).run();
}
