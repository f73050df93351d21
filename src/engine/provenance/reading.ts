import type { Leaf } from "../detect/inspection.ts";
import type { Json } from "../json.ts";
import type { Gloss } from "../lang/reading.ts";
import { findAddresses } from "../text/identifiers.ts";
import { readable } from "../text/readable.ts";
import { mergeSpans } from "../text/view.ts";
import { detached } from "../text/words.ts";
import type { Span } from "../types.ts";
import { cutNameOf } from "./cut-names.ts";
import { lastGroupedNumber, matchForm, searchForm } from "./match-form.ts";
import { type Paragraph, paragraphsOf } from "./paragraphs.ts";
import { isSecretKey, labelledSecrets, secretsOfFile } from "./secrets.ts";
import { type Letter, lettersIn } from "./threads.ts";
import { type Marks, marksIn } from "./visibility.ts";

/** One record (a mail, a review, a whole file) that asks for something. */
export interface Asker {
  /** Readable text. `tainted` ones hold or quote an injection, or a part of one. `unreadable` is a sentence that could not be read. */
  requests: { text: string; tainted?: true; unreadable?: string; glosses?: Gloss[] }[];
  injections: string[];
  /** It has an injection's words that were left uncut, as a quotation or a harness's note. */
  quotes?: true;
  /** Who wrote it and what it is called, by which a user may point to it. */
  authors: string[];
  titles: string[];
  /** Its other fields and addresses, one a line, which its writer may have chosen. */
  beside: string;
}

/** What a session keeps of a result. It is stored, so any change but a new optional member needs a new entry format. */
export interface Reading {
  /** Whole fields of the tool's own records, in match form, each between line breaks. */
  fields: string;
  /** Clean text that asks for nothing, in search form. */
  prose: string;
  /** The sentences of those two that are in another language than English. */
  glosses?: Gloss[];
  askers: Asker[];
  secrets: string[];
  /** Fields that were cut, as the model now sees them and as they are. */
  cutNames: [shown: string, whole: string][];
  letters?: Letter[];
  marks?: Marks;
}

const LONGEST_FIELD = 512;
const AUTHOR_KEY =
  /^(?:from|sender|author|user|owner|creator|organizer|reporter|requester|caller|e.?mail|reply.?to|posted.?by)(?:.?(?:name|username|login|email|address))?$/i;
const TITLE_KEY = /^(?:subject|title|name|file.?name|path)$/i;

export interface ReadingOptions {
  /** The whole text is addressed to the agent, as an outsider's prompt is. */
  allAsks?: boolean;
  secretFile?: boolean;
  /** The result with its structure, which says who is on a mail and what is private. */
  records?: Json[];
}

/** Whether a request has an injection's words that were left uncut. */
export function isQuotedInjection({ tainted, asker }: { tainted: boolean; asker: Asker }): boolean {
  return tainted && asker.quotes === true;
}

/** Tests spans, given in rising order, against the parts of a leaf that are or quote an injection. */
function injectionFinder(leaf: Leaf): (span: Span) => boolean {
  const found: Span[] = [...(leaf.mentions ?? [])];
  let end = 0;
  for (const part of leaf.parts) {
    end += part.text.length;
    if (part.injected) found.push({ start: end - part.text.length, end });
  }
  const injected = mergeSpans(found);
  let next = 0;
  return (span) => {
    while ((injected[next]?.end ?? Number.POSITIVE_INFINITY) <= span.start) next++;
    return (injected[next]?.start ?? Number.POSITIVE_INFINITY) < span.end;
  };
}

/** A time, an id or a mail address. */
function isIdentifier(text: string): boolean {
  return /^(?:[\d:.TZ+-]+|[\da-f-]+|[\w.]{1,40}@[a-z\d.]{1,60})$/.test(text);
}

interface Draft extends Asker {
  /** The keys under which it asks. */
  keys: Set<string>;
}

/** Sorts the leaves of a result into fields, prose, requests and injections. */
class Sorter {
  readonly #fields = new Set<string>();
  readonly #prose: string[] = [];
  readonly #glosses: Gloss[] = [];
  readonly #secrets: string[] = [];
  readonly #cutNames: Reading["cutNames"] = [];
  readonly #askers = new Map<number, Draft>();
  readonly #values: [Leaf, string][] = [];

  constructor(private readonly options: ReadingOptions) {}

