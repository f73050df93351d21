// What the tests of the promises share: seeded sessions, and the way to report one to the server.
import fc from "fast-check";
import { anyEvent, plainEvent } from "../../bench/fuzz/inputs/events.ts";
import { parseJson, stringifyJson } from "../../src/engine/json.ts";
import { laterEventSchema } from "../../src/protocol/events.ts";

/** Set TAINTLINE_SEED to try other inputs. */
export const SEED = Number(process.env.TAINTLINE_SEED ?? 1);

export const holds = (property, numRuns) => fc.assert(property, { seed: SEED, numRuns });

/** For a property that spans a restart, which takes too long to repeat for each input. */
export const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns });

export const wireEvent = fc.oneof(plainEvent, anyEvent).filter((event) => laterEventSchema.safeParse(event).success);

/** Reports events in one request, and keeps every digit both ways. */
export async function report(session, ...events) {
  const { status, text } = await session.post("events", stringifyJson({ events }));
  if (status !== 200) throw new Error(`${status} ${text}`);
  return parseJson(text).replies;
}

/** A reply as it is on the wire, less what depends on the clock. */
export function timeless(reply) {
  const copy = parseJson(stringifyJson(reply));
  delete copy.approval?.expires_at;
  return copy;
}
