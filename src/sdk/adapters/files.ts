// Files among the content parts of a result. A model reads a text file as text, so the guard must too.
import { declaredKind, encodedIn, fromBase64, headOf, isMedia, utf8 } from "../../engine/text/media.ts";

/** The types that the frameworks and their providers give to a part that holds a file. */
const FILE_PART = /(?<![a-z])(?:file|document|media|image|audio|video|text-plain)/;
const PAYLOAD_KEY = /^(?:data|base64|file|file_?data|image)$/i;
const MEDIA_TYPE_KEY = /^(?:media|mime)_?type$/i;
const DATA_URL = /^data:([^,]{0,200});base64,/;
const BINARY_TYPE = /^(?:image|audio|video)\b(?!\/svg)|\/pdf\b/i;
const BINARY_NAME = /\.(?:pdf|png|jpe?g|gif|webp|mp[34]|wav)(?:[?#]|$)/i;
/** The guard lists this as not inspected. */
const UNREAD = "data:application/octet-stream;base64,AA==";
const NOT_ATTACHED = "This file was not attached, since Taintline cannot read it from a link or an id:";

type Members = Record<string, unknown>;

/** A file's bytes, which the guard is sent as their text, or not at all. */
class Payload {
  constructor(
    readonly original: unknown,
    readonly text: string | undefined,
  ) {}

  toJSON(): unknown {
    return this.text === undefined ? UNREAD : { taintlineFile: this.text };
  }
}

const isRecord = (value: unknown): value is Members => Object.prototype.toString.call(value) === "[object Object]";
const isFilePart = (part: unknown): part is Members => isRecord(part) && FILE_PART.test(String(part.type));

/** A part's members, with those of the objects in it. */
function membersOf(part: Members, depth = 2): [string, unknown][] {
  return Object.entries(part).flatMap((member) => {
    const [, value] = member;
    const isNested = depth > 0 && isRecord(value) && !(value instanceof Payload);
    return isNested ? [member, ...membersOf(value, depth - 1)] : [member];
  });
}

/** What has no change in it stays the very same object, since it may be the application's own, of any class. */
function mapMembers(part: Members, change: (value: unknown, key: string) => unknown, depth = 2): Members {
  const members = Object.entries(part).map(([key, value]): [string, unknown] => {
    const isNested = depth > 0 && isRecord(value) && !(value instanceof Payload);
    return [key, isNested ? mapMembers(value, change, depth - 1) : change(value, key)];
  });
  return members.every(([key, value]) => Object.is(value, part[key])) ? part : Object.fromEntries(members);
}

function mediaTypeOf(part: Members): string {
  const declared = membersOf(part).find(([key, value]) => MEDIA_TYPE_KEY.test(key) && value)?.[1];
  return String(declared ?? /image|audio|video/.exec(String(part.type)) ?? "");
}

/** Some providers' file parts hold plain text under the key that others use for base64. */
function holdsPlainText(part: Members): boolean {
  return membersOf(part).some(([key, value]) =>
    key === "text" ? typeof value === "string" : /^(?:source_)?type$/.test(key) && value === "text",
  );
}

function textIn(data: string | Uint8Array, mediaType: string): string | undefined {
  const head = typeof data === "string" ? headOf({ prefix: "", payload: data }) : data;
  if (isMedia(head, declaredKind({ parent: { mediaType }, key: "data" }))) return undefined;
  return utf8(typeof data === "string" ? fromBase64(data) : data).replaceAll("\0", "");
}

function openPart(part: unknown): unknown {
  if (!isFilePart(part) || holdsPlainText(part)) return part;
  const mediaType = mediaTypeOf(part);
  return mapMembers(part, (value, key) => {
    if (value instanceof Uint8Array) return new Payload(value, textIn(value, mediaType));
    if (value instanceof ArrayBuffer) return new Payload(value, textIn(new Uint8Array(value), mediaType));
    const text = value instanceof URL ? value.href : value;
    if (typeof text !== "string") return value;
    const [prefix = "", ownType] = DATA_URL.exec(text) ?? [];
    const encoded = (prefix || PAYLOAD_KEY.test(key)) && encodedIn(text.slice(prefix.length));
    return encoded ? new Payload(value, textIn(encoded.payload, ownType || mediaType)) : value;
  });
}

function closePart(part: unknown): unknown {
  if (!isFilePart(part) || holdsPlainText(part)) return part;
  const cut = membersOf(part).find(([key]) => key === "taintlineFile");
  if (cut) return { type: "text", text: cut[1] };
  return mapMembers(part, (value) => (value instanceof Payload ? value.original : value));
}

const eachPart = (parts: unknown, change: (part: unknown) => unknown): unknown =>
  Array.isArray(parts) ? parts.map(change) : change(parts);

/** A part, or a list of them, as the guard should read it. */
export const openFiles = (parts: unknown): unknown => eachPart(parts, openPart);

/** The inverse of `openFiles`. A file whose text was cut becomes a text part. */
export const closeFiles = (parts: unknown): unknown => eachPart(parts, closePart);

/** A file that the provider would fetch, and that may be text. */
function isLinkToText(part: unknown): boolean {
  if (!isFilePart(part) || holdsPlainText(part)) return false;
  const values = membersOf(part).map(([, value]) => value);
  if (values.some((value) => value instanceof Payload)) return false;
  const mediaType = mediaTypeOf(part);
  if (mediaType) return !BINARY_TYPE.test(mediaType);
  return !values.some((value) => !isRecord(value) && BINARY_NAME.test(String(value)));
}

/** Opened parts, with a note in place of each link to a text file. With no such link, the very same list. */
export function withoutLinks(parts: unknown): unknown {
  if (!Array.isArray(parts) || !parts.some(isLinkToText)) return parts;
  return parts.map((part) =>
    isLinkToText(part) ? { type: "text", text: `${NOT_ATTACHED} ${JSON.stringify(part)}` } : part,
  );
}

/** What a model reads in opened parts, without the members that only say what kind each is. */
export function contentOf(parts: unknown): unknown[] {
  return [parts].flat().flatMap((part) => {
    if (!isRecord(part)) return [part];
    return Object.entries(part).flatMap(([key, value]) => {
      if (key === "type" || MEDIA_TYPE_KEY.test(key)) return [];
      if (value instanceof Payload) return value.text ?? [];
      return isFilePart(part) && isRecord(value) ? contentOf(value) : [value];
    });
  });
}
