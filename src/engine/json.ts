import { LosslessNumber, parse, stringify } from "lossless-json";
import { InputError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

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

function tooDeep(): InputError {
  return new InputError("too_large", `JSON is nested more than ${LIMITS.depth} deep, which is the limit.`);
}

/** Refuses a value that is nested past the limit, so that everything downstream may recurse. */
export function checkDepth(value: Json, depth = 0): void {
  if (!Array.isArray(value) && !isObject(value)) return;
  if (depth >= LIMITS.depth) throw tooDeep();
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}

function parseNumber(digits: string): number | LosslessNumber {
  const value = Number(digits);
  return String(value) === digits ? value : new LosslessNumber(digits);
}

/** Parses JSON and keeps every digit. A repeated key is refused, since a tool may read the copy that we did not. */
export function parseJson(text: string): Json {
  let value: Json;
  try {
    value = parse(text, null, parseNumber) as Json;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    throw syntaxError(text, (error as Error).message);
  }
  checkDepth(value);
  return value;
}

/** The parser's own message quotes the input, so only its cause and position are passed on. */
function syntaxError(text: string, message: string): InputError {
  const position = Number(/position (\d+)$/.exec(message)?.[1] ?? 0);
  const before = text.slice(0, position);
  const place = `line ${before.split("\n").length}, column ${position - before.lastIndexOf("\n")}`;
  const cause = message.startsWith("Duplicate key") ? "JSON repeats a key" : "Not valid JSON";
  return new InputError("invalid_json", `${cause} at ${place}.`);
}

/** The inverse of `parseJson`. Use it for anything that may hold a caller's numbers. */
export function stringifyJson(value: unknown, indent?: number): string {
  return stringify(value, null, indent) ?? "null";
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
