import type { Span } from "../types.ts";

/** A text derived from an original, which can say where each of its stretches came from. */
export interface View {
  text: string;
  /** The smallest stretch of the original that yields all of `span`. It never splits an escape. */
  origin: (span: Span) => Span;
}

const same = (span: Span): Span => span;

export function viewOf(text: string): View {
  return { text, origin: same };
}

/** Four numbers for each replacement: its start and end in the new text, then in the old. */
type Changes = number[];

function listChanges(text: string, pattern: RegExp, replace: (match: string) => string): Changes {
  const changes: Changes = [];
  let shift = 0;
  for (const { 0: match, index } of text.matchAll(pattern)) {
    const replacement = replace(match);
    if (replacement === match || (replacement.length === 1 && match.length === 1)) continue;
    changes.push(index + shift, index + shift + replacement.length, index, index + match.length);
    shift += replacement.length - match.length;
  }
  return changes;
}

/** The stretch of the old text behind one character of the new. */
function sourceOf(changes: Changes, position: number): Span {
  let low = 0;
  let high = changes.length / 4;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((changes[middle * 4] ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return { start: position, end: position + 1 };
  const newEnd = changes[low * 4 - 3] ?? 0;
  const end = changes[low * 4 - 1] ?? 0;
  if (position < newEnd) return { start: changes[low * 4 - 2] ?? 0, end };
  return { start: end + position - newEnd, end: end + position - newEnd + 1 };
}

/**
 * Replaces every match of a global pattern, and gives the same view back if that changes nothing.
 * Nearly all text is clean and is never asked for an offset, so offsets are worked out on first use.
 */
export function rewrite(view: View, pattern: RegExp, replace: (match: string) => string): View {
  const text = view.text.replace(pattern, replace);
  if (text === view.text) return view;
  let changes: Changes | undefined;
  const origin = (span: Span): Span => {
    changes ??= listChanges(view.text, pattern, replace);
    const { start } = sourceOf(changes, span.start);
    return view.origin({ start, end: span.end > span.start ? sourceOf(changes, span.end - 1).end : start });
  };
  return { text, origin };
}

/** Where a global pattern that cannot be empty matches. Unlike `matchAll`, this does not copy the pattern. */
export function spansOf(text: string, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    spans.push({ start: match.index, end: pattern.lastIndex });
  }
  return spans;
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
