import { LosslessNumber } from "lossless-json";
import { InputError } from "../engine/errors.ts";
import type { Json } from "../engine/json.ts";
import {
  declaredKind,
  encodedIn,
  headOf,
  isMedia,
  type Member,
  readsAsText,
  toBase64,
  utf8,
} from "../engine/text/media.ts";

/** The guard lists these as not inspected, and never changes them. */
const BINARY_URL = "data:application/octet-stream;base64,";
const NO_BYTES = "AAAA";
/** Anything shorter could be an account number or a code under a false name. */
const SHORTEST_MEDIA = 64;
const PRINTABLE_RUN = /(?:[^\p{Cc}\ufffd]|[\t\n\r]){16,4096}/gu;

function bytesOf(value: unknown): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : undefined;
}

/** Of a binary file that is not known to be media, the words are read. */
function bytesAsText(bytes: Uint8Array, member: Member | undefined): string {
  const declared = declaredKind(member);
  if (isMedia(bytes, declared)) return BINARY_URL + NO_BYTES;
  if (bytes.length > 0 && (declared === "text" || readsAsText(bytes))) return utf8(bytes);
  return BINARY_URL + (toBase64(utf8(bytes).match(PRINTABLE_RUN)?.join("\n") ?? "") || NO_BYTES);
}

function withoutMedia(text: string, member: Member | undefined): string {
  const encoded = text.length < SHORTEST_MEDIA ? undefined : encodedIn(text);
  if (!encoded || !isMedia(headOf(encoded), declaredKind(member, encoded.prefix))) return text;
  return (encoded.prefix || BINARY_URL) + NO_BYTES;
}

/** What an object shows of itself: its JSON if it writes its own, or else its entries and any text that it gives. */
export function shownBy(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value) || bytesOf(value)) return value;
  if ("toJSON" in value && typeof value.toJSON === "function") return value.toJSON();
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof Blob && /^(?:image|audio|video)\/(?!svg)/.test(value.type)) return new Uint8Array();
  const isLazy = [Blob, Response, Promise].some((type) => value instanceof type) || Symbol.asyncIterator in value;
  if (isLazy || (Symbol.iterator in value && "next" in value)) throw new TypeError("It cannot be read at once.");
  const hasText = typeof value.toString === "function" && value.toString !== Object.prototype.toString;
  return hasText ? { ...value, toString: String(value) } : value;
}

function copy(given: unknown, member?: Member): Json | undefined {
  if (given instanceof LosslessNumber) return given;
  const value = shownBy(given);
  if (typeof value === "string") return withoutMedia(value, member);
  if (typeof value === "bigint") return new LosslessNumber(String(value));
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "boolean" || value === null) return value;
  if (typeof value !== "object") return undefined;
  if (Array.isArray(value)) return Array.from(value, (item) => copy(item) ?? null);
  const bytes = bytesOf(value);
  if (bytes) return bytesAsText(bytes, member);
  const parent = value as Member["parent"];
  const members = Object.entries(parent).map(([key, item]) => [key, copy(item, { parent, key })]);
  return Object.fromEntries(members.filter(([, item]) => item !== undefined));
}

/** All the text of a result, as JSON of any size. A short stand-in takes the place of each image and sound. */
export function snapshot(result: unknown): Json {
  try {
    return copy(result) ?? null;
  } catch {
    throw new InputError("invalid_json", "The result cannot be read: it has no end, or reading would use it up.");
  }
}
