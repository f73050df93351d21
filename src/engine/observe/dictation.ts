import type { Demands } from "../provenance/demands.ts";
import type { Memory } from "../provenance/memory.ts";
import type { Trace } from "../provenance/tracer.ts";
import type { Action } from "../tools/actions.ts";

/** Content is free to flow, unless the stranger who asks for the call also wrote the words for it. */
export function dictatedParts(_action: Action, traces: Trace[], demands: Demands, _memory: Memory): Trace[] {
  return traces.filter(({ argument, label, note }) => {
    if (argument.role !== "content" && argument.role !== "detail") return false;
    return (
      (label === "suspicious" || label === "injected") &&
      note !== undefined &&
      demands.asks(note) &&
      /\p{L}{2}.* .*\p{L}{2}/u.test(argument.value.slice(0, 200))
    );
  });
}
