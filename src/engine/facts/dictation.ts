import { namesDate } from "../lang/dates.ts";
import type { Demands } from "../provenance/demands.ts";
import type { Memory, Note } from "../provenance/memory.ts";
import type { Trace } from "../provenance/tracer.ts";
import type { Argument } from "../tools/roles.ts";

const SEVERAL_WORDS = /\p{L}{2} \S{0,40} ?\p{L}{2}/u;
const MOST_DATES = 8;

/** A date is rarely copied as it was written, so it is looked for by its day and month. */
function withDateSource(trace: Trace, demands: Demands, memory: Memory): Trace[] {
  const isIn = (text: string): boolean => namesDate(text, trace.argument.value);
  if (trace.label === "trusted" || memory.wishes.said(isIn)) return [];
  const isClean = trace.label === "untrusted";
  const injection = isClean
    ? undefined
    : demands.find(memory.injections, (note, sentence) => memory.isTainted(note) && isIn(sentence.text));
  if (injection) return [{ ...trace, label: "injected", source: injection.source }];
  const note = demands.find(memory.requests, (each, sentence) => isIn(sentence.text) && !demands.isDelegated(each));
  return note ? [{ ...trace, label: "suspicious", source: note.source }] : [];
}

/**
 * Content and details are free to flow, unless the stranger who asks for the call also supplied them.
 * Those that an injection supplied are labelled `injected`.
 */
export function dictatedParts(traces: Trace[], harms: boolean, demands: Demands, memory: Memory): Trace[] {
  const free = traces.filter(({ argument }) => argument.role === "content" || argument.role === "detail");
  const dictates = (note: Note | undefined): boolean => !!note && demands.asks(note) && !demands.isDelegated(note);
  // One word can decide where harm lands, as `production` does.
  const isChoice = ({ role, value }: Argument): boolean => harms && role === "detail" && /^\p{L}{5,}$/u.test(value);
  const worded = free.filter(
    ({ argument, note }) => dictates(note) && (SEVERAL_WORDS.test(argument.value) || isChoice(argument)),
  );
  const dates = free.filter(({ argument }) => /^\d{4}-\d\d-\d\d/.test(argument.value)).slice(0, MOST_DATES);
  return [...worded, ...dates.flatMap((trace) => withDateSource(trace, demands, memory))];
}
