import { labelledSecrets } from "../provenance/secrets.ts";
import type { Change, Entry } from "./entries.ts";

// A weight is the bytes of memory that something takes once it is indexed, at most. It is worked out from the stored
// entry alone, so that a session forgets the same things in every runtime, and after a restart.

const OBJECT = 100;
const STRING = 100;
/** A character, and its share of the index. One of a script with no spaces is a word by itself. */
const [CHARACTER, WORD_CHARACTER] = [4, 8];
/** Requests and the user's words are kept in a second spelling. */
const SECOND_SPELLING = 2;
/** A request becomes an object of its own, in two indexes. */
const NOTE = 150;
/** A name that is filed in a map or a set of its own. */
const FILED = 250;
/** The start and end of a turn are parsed. */
const [TURN, TURN_CHARACTER, LONGEST_PARSED] = [2000, 30, 20_000];
/** Each row that must be read to restore a session. */
const ENTRY = 1000;

function textWeight(text: string): number {
  let weight = STRING + CHARACTER * text.length;
  const first = text.search(/[^\0-\u0dff]/);
  for (let at = first; first >= 0 && at < text.length; at++)
    if (text.charCodeAt(at) >= 0xe00) weight += WORD_CHARACTER - CHARACTER;
  return weight;
}

export function weightOf(value: unknown): number {
  if (typeof value === "string") return textWeight(value);
  if (typeof value !== "object" || value === null) return 0;
  let weight = OBJECT;
  for (const member of Array.isArray(value) ? value : Object.values(value)) weight += weightOf(member);
  return weight;
}

export function filedWeight(value: unknown): number {
  return FILED + weightOf(value);
}

export function askerWeight(asker: { requests: { text: string }[]; injections: string[] }): number {
  const requests = asker.requests.reduce(
    (weight, { text }) => weight + NOTE + SECOND_SPELLING * text.length,
    weightOf(asker),
  );
  // An injection's glosses are not stored, and are made when it is taken in.
  return asker.injections.reduce((weight, text) => weight + textWeight(text), requests);
}

function trustedWeight(text: string): number {
  const secrets = labelledSecrets(text.toLowerCase()).length;
  return textWeight(text) + (SECOND_SPELLING * text.length) / 2 + (FILED + STRING) * secrets;
}

/** Definitions are held parsed, and are not indexed. */
export function toolsWeight(json: string): number {
  let values = 0;
  for (const mark of ["{", "[", ","])
    for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) values++;
  return 3 * json.length + 60 * values;
}

export function changeWeight(change: Change): number {
  switch (change.kind) {
    case "read": {
      const { askers, ...rest } = change.reading;
      const filed = rest.secrets.length + (rest.marks ? rest.marks.private.length + rest.marks.public.length : 0);
      const own = weightOf(change.source) + weightOf(rest) + FILED * filed;
      return askers.reduce((weight, asker) => weight + askerWeight(asker), own);
    }
    case "given":
      return change.texts.reduce((weight, text) => weight + OBJECT + trustedWeight(text), OBJECT);
    case "turn":
      return TURN + trustedWeight(change.text) + TURN_CHARACTER * Math.min(change.text.length, LONGEST_PARSED);
    case "tools":
      return toolsWeight(change.json);
    case "worked":
      return Object.values(change.work).reduce(
        (weight: number, list) => weight + FILED * list.length,
        weightOf(change),
      );
    default:
      return weightOf(change);
  }
}

/** A host may store the event as it came, so an entry weighs no less than that. */
export function entryWeight({ size, changes }: Entry): number {
  return (
    ENTRY +
    Math.max(
      size,
      changes.reduce((weight, change) => weight + changeWeight(change), 0),
    )
  );
}

/** A share of a session's budget, which is handed out until it is used up. */
export class Room {
  constructor(private left: number) {}

  takes(weight: number): boolean {
    if (weight > this.left) return false;
    this.left -= weight;
    return true;
  }

  /** For what must be kept whether or not it fits. */
  spend(weight: number): void {
    this.left -= weight;
  }

  /** For a change that may need an entry of its own. */
  takesChange(change: Change): boolean {
    return this.takes(ENTRY + changeWeight(change));
  }
}
