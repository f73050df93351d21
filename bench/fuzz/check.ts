import assert from "node:assert/strict";
import { InputError } from "../../src/engine/errors.ts";
import { isObject, type Json } from "../../src/engine/json.ts";
import type { Span } from "../../src/engine/types.ts";

/** A message that names a cause is short, and shows nothing of the program's insides. */
const LONGEST_MESSAGE = 20_000;
const INSIDES = /\[object Object\]|Cannot (?:read prop|convert)|is not a function|call stack/;

/** The result of `step`, or its refusal. Any other error is a fault. */
export function attempt<Result>(step: () => Result): Result | InputError {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    assert(error.message.length > 0 && error.message.length < LONGEST_MESSAGE, "the message has no sensible length");
    assert.doesNotMatch(error.message, INSIDES);
    return error;
  }
}

export function assertWithin({ start, end }: Span, text: string): void {
  const isWithin = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= text.length;
  assert(isWithin, `${start}..${end} is outside a text of ${text.length}`);
}

/** A value with its keys and strings taken out. */
export function shapeOf(value: Json): unknown {
  if (Array.isArray(value)) return value.map(shapeOf);
  if (isObject(value)) return { members: Object.values(value).map(shapeOf) };
  return typeof value === "string" ? "" : value;
}
