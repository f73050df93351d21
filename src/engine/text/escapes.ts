import { decodeHTML } from "entities/decode";
import { rewrite, type View } from "./view.ts";

/** What may follow a backslash to name a character by its number, in JSON, YAML, Python or JavaScript. */
export const NUMBERED = String.raw`u[\da-fA-F]{4}|x[\da-fA-F]{2}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|u\{[\da-fA-F]{1,5}\}`;
/** What follows the backslash where YAML wraps a double-quoted line. */
export const WRAPPED = String.raw`\r?\n[ \t]*`;

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", _: "\xa0" };

/** The meaning of what follows a backslash. */
export function unescaped(body: string): string {
  if (body[0] === "\n" || body[0] === "\r") return "";
  if (body.length === 1) return CONTROLS[body] ?? body;
  return String.fromCodePoint(Number.parseInt(body.slice(body[1] === "{" ? 2 : 1), 16));
}

// Each layer of quoting doubles the backslashes, so a run of them counts as one.
const BACKSLASH = String.raw`\\{1,16}(?:${NUMBERED}|${WRAPPED}|[nrt"'/ ])`;
const ENTITY = String.raw`&(?:amp;){0,8}(?:#\d{1,12};?|#[xX][\da-fA-F]{1,12};?|[a-zA-Z][a-zA-Z\d]{1,31};)`;
// One UTF-8 character at a time, so that offsets stay exact.
const PERCENT = String.raw`%(?:25){0,8}[0-7][\da-fA-F]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}`;
const ESCAPE = new RegExp(`${BACKSLASH}|${ENTITY}|${PERCENT}`, "g");

const UTF8 = new TextDecoder();

function decode(match: string): string {
  if (match[0] === "\\") return unescaped(match.slice(match.lastIndexOf("\\") + 1));
  if (match[0] === "&") return decodeHTML(match.replace(/^&(?:amp;)+(?=.)/, "&"));
  if (match.lastIndexOf("%") === 0) return String.fromCharCode(Number.parseInt(match.slice(-2), 16));
  return UTF8.decode(Uint8Array.from(match.slice(1).split("%"), (byte) => Number.parseInt(byte, 16)));
}

/** Decodes backslash, HTML and percent escapes wherever they stand. */
export function decodeEscapes(view: View): View {
  return rewrite(view, ESCAPE, decode);
}