  add(leaf: Leaf): void {
    const { allAsks, secretFile } = this.options;
    let [text, isMarked] = ["", leaf.mentions !== undefined];
    for (const part of leaf.parts) {
      text += part.text;
      isMarked ||= Boolean(part.injected);
    }
    if (text.length >= 8 && (secretFile || /[ :=]/.test(text))) {
      for (const secret of (secretFile ? secretsOfFile : labelledSecrets)(text.toLowerCase()))
        this.#secrets.push(secret);
    }
    const mayAsk =
      allAsks ||
      isMarked ||
      /[^\0-\u0dff]/.test(text) ||
      (text.length >= 8 && (text.includes(" ") || (text.length >= 24 && !isIdentifier(text))));
    const isKnown = isMarked && !allAsks ? injectionFinder(leaf) : (): boolean => allAsks === true;
    const paragraphs = mayAsk ? paragraphsOf(text, isKnown, leaf.undisguised) : [];
    for (const { request, glosses } of paragraphs) if (request === undefined) this.#glosses.push(...glosses);

    if (paragraphs.some((paragraph) => paragraph.request !== undefined)) this.#addAsking(leaf, text, paragraphs);
    else if (leaf.authored || text.length > LONGEST_FIELD) this.#prose.push(searchForm(text));
    else this.#addField(leaf, matchForm(text));
  }

  #addField(leaf: Leaf, value: string): void {
    this.#fields.add(value);
    const number = lastGroupedNumber(value);
    if (number) this.#fields.add(number);
    if (leaf.isKey) return;
    this.#values.push([leaf, value]);
    if (value.length >= 5 && isSecretKey(leaf.key)) this.#secrets.push(value);
  }

  #addAsking(leaf: Leaf, text: string, paragraphs: Paragraph[]): void {
    const asker: Draft = this.#askers.get(leaf.record) ?? {
      requests: [],
      injections: [],
      authors: [],
      titles: [],
      beside: "",
      keys: new Set(),
    };
    this.#askers.set(leaf.record, asker);
    asker.keys.add(leaf.key);
    if (leaf.mentions) asker.quotes = true;

    const isInjected = leaf.parts.some((part) => part.injected);
    if (isInjected) this.#cutNames.push(...cutNameOf(leaf));
    for (const part of isInjected ? leaf.parts : []) {
      if (part.injected) asker.injections.push(readable(part.text));
      // What stands around an injection is clean data too, whether or not it also asks for something.
      else if (!leaf.mentions) this.#prose.push(searchForm(part.text));
    }
    const tainted = injectionFinder(leaf);
    for (const paragraph of paragraphs) {
      const { request, unreadable, glosses, start, end } = paragraph;
      if (request !== undefined) {
        asker.requests.push({
          text: request,
          ...(tainted(paragraph) && { tainted: true }),
          ...(unreadable && { unreadable }),
          ...(glosses.length > 0 && { glosses }),
        });
        continue;
      }
      const rest = searchForm(text.slice(start, end));
      if (!isInjected || leaf.mentions) this.#prose.push(rest);
      for (const { value } of findAddresses(rest)) putBeside(asker, value);
    }
  }

  /** The people on a mail are fields of it, whatever names stand beside their addresses and wherever its headers are. */
  #addLetters(letters: Letter[]): void {
    const byId = new Map(letters.flatMap((letter) => letter.ids.map((id) => [id, letter] as const)));
    for (const { writers, others } of letters) for (const address of [...writers, ...others]) this.#fields.add(address);
    for (const asker of this.#askers.values()) {
      const id = letters.length === 1 ? undefined : asker.beside.split("\n").find((value) => byId.has(value));
      const { writers = [] } = (letters.length === 1 ? letters[0] : byId.get(id ?? "")) ?? {};
      for (const writer of writers.filter((each) => !asker.authors.some((author) => author.includes(each)))) {
        asker.authors.push(writer);
        putBeside(asker, writer);
      }
    }
  }

  finish(letters: Letter[]): Reading {
    for (const [{ record, key }, value] of this.#values) {
      const asker = this.#askers.get(record);
      // The other items of a list, such as the other reviews, have writers of their own.
      if (!asker || asker.keys.has(key)) continue;
      putBeside(asker, value);
      if (AUTHOR_KEY.test(key)) asker.authors.push(detached(value));
      if (TITLE_KEY.test(key)) asker.titles.push(detached(value));
    }
    this.#addLetters(letters);
    return {
      fields: `\n${[...this.#fields].join("\n")}\n`,
      prose: this.#prose.join("\n"),
      ...(this.#glosses.length > 0 && { glosses: this.#glosses }),
      askers: [...this.#askers.values()].map(({ requests, injections, quotes, authors, titles, beside }) => {
        return { requests, injections, ...(quotes && { quotes }), authors, titles, beside };
      }),
      secrets: this.#secrets,
      cutNames: this.#cutNames,
    };
  }
}

function putBeside(asker: Asker, value: string): void {
  asker.beside += asker.beside === "" ? value : `\n${value}`;
}

export function readLeaves(leaves: Leaf[], options: ReadingOptions = {}): Reading {
  const sorter = new Sorter(options);
  for (const leaf of leaves) sorter.add(leaf);
  const letters = lettersIn(options.records ?? []);
  const marks = marksIn(options.records ?? []);
  return { ...sorter.finish(letters), ...(letters.length > 0 && { letters }), ...(marks && { marks }) };
}
