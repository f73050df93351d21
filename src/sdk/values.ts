import { stringify } from "lossless-json";
import { InputError } from "../engine/errors.ts";
import { canonicalJson, isObject, type Json, type JsonObject, parseJson } from "../engine/json.ts";

function withoutBytes(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? "(binary data)" : value;
}

/** A copy of a value as the guard will read it. A bigint keeps every digit. */
export function toJson(value: unknown): Json {
  let text: string | undefined;
  try {
    text = stringify(value, withoutBytes);
  } catch {
    throw new InputError("invalid_json", "The value cannot be written as JSON.");
  }
  return parseJson(text ?? "null");
}

export function toJsonObject(value: unknown): JsonObject {
  const json = toJson(value ?? {});
  return isObject(json) ? json : { input: json };
}

/** `wanted`, made of the caller's own values wherever they say the same, so that dates, bigints and bytes survive. */
export function graft(own: unknown, wanted: Json, written: Json = toJson(own)): unknown {
  if (canonicalJson(written) === canonicalJson(wanted)) return own;
  // The members of a value with a `toJSON` are not those that it writes.
  const members = (typeof (own as { toJSON?: unknown })?.toJSON === "function" ? written : own) as JsonObject;
  if (Array.isArray(wanted) && Array.isArray(written)) {
    return wanted.map((item, index) => (index < written.length ? graft(members[index], item, written[index]) : item));
  }
  if (!isObject(wanted) || !isObject(written)) return wanted;
  return Object.fromEntries(
    Object.entries(wanted).map(([key, item]) => [
      key,
      Object.hasOwn(written, key) ? graft(members[key], item, written[key]) : item,
    ]),
  );
}
