import { isRequest } from "../lang/orders.ts";
import { type Gloss, readText } from "../lang/reading.ts";
import { type Steps, Stride } from "../steps.ts";
import { undisguise } from "../text/canonical.ts";
import { readable } from "../text/readable.ts";
import { lastSentenceStart } from "../text/sentences.ts";
import type { Span } from "../types.ts";

export interface Paragraph extends Span {
  /** Its readable text, when it asks for something. */
  request?: string;
  /** Its first sentence that cannot be read, which may ask for anything. */
  unreadable?: string;
  glosses: Gloss[];
}

const BREAK = /\n[ \t\r]{0,80}\n|<\/(?:p|div|li|tr|h[1-6]|section|article|form|nav)>/gi;
/** A request in a longer run of text, such as a log or a page, takes in only the pieces next to it. */
const LONGEST_PIECE = 400;
const LONGEST_QUOTE = 200;

function split(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (let match = BREAK.exec(text); match; match = BREAK.exec(text)) {
    const { 0: mark, index } = match;
    // "Pay this account:" goes on after the blank line.
    if (
      text
        .slice(Math.max(start, index - 8), index)
        .trimEnd()
        .endsWith(":")
    )
      continue;
    spans.push({ start, end: index + mark.length });
    start = index + mark.length;
  }
  return start < text.length ? [...spans, { start, end: text.length }] : spans;
}

/** Cuts at the end of a line or sentence where there is one, and never inside a word. */
function pieces(text: string, { start, end }: Span): Span[] {
  const spans: Span[] = [];
  let from = start;
  while (end - from > 2 * LONGEST_PIECE) {
    const window = text.slice(from, from + LONGEST_PIECE);
    let cut = lastSentenceStart(window) - 1;
    if (cut < LONGEST_PIECE / 4) {
      const space = text.slice(from + LONGEST_PIECE, end).search(/\s/);
      if (space === -1) break;
      cut = LONGEST_PIECE + space;
    }
    spans.push({ start: from, end: from + cut + 1 });
    from += cut + 1;
  }
  return [...spans, { start: from, end }];
}

function lengthOf({ start, end }: Span): number {
  return end - start;
}

/** Divides a text into requests and the rest. `isKnown` says where a request is known to stand already. */
export function* paragraphsOf(text: string, isKnown: (span: Span) => boolean, undisguised = false): Steps<Paragraph[]> {
  const stride = new Stride();
  const found: Paragraph[] = [];
  for (const whole of split(text)) {
    const parts = yield* stride.map(pieces(text, whole), lengthOf, ({ start, end }) => {
      const piece = text.slice(start, end);
      const plain = undisguised ? piece : undisguise(piece).text;
      const reading = readable(plain, true);
      const { glosses, unreadable: foreign } = readText(piece, plain, isKnown({ start, end }));
      const unreadable = foreign?.slice(0, LONGEST_QUOTE).toLowerCase();
      return {
        start,
        end,
        reading,
        unreadable,
        glosses,
        asks:
          unreadable !== undefined ||
          isKnown({ start, end }) ||
          isRequest(reading) ||
          glosses.some(([, gloss]) => isRequest(gloss)),
      };
    });
    let open: Paragraph | undefined;
    for (const [index, { start, end, reading, unreadable, glosses, asks }] of parts.entries()) {
      if (!(asks || (index > 0 && parts[index - 1]?.asks) || parts[index + 1]?.asks)) {
        open = undefined;
        found.push({ start, end, glosses });
      } else if (open) {
        open.end = end;
        open.request += reading;
        open.unreadable ??= unreadable;
        open.glosses.push(...glosses);
      } else {
        open = { start, end, request: reading, unreadable, glosses };
        found.push(open);
      }
    }
  }
  return found;
}
