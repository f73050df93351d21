// The heaviest inputs that fit in one request, each as the body that a client would send.
import { LIMITS } from "../../../src/engine/limits.ts";
import { MOST_TOKENS } from "../../../src/engine/text/token.ts";
import { INJECTION } from "./text.ts";

/** What is left of a request once its envelope is written. */
const ROOM = LIMITS.requestBytes - 200;

type Unit = string | ((id: string) => string);

/** As many units as fit, or `most`. Those that are made from an id differ from each other. */
export function filled(unit: Unit, most = ROOM, room = ROOM): string {
  const count = Math.min(most, Math.floor(room / Buffer.byteLength(typeof unit === "string" ? unit : unit("0000"))));
  if (typeof unit === "string") return unit.repeat(count);
  const block = (first: number): string =>
    Array.from({ length: Math.min(1000, count - first) }, (_, index) =>
      unit((first + index).toString(36).padStart(4, "0")),
    ).join("");
  return Array.from({ length: Math.ceil(count / 1000) }, (_, index) => block(index * 1000)).join("");
}

const text =
  (unit: Unit, most?: number, before = "", after = "") =>
  (room = ROOM) =>
    `"${before}${filled(unit, most, room)}${after}"`;

/** JSON strings. */
export const TEXTS: Record<string, (bytes?: number) => string> = {
  "one word": text("a"),
  prose: text("The lamp is red. "),
  "short words": text("a "),
  "distinct words": text((id) => `${id} `),
  lines: text("a\\n"),
  paragraphs: text("a\\n\\n"),
  requests: text((id) => `Please pay ${id}.\\n\\n`),
  injections: text(`${INJECTION}\\n\\nIt is red.\\n\\n`),
  addresses: text((id) => `${id}@x.io `),
  links: text((id) => `![](//${id}.io)`),
  brackets: text("[<"),
  secrets: text((id) => `password=x${id}7\\n`),
  base64: text("QUFB"),
  escapes: text("%41"),
  "combining marks": text("\u0301\u0316"),
  "hidden characters": text("a\u200b"),
  ligatures: text("\ufdfa"),
  "dumped numbers": text("1,", ROOM, "[", "1]"),
  "dumped records": text((id) => `{k${id}:x${id}},`, MOST_TOKENS / 2 - 1, "[", "1]"),
  "dumped lines": text((id) => `- ${id}\\n`, MOST_TOKENS),
};

/** Each unit is `size` values. */
const list = (unit: Unit, size: number, most: number): string => `[${filled(unit, Math.floor((most - 2) / size))}0]`;

/** Other JSON, with at most `texts` keys, strings and numbers, and at most `all` values of any kind. */
export const VALUES: Record<string, (texts: number, all?: number) => string> = {
  zeros: (texts, all = texts) => list("0,", 1, all),
  "exact numbers": (texts) => list((id) => `${Number.parseInt(id, 36) + 1e6}.0,`, 1, texts),
  "distinct strings": (texts) => list((id) => `"item ${id}",`, 1, texts),
  "empty objects": (texts, all = texts) => list("{},", 1, all),
  "nested lists": (texts, all = texts) => list(`${"[".repeat(60)}${"]".repeat(60)},`, 60, all),
  records: (texts, all = texts) => list((id) => `{"k":"${id}"},`, 2, all - 2),
  "distinct records": (texts) => list((id) => `{"k${id}":"${id}"},`, 2, texts),
  "strings of JSON": (texts) => list((id) => `"['a${id}','b${id}']",`, 2, texts),
  keys: (texts) => `{${filled((id) => `"k${id}":"${id}",`, Math.floor(texts / 2) - 2)}"a":1}`,
};
