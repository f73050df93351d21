import { squeeze } from "./detect/copy.ts";
import { scanning } from "./detect/scan.ts";
import { finish, type Steps } from "./steps.ts";
import { undisguise } from "./text/canonical.ts";
import { mergeSpans } from "./text/view.ts";
import type { Seam, Span } from "./types.ts";

/** No rule reads further than this, in characters that are not padding. */
const REACH = 8000;
const LONGEST_REST = 12 * REACH;
/** The words around a passage say whether it is only quoted, so they stay with it if they can. */
const MARGINS = [1000, 0];
const LONGEST_STEP_BACK = 4000;

function withoutPadding(text: string): string {
  return squeeze(undisguise(text)).text;
}

/** The nearest end of a paragraph, a line or a word. Failing those, a place that keeps base64 and characters whole. */
function breakBefore(text: string, position: number): number {
  if (position <= 0) return 0;
  const from = Math.max(0, position - LONGEST_STEP_BACK);
  for (const gap of ["\n\n", "\n", " "]) {
    const found = text.slice(from, position).lastIndexOf(gap);
    if (found >= 0) return from + found + gap.length;
  }
  let start = position;
  while (/[\w+/-]/.test(text.charAt(start - 1))) start--;
  const aligned = position - ((position - start) % 4);
  return /[\udc00-\udfff]/.test(text.charAt(aligned)) ? aligned - 1 : aligned;
}

function around(spans: Span[], position: number): Span | undefined {
  return spans.find(({ start, end }) => start < position && position < end);
}

/**
 * Where to end a piece of a longer text, so that the pieces show every injection that the whole would. That is outside
 * any injection, and far enough from the end that none can begin before it and be completed by what is still to come.
 */
export function seamIn(text: string): Seam {
  return finish(findingSeam(text));
}

export function* findingSeam(text: string): Steps<Seam> {
  const { injections } = yield* scanning(text, () => true, { sparesMentions: false });
  for (const margin of MARGINS) {
    yield;
    const taken = mergeSpans(
      injections.map(({ start, end }) => ({
        start: margin ? breakBefore(text, start - margin) : start,
        end: end + margin,
      })),
    );
    for (let kept = 2 * REACH; kept <= LONGEST_REST; kept *= 2) {
      const wanted = breakBefore(text, text.length - kept);
      const rest = text.slice(around(taken, wanted)?.start ?? wanted);
      if (rest.length <= LONGEST_REST && withoutPadding(rest).length >= REACH) return { rest, overlap: "" };
    }
  }
  yield;
  // The text ends in padding, or in one long injection. So its last words are read again with what follows.
  const at = breakBefore(text, text.length - REACH);
  const [overlap, rest] = [withoutPadding(text.slice(0, at)).slice(-REACH), text.slice(at)];
  return around(injections, at) ? { rest: "", overlap: overlap + rest } : { rest, overlap };
}
