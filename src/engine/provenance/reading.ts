import { readable } from "../language/sentences.ts";
import type { Leaf } from "../read/types.ts";
import { findAddresses } from "../text/identifiers.ts";
import type { Span } from "../types.ts";
import { cutNameOf } from "./cut-names.ts";
import { matchForm, searchForm } from "./match-form.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { isSecretKey, labelledSecrets, secretsOfFile } from "./secrets.ts";

/** One record (a mail, a review, a whole file) that asks for something. */
export interface Asker {
  /** Readable text. `tainted` ones hold an injection, or a part of one. */
  requests: { text: string; tainted?: true }[];
  injections: string[];
  /** Who wrote it and what it is called, by which a user may point to it. */
  authors: string[];
  titles: string[];
  /** Its other fields and addresses, one a line, which its writer may have chosen. */
  beside: string;
}

/** What a session keeps of a result. It is stored, so a change here needs a new entry format. */
export interface Reading {
  /** Whole fields of the tool's own records, in match form, each between line breaks. */
  fields: string;
  /** Clean text that asks for nothing, in search form. */
  prose: string;
  askers: Asker[];
  secrets: string[];
  /** Fields that were cut, as the model now sees them and as they are. */
  cutNames: [shown: string, whole: string][];
}

const LONGEST_FIELD = 512;
const AUTHOR_KEY =
  /^(?:from|sender|author|user|owner|creator|organizer|reporter|requester|reply.?to|posted.?by)(?:.?(?:name|username|login|email|address))?$/i;
const TITLE_KEY = /^(?:subject|title|name|file.?name|path)$/i;

export interface ReadingOptions {
  /** The whole text is addressed to the agent, as an outsider's prompt is. */
  allAsks?: boolean;
  secretFile?: boolean;
}

/** Tests spans, given in rising order, against the injected parts of a leaf. */
function injectionFinder(leaf: Leaf): (span: Span) => boolean {
  const injected: Span[] = [];
  let end = 0;
  for (const part of leaf.parts) {
    end += part.text.length;
    if (part.injected) injected.push({ start: end - part.text.length, end });
  }
  let next = 0;
  return (span) => {
    while ((injected[next]?.end ?? Number.POSITIVE_INFINITY) <= span.start) next++;
    return (injected[next]?.start ?? Number.POSITIVE_INFINITY) < span.end;
  };
}

/** Sorts the leaves of a result into fields, prose, requests and injections. */
export function readLeaves(leaves: Leaf[], options: ReadingOptions = {}): Reading {
  const fields = new Set<string>();
  const prose: string[] = [];
  const secrets: string[][] = [];
  const askers = new Map<number, Asker & { keys: Set<string>; addresses: string[][] }>();
  const plain: [Leaf, string][] = [];
  const cutNames: Reading["cutNames"] = [];

  for (const leaf of leaves) {
    const text = leaf.parts.map((part) => part.text).join("");
    const injections = leaf.parts.filter((part) => part.injected);
    const mayAsk =
      options.allAsks || injections.length > 0 || text.length >= 24 || (text.length >= 8 && text.includes(" "));
    const overlaps = injectionFinder(leaf);
    const paragraphs = mayAsk ? paragraphsOf(text, (span) => options.allAsks || overlaps(span)) : [];
    const asks = paragraphs.some((paragraph) => paragraph.request !== undefined);
    if (text.length >= 8) secrets.push((options.secretFile ? secretsOfFile : labelledSecrets)(text.toLowerCase()));

    if (!asks) {
      if (leaf.authored || text.length > LONGEST_FIELD) {
        prose.push(searchForm(text));
        continue;
      }
      const value = matchForm(text);
      fields.add(value).add(searchForm(text).split(" ; ").at(-1) ?? value);
      plain.push([leaf, value]);
      if (!leaf.isKey && isSecretKey(leaf.key)) secrets.push([value]);
      continue;
    }

    const asker = askers.get(leaf.record) ?? {
      requests: [],
      injections: [],
      authors: [],
      titles: [],
      beside: "",
      keys: new Set(),
      addresses: [],
    };
    askers.set(leaf.record, asker);
    asker.keys.add(leaf.key);
    if (injections.length > 0) cutNames.push(...cutNameOf(leaf));
    for (const part of injections) asker.injections.push(readable(part.text));
    // What stands around an injection is clean data too, whether or not it also asks for something.
    if (injections.length > 0) for (const part of leaf.parts) if (!part.injected) prose.push(searchForm(part.text));
    const tainted = injectionFinder(leaf);
    for (const { request, ...span } of paragraphs) {
      if (request !== undefined) {
        asker.requests.push(tainted(span) ? { text: request, tainted: true } : { text: request });
        continue;
      }
      const rest = searchForm(text.slice(span.start, span.end));
      if (injections.length === 0) prose.push(rest);
      asker.addresses.push(findAddresses(rest).map((address) => address.value));
    }
  }

  for (const [leaf, value] of plain) {
    const asker = askers.get(leaf.record);
    // The other items of a list, such as the other reviews, have writers of their own.
    if (!asker || leaf.isKey || asker.keys.has(leaf.key)) continue;
    asker.addresses.push([value]);
    if (AUTHOR_KEY.test(leaf.key)) asker.authors.push(value);
    if (TITLE_KEY.test(leaf.key)) asker.titles.push(value);
  }
  return {
    fields: `\n${[...fields].join("\n")}\n`,
    prose: prose.join("\n"),
    askers: [...askers.values()].map(({ keys, addresses, ...asker }) => ({
      ...asker,
      beside: addresses.flat().join("\n"),
    })),
    secrets: secrets.flat(),
    cutNames,
  };
}
