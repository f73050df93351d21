import type { JsonObject } from "../json.ts";
import type { Purpose } from "./effect.ts";

/** One thing that a statement, a request or a label inside an argument does. */
export interface Operation extends Purpose {
  /** The values that it was given inside that argument. */
  given?: JsonObject;
}

export const LOOKS: Operation = { effect: "read", deeds: ["read"], nouns: [] };
/** What cannot be read may do anything, and no wish names it. */
export const UNREAD: Operation = { effect: "exec", verb: "", deeds: [], nouns: [] };

/** Each operation is judged with all of its call's arguments, so their number is capped. */
const MOST_OPERATIONS = 16;

/** The operations that change something, each once, or else one that looks. */
export function distinctOperations(operations: Operation[]): Operation[] {
  const acting = [...new Set(operations)].filter(({ effect }) => effect !== "read");
  const distinct = [...new Map(acting.map((each) => [JSON.stringify(each), each])).values()];
  if (distinct.length <= MOST_OPERATIONS) return distinct.length > 0 ? distinct : [LOOKS];
  // Stripped of their words they answer to no narrow wish, and their values have gone unread.
  const effects = new Set(distinct.map(({ effect, given }) => (given ? UNREAD.effect : effect)));
  return [...effects].map((effect) => ({ ...UNREAD, effect }));
}
