import { LIMITS } from "../engine/limits.ts";
import { finish, type Steps } from "../engine/steps.ts";
import { SECOND } from "./time.ts";

// All the objects of an isolate share one thread and one heap, so a large report takes turns with everybody else.

/** Characters. A longer report is read in steps, between which the isolate serves others. */
export const LARGE_REPORT = 128 * 1024;
/** The characters of the large reports that are read at once. One of the largest leaves room for somebody's smaller one. */
const AT_ONCE = 1.25 * LIMITS.requestBytes;
const LOOK_AGAIN_MS = 10;
/** An object that is reset never gives its place back, so a place lapses this long after it was last looked after. */
const LAPSES_MS = 20 * SECOND;

interface Place {
  tenant: string;
  size: number;
  seenAt: number;
}

/** Those being read, then those that wait. A tenant has one place at a time, so that nobody waits behind its backlog. */
const line = new Set<Place>();

/** Takes the steps, with a pause after each in which other requests are served. */
export async function inSteps<Outcome>(steps: Steps<Outcome>): Promise<Outcome> {
  for (;;) {
    await scheduler.wait(0);
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function standing(): Place[] {
  for (const place of line) if (Date.now() > place.seenAt + LAPSES_MS) line.delete(place);
  return [...line];
}

function isServed(place: Place): boolean {
  const places = standing();
  const ahead = places.slice(0, places.indexOf(place));
  return ahead.reduce((sum, { size }) => sum + size, place.size) <= AT_ONCE;
}

/**
 * Runs `work` once the isolate has room for a report of this size. It looks again and again, since a promise that
 * another object was to settle would hang when that object is reset.
 */
export async function whenRoom<Value>(tenant: string, size: number, work: () => Promise<Value>): Promise<Value> {
  while (standing().some((place) => place.tenant === tenant)) await scheduler.wait(LOOK_AGAIN_MS);
  const place = { tenant, size, seenAt: Date.now() };
  const timer = setInterval(() => Object.assign(place, { seenAt: Date.now() }), SECOND);
  line.add(place);
  try {
    while (!isServed(place)) await scheduler.wait(LOOK_AGAIN_MS);
    return await work();
  } finally {
    clearInterval(timer);
    line.delete(place);
  }
}

/** Reads an input of this size: at once if it is small, and else in its turn. */
export async function paced<Outcome>(tenant: string, size: number, steps: Steps<Outcome>): Promise<Outcome> {
  return size > LARGE_REPORT ? whenRoom(tenant, size, () => inSteps(steps)) : finish(steps);
}
