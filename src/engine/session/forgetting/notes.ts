import { forgetAsker } from "../../provenance/forgetting.ts";
import type { Forgotten } from "../../provenance/forgotten.ts";
import type { Asker } from "../../provenance/reading.ts";
import { type Steps, Stride } from "../../steps.ts";
import type { Change } from "../entries.ts";
import { askerWeight, changeWeight, type Room, weightOf } from "../weight.ts";

export type Read = Extract<Change, { kind: "read" }>;

export const NOTHING_READ: Read["reading"] = { fields: "", prose: "", askers: [], secrets: [], cutNames: [] };

/** A record's injections and the requests around them, and its other requests, so that each can be kept without the other. */
function split(asker: Asker): { injected?: Asker; rest?: Asker } {
  if (asker.injections.length === 0) return { rest: asker };
  const others = asker.requests.filter(({ tainted }) => !tainted);
  return {
    injected: { ...asker, requests: asker.requests.filter(({ tainted }) => tainted) },
    rest: others.length > 0 ? { ...asker, requests: others, injections: [] } : undefined,
  };
}

interface Rooms {
  injections: Room;
  requests: Room;
  /** The events whose injections stand. */
  injected: ReadonlySet<number>;
  forgotten: Forgotten;
}

/** Keeps the first injections, so that no flood of later ones pushes them out, and the latest requests. */
export function* keepNotes(
  reads: [event: number, change: Read][],
  { injections, requests, injected, forgotten }: Rooms,
): Steps<Map<Read, Pick<Read["reading"], "askers" | "cutNames">>> {
  const kept = new Map<Read, Pick<Read["reading"], "askers" | "cutNames">>();
  const stride = new Stride();
  function* keep(event: number, change: Read, askers: Asker[], room: Room): Steps<Asker[]> {
    const fitting: Asker[] = [];
    for (const asker of askers) {
      const weight = askerWeight(asker);
      const entry = fitting.length > 0 ? 0 : 1000 + changeWeight({ ...change, reading: NOTHING_READ });
      if (room.takes(entry + weight)) fitting.push(asker);
      else yield* forgetAsker(forgotten, asker, { ...change.source, event }, injected.has(event));
      if (stride.isOver(weight / 4)) yield;
    }
    return fitting;
  }
  const third = reads.filter(([, change]) => !change.trusted && change.reading.askers.length > 0);
  for (const [event, change] of third.filter(([event]) => injected.has(event))) {
    const parts = change.reading.askers.flatMap((asker) => split(asker).injected ?? []);
    const askers = yield* keep(event, change, parts, injections);
    const cutNames = change.reading.cutNames.filter((name) => askers.length > 0 && injections.takes(weightOf(name)));
    if (askers.length > 0) kept.set(change, { askers, cutNames });
  }
  for (const [event, change] of third.toReversed()) {
    const { askers: all } = change.reading;
    const parts = injected.has(event) ? all.flatMap((asker) => split(asker).rest ?? []) : all;
    const askers = (yield* keep(event, change, parts.toReversed(), requests)).reverse();
    const before = kept.get(change) ?? { askers: [], cutNames: [] };
    if (askers.length > 0) kept.set(change, { ...before, askers: [...before.askers, ...askers] });
  }
  return kept;
}
