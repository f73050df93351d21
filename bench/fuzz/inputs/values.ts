import fc from "fast-check";
import { ExactNumber, isObject, type Json } from "../../../src/engine/json.ts";
import { ANY_PIECES, SPECIAL_KEYS, textOf } from "./text.ts";

const NUMBERS = ["1290000000000000123", "19.90", "-0", "1e400", "1E-400", "1e99999999999999999999", "0e999999999"];
/** Keys that the engine reads a meaning into. */
const KNOWN_KEYS = "type text content data blob mimeType body from to url amount command name password".split(" ");

export const special = fc.constantFrom(...SPECIAL_KEYS);

export function jsonOf(text: fc.Arbitrary<string>): fc.Arbitrary<Json> {
  const key = fc.oneof(fc.constantFrom(...KNOWN_KEYS, "", "a/b~"), special, text);
  const number = fc.oneof(
    fc.integer({ min: -1, max: 3 }),
    fc.constantFrom(...NUMBERS).map((digits) => new ExactNumber(digits)),
  );
  return fc.letrec<{ value: Json }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, text, special, number, fc.constantFrom(true, false, null)),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
    ),
  })).value;
}

export const anyJson = jsonOf(textOf(ANY_PIECES, 5));

interface Mutation {
  /** Which member, counted through the whole value. */
  place: number;
  kind: "replace" | "remove" | "rename" | "add" | "rename everywhere";
  key: string;
  value: Json;
}

function membersIn(value: Json): [string, Json][] {
  if (!Array.isArray(value) && !isObject(value)) return [];
  return Object.entries(value).flatMap((member) => [member, ...membersIn(member[1])]);
}

function mutate(root: Json, { place, kind, key, value }: Mutation): Json {
  const members = membersIn(root);
  let left = place % members.length;
  const [chosenKey, chosenValue] = members[left] ?? [];
  // A name is of interest only while all that refers to it still does.
  const name = kind === "rename everywhere" && (typeof chosenValue === "string" ? chosenValue : chosenKey);
  const renamed = (text: string): string => (text === name ? key : text);
  const visit = (node: Json): Json => {
    if (!Array.isArray(node) && !isObject(node)) return typeof node === "string" ? renamed(node) : node;
    const entries = Object.entries(node).flatMap(([own, child]): [string, Json][] => {
      if (left-- !== 0 || kind === "rename everywhere") return [[renamed(own), visit(child)]];
      if (kind === "remove") return [];
      const added: [string, Json][] = kind === "add" ? [[own, child]] : [];
      return [...added, [kind === "replace" ? own : key, kind === "replace" ? value : child]];
    });
    return Array.isArray(node) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  };
  return visit(root);
}

/** One of these valid values, with a few members changed. */
export function mutated(...valid: Json[]): fc.Arbitrary<Json> {
  const mutation = fc.record<Mutation>({
    place: fc.noBias(fc.nat(9999)),
    kind: fc.constantFrom("replace", "replace", "remove", "rename", "add", "rename everywhere"),
    key: fc.oneof(special, special, textOf(ANY_PIECES, 2)),
    value: anyJson,
  });
  return fc
    .tuple(fc.constantFrom(...valid), fc.array(mutation, { maxLength: 2 }))
    .map(([value, mutations]) => mutations.reduce(mutate, value));
}
