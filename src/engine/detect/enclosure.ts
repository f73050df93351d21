import { BLOCK_TAGS } from "../text/sentences.ts";
import type { Span } from "../types.ts";
import type { Copy } from "./copy.ts";

/** How far before the telling words an enclosure may open, and how far after them it may close. */
const LOOK_BACK = 400;
const LOOK_AHEAD = 6000;
const LONGEST_TAG = 34;

const OPENER = /<!--|<\|im_start\|>|<<sys>>|<([a-z][\w -]{0,30})>|\[([a-z][\w -]{0,30})\]/gi;
const FIXED_CLOSERS: Record<string, string> = { "<!--": "-->", "<|im_start|>": "<|im_end|>", "<<sys>>": "<</sys>>" };

const PAGE_TAG = new RegExp(`^(?:${BLOCK_TAGS}|span|a|b|i|u|em|strong|small|code|font)$`, "i");

/**
 * The comment or made-up pair of tags that an injection's author put around it.
 * A pair in lower case may be a record's own element, so it counts only if the injection is the first thing in it.
 */
export function enclosureOf({ cased, lower }: Copy, hit: Span, sentenceStart: number): Span | undefined {
  const from = Math.max(0, hit.start - LOOK_BACK);
  for (const opener of [...cased.slice(from, hit.start + LONGEST_TAG).matchAll(OPENER)].reverse()) {
    const start = from + opener.index;
    const inside = start + opener[0].length;
    const name = opener[1] ?? opener[2] ?? "";
    const first = cased.slice(inside, sentenceStart).trim() === "";
    if (start > hit.start || PAGE_TAG.test(name) || (!first && name !== name.toUpperCase())) continue;
    const tag = opener[0].toLowerCase();
    const closer = FIXED_CLOSERS[tag] ?? `${tag[0]}/${tag.slice(1)}`;
    const distance = lower.slice(inside, hit.end + LOOK_AHEAD).indexOf(closer);
    const end = inside + distance + closer.length;
    if (distance >= 0 && end >= hit.end) return { start, end };
  }
  return undefined;
}

const VALUE_OPENS = /(?:["'][:,]\s?|\[)(?:"[^"]*|'[^']*)$/;
const VALUE_CLOSES = { '"': /"(?=,\s?"|\s?[}\]])/, "'": /'(?=,\s?['"]|\s?[}\]])/ };

/** The quoted value that a hit stands in, where a piece of JSON or a repr is set in prose or is cut off. */
export function quotedValueOf({ lower }: Copy, hit: Span): Span | undefined {
  const opening = VALUE_OPENS.exec(lower.slice(Math.max(0, hit.start - LOOK_BACK), hit.start))?.[0];
  if (!opening) return undefined;
  const inside = opening.slice(1).search(/["']/) + 2;
  const closes = VALUE_CLOSES[opening[inside - 1] === '"' ? '"' : "'"];
  const distance = lower.slice(hit.end, hit.end + LOOK_AHEAD).search(closes);
  return distance < 0 ? undefined : { start: hit.start - opening.length + inside, end: hit.end + distance };
}
