import { isObject, type Json, type JsonObject } from "../json.ts";
import { base64Text } from "../text/base64.ts";
import { fileText } from "../text/media.ts";
import { binaryPayload } from "./places.ts";

/** Base64 shorter than this could be an account number or a code under a false name, so it is read too. */
const SHORTEST_BLOB = 256;

/** What the guard reads of an image, a sound or a blob. Mostly nothing. */
export function textOfPayload(payload: string): string | undefined {
  return payload.length < SHORTEST_BLOB ? payload : base64Text(payload);
}

/** A result less the binary data that is not read. Whatever holds none is given back as the very same value. */
export function withoutBinary(value: Json, parent?: JsonObject, key = ""): Json {
  if (typeof value === "string") {
    const payload = value.length < SHORTEST_BLOB ? undefined : binaryPayload(parent, key, value);
    if (payload === undefined || textOfPayload(payload) !== undefined) return value;
    return fileText(value, parent && { parent, key }) ? value : value.slice(0, -payload.length);
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => withoutBinary(item, parent, key));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isObject(value)) return value;
  let stripped = value;
  for (const name of Object.keys(value)) {
    const member = withoutBinary(value[name] as Json, value, name);
    if (member === value[name]) continue;
    if (stripped === value) stripped = { ...value };
    stripped[name] = member;
  }
  return stripped;
}
