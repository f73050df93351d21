import type { Span } from "../types.ts";
import { BLOCK_TAGS } from "./enclosure.ts";

/** What parts a sentence from its neighbour. A `wall` is markup or a ruled line, which no injection runs through. */
export type Gap = "space" | "line" | "paragraph" | "wall";

export interface Sentence extends Span {
  gap: Gap;
}

const LOOK_BACK = 400;

const WALL = String.raw`</?(?:${BLOCK_TAGS})\b[^<>]{0,300}>|</(?!(?:a|b|i|u|em|strong|code)>)[\w:-]{1,40}>|<span\b[^<>]{0,300}>|(?<=\n)[-=_]{4,200}(?=\r?\n|$)| \| `;
// A long line that runs on in lower case was wrapped, and its sentence has not ended.
const LINE_END = String.raw`\r?\n(?!(?<=[^\n]{50}[^\s.!?:]\r?\n) ?[a-z]+ )`;
const FULL_STOP = String.raw`(?<=[.!?。]|[.!?]["')](?! [a-z]))(?<!\b(?:e\.g|i\.e|Mrs?|Ms|Dr|Sra?|St|No|vs)\.|(?:^|\s)\d{1,2}\.) `;
const BREAK = new RegExp(`(?:${WALL}|${LINE_END}|${FULL_STOP})(?:${WALL}|\\s){0,64}`, "g");

function gapOf(between: string): Gap {
  if (/\S/.test(between)) return "wall";
  if (/\n[^\n]*\n/.test(between)) return "paragraph";
  return between.includes("\n") ? "line" : "space";
}

/** The sentences from `start` on, each with the gap before it. */
export function* sentencesFrom(text: string, start: number): Generator<Sentence, void> {
  let gap: Gap = "space";
  for (let position = start; position < text.length; ) {
    BREAK.lastIndex = position;
    const found = BREAK.exec(text);
    const end = found?.index ?? text.length;
    if (end > position) yield { start: position, end, gap };
    if (!found) return;
    gap = gapOf(found[0]);
    position = end + found[0].length;
  }
}

/** The sentence that holds `position` and the few before it, none of them cut off by anything but `floor`. */
export function sentencesUpTo(text: string, position: number, floor: number): Sentence[] {
  const from = Math.max(floor, position - LOOK_BACK);
  const near = text.slice(from, position + 16);
  const sentences = [...sentencesFrom(near, 0)]
    .map(({ start, end, gap }) => ({ start: from + start, end: from + end, gap }))
    .filter((sentence) => sentence.start <= position);
  return from > floor ? sentences.slice(1) : sentences;
}
