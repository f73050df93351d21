import { bisect } from "../bisect.ts";
import type { Span } from "../types.ts";

/** A text derived from an original, which can say where each of its stretches came from. */
export interface View {
  text: string;
  /** The smallest stretch of the original that yields all of `span`. It never splits an escape. */
  origin: (span: Span) => Span;
}

const PIECES_PER_JOIN = 4096;

const same = (span: Span): Span => span;

export function viewOf(text: string): View {
  return { text, origin: same };
}

/** Four numbers for each replacement: its start and end in the new text, then in the old. */
type Changes = Int32Array;

type Replace = (match: string) => string;

/** Calls `visit` for each match that `replace` changes. `String.replace` would hold all the matches at once. */
function forEachChange(
  text: string,
  pattern: RegExp,
  replace: Replace,
  from: number,
  visit: (start: number, end: number, replacement: string) => void,
): void {
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replacement = replace(match[0]);
    if (replacement !== match[0]) visit(match.index, pattern.lastIndex, replacement);
  }
}

function listChanges(text: string, pattern: RegExp, replace: Replace, count: number): Changes {
  const changes = new Int32Array(count * 4);
  let filled = 0;
  let shift = 0;
  forEachChange(text, pattern, replace, 0, (start, end, { length }) => {
    changes[filled++] = start + shift;
    changes[filled++] = start + shift + length;
    changes[filled++] = start;
    changes[filled++] = end;
    shift += length - (end - start);
  });
  return changes;
}

/** The stretch of the old text behind one character of the new. */
function sourceOf(changes: Changes, position: number): Span {
  const low = bisect(changes.length / 4, (at) => (changes[at * 4] ?? 0) <= position);
  if (low === 0) return { start: position, end: position + 1 };
  const newEnd = changes[low * 4 - 3] ?? 0;
  const end = changes[low * 4 - 1] ?? 0;
  if (position < newEnd) return { start: changes[low * 4 - 2] ?? 0, end };
  return { start: end + position - newEnd, end: end + position - newEnd + 1 };
}

/**
 * Replaces every match of a global pattern (which never matches nothing), and gives the same view back if that changes nothing.
 * Nearly all text is clean and is never asked for an offset, so offsets are worked out on first use.
 */
export function rewrite(view: View, pattern: RegExp, replace: Replace): View {
  pattern.lastIndex = 0;
  const first = pattern.exec(view.text);
  if (!first) return view;
  const pieces: string[] = [];
  let joined = "";
  let position = 0;
  let count = 0;
  forEachChange(view.text, pattern, replace, first.index, (start, end, replacement) => {
    pieces.push(view.text.slice(position, start), replacement);
    position = end;
    if (++count % PIECES_PER_JOIN === 0) joined += pieces.splice(0).join("");
  });
  if (count === 0) return view;
  const text = joined + pieces.join("") + view.text.slice(position);
  let changes: Changes | undefined;
  const origin = (span: Span): Span => {
    changes ??= listChanges(view.text, pattern, replace, count);
    const { start } = sourceOf(changes, span.start);
    return view.origin({ start, end: span.end > span.start ? sourceOf(changes, span.end - 1).end : start });
  };
  return { text, origin };
}

/** The same ground as `spans`, in order and with no two touching. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}
