import { LosslessNumber, stringify } from "lossless-json";
import { LIMITS } from "./limits.ts";
import { finish, type Steps } from "./steps.ts";
import { JsonReader, tooDeep } from "./text/json-reader.ts";

/** A number that JavaScript would round or respell (`1290000000000000123`, `19.90`), kept as its digits. */
export { LosslessNumber as ExactNumber };

export type Scalar = string | number | boolean | null | LosslessNumber;
export type Json = Scalar | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof LosslessNumber);
}

/** Refuses a value that is nested past the limit, so that everything downstream may recurse. */
export function checkDepth(value: Json, depth = 0): void {
  if (!Array.isArray(value) && !isObject(value)) return;
  if (depth >= LIMITS.depth) throw tooDeep();
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}

/** Parses JSON and keeps every digit. A repeated key is refused, since a tool may read the copy that we did not. */
export function parseJson(text: string, mostValues: number = LIMITS.jsonValues): Json {
  return finish(parsingJson(text, mostValues));
}

export function parsingJson(text: string, mostValues: number = LIMITS.jsonValues): Steps<Json> {
  return new JsonReader(text, mostValues).read();
}

function holdsExact(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  return value instanceof LosslessNumber || (Array.isArray(value) ? value : Object.values(value)).some(holdsExact);
}

/** The inverse of `parseJson`. Use it for anything that may hold a caller's numbers. */
export function stringifyJson(value: unknown, indent?: number): string {
  // The built-in writer needs a fraction of the time and memory.
  return (holdsExact(value) ? stringify : JSON.stringify)(value, null, indent) ?? "null";
}

/** One spelling for a value whatever the order of its keys. Strings and digits are left exactly as they are. */
export function canonicalJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isObject(value)) return value instanceof LosslessNumber ? value.value : JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key] ?? null)}`);
  return `{${members.join(",")}}`;
}

/** Extends a JSON Pointer (RFC 6901) by one step. */
export function childPath(path: string, step: string | number): string {
  return `${path}/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** Every string and number in a value, as text. */
export function scalarsOf(value: Json): string[] {
  if (Array.isArray(value) || isObject(value)) return Object.values(value).flatMap(scalarsOf);
  return value === null || typeof value === "boolean" ? [] : [String(value)];
}

/** The characters in a value's keys, strings and numbers. An empty one counts as one, so that no part is free. */
export function textSize(value: Json): number {
  if (Array.isArray(value)) return value.reduce((size: number, item) => size + textSize(item), 1);
  if (!isObject(value)) return String(value).length || 1;
  return Object.entries(value).reduce((size, [key, item]) => size + key.length + textSize(item), 1);
}
