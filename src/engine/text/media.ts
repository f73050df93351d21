import type { Json } from "../json.ts";

/** The object that a value is a member of, and its key there. */
export interface Member {
  parent: Readonly<Record<string, unknown>>;
  key: string;
}

/** Base64, with the start of a data URL if it has one. */
export interface Encoded {
  prefix: string;
  payload: string;
}

const DATA_URL = /^data:([\w.+-]{1,40}\/[\w.+-]{1,80});base64,/;
/** Short lines could be words. */
const NOT_BASE64 = /[^A-Za-z0-9+/=\r\n]|\n[^\n]{0,59}\n|=[^=\r\n]/;
const TYPE_KEYS = ["mimeType", "mime_type", "mediaType", "media_type"];
const TEXT_TYPE = /^text\/|[/+-](?:json|xml|yaml|toml|javascript)\b/i;
const MEDIA_BLOCK = /^(?:input_)?(?:image|audio|video)|^base64$/;
/** PNG, JPEG, GIF, WebP and WAV, MP3, Ogg, FLAC, and MP4 with its kin. */
const SIGNATURE = /^(?:\x89PNG|\xff[\xd8\xf2\xf3\xfb]|GIF8|RIFF|ID3|OggS|fLaC|.{4}ftyp)/s;
const UNREADABLE = /(?![\t\n\r])[\p{Cc}\ufffd]/gu;
/** A file is told from text by this many bytes of its start. */
const HEAD = 3072;
const CHUNK = 8192;

export function encodedIn(text: string): Encoded | undefined {
  const prefix = DATA_URL.exec(text)?.[0] ?? "";
  const payload = text.slice(prefix.length);
  return payload === "" || NOT_BASE64.test(payload) ? undefined : { prefix, payload };
}

export function fromBase64(payload: string): Uint8Array {
  const digits = payload.replace(/[\s=]/g, "");
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export function utf8(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export function headOf({ payload }: Encoded): Uint8Array {
  return fromBase64(payload.slice(0, (HEAD / 3) * 4));
}

/** A few stray bytes are forgiven, since a model would read past them. */
export function readsAsText(bytes: Uint8Array): boolean {
  const text = utf8(bytes.subarray(0, HEAD));
  return (text.match(UNREADABLE)?.length ?? 0) <= text.length / 20;
}

export function typeKeyOf({ parent }: Member): string | undefined {
  return TYPE_KEYS.find((key) => typeof parent[key] === "string");
}

/** What a value's surroundings say that it is. Undefined if they do not call it a file. */
export function declaredKind(member: Member | undefined, prefix = ""): "text" | "binary" | undefined {
  const kindOf = (type: unknown): "text" | "binary" => (TEXT_TYPE.test(String(type)) ? "text" : "binary");
  if (prefix) return kindOf(DATA_URL.exec(prefix)?.[1]);
  if (!member || !/^(?:blob|data|base64|image)$/.test(member.key)) return undefined;
  const typeKey = typeKeyOf(member);
  if (typeKey) return kindOf(member.parent[typeKey]);
  const { type } = member.parent;
  return member.key === "blob" || (typeof type === "string" && MEDIA_BLOCK.test(type)) ? "binary" : undefined;
}

/** Whether bytes are an image, a sound or another file that no model is given as text. A label alone proves nothing. */
export function isMedia(bytes: Uint8Array, declared: ReturnType<typeof declaredKind>): boolean {
  if (declared === "text" || readsAsText(bytes)) return false;
  return declared === "binary" || SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 8)));
}

/** The text of a file that is given in base64, if that is what this member is. */
export function fileText(value: Json, member: Member | undefined): (Encoded & { text: string }) | undefined {
  if (typeof value !== "string") return undefined;
  const declared = declaredKind(member, DATA_URL.exec(value)?.[0]);
  const encoded = declared && encodedIn(value);
  if (!encoded || isMedia(headOf(encoded), declared)) return undefined;
  // Without its zeros, UTF-16 reads as the words that it holds.
  return { ...encoded, text: utf8(fromBase64(encoded.payload)).replaceAll("\0", "") };
}
