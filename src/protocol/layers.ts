import { childPath, isObject, type Json, type JsonObject, parseJson, stringifyJson } from "../engine/json.ts";
import { encodedIn, fileText, fromBase64, headOf, readsAsText, toBase64, utf8 } from "../engine/text/media.ts";

/** One thing that stands around a part of a result. The part is sent inside it, so that it is read as in its place. */
export interface Layer {
  wrap(part: Json): Json;
  /** Undefined if a cut has changed the layer itself. */
  unwrap(safe: Json): Json | undefined;
  /** The step to the part, in what is sent and in the whole result. An encoding has none. */
  steps?: [sent: string | number, whole: string | number];
}

const LONGEST_CONTEXT = 1000;
const LONGEST_LABEL = 256;

export function itemLayer(index: number): Layer {
  return { wrap: (part) => [part], unwrap: (safe) => (Array.isArray(safe) ? safe[0] : undefined), steps: [0, index] };
}

/** The short members beside a long one say what it is, and who wrote it. */
export function labelsOf(object: JsonObject): JsonObject {
  let room = LONGEST_CONTEXT;
  const isLabel = ([key, value]: [string, Json]): boolean => {
    if (typeof value === "object" || key.length + String(value).length > Math.min(room, LONGEST_LABEL)) return false;
    room -= key.length + String(value).length + 2;
    return true;
  };
  return Object.fromEntries(Object.entries(object).filter(isLabel));
}

export function memberLayer(labels: JsonObject, key: string): Layer {
  return {
    wrap: (part) => ({ ...labels, [key]: part }),
    unwrap: (safe) => (isObject(safe) && Object.hasOwn(safe, key) ? safe[key] : undefined),
    steps: [key, key],
  };
}

function jsonIn(text: Json): Json | undefined {
  try {
    return typeof text === "string" && /^\s*[[{]/.test(text) ? parseJson(text, Number.POSITIVE_INFINITY) : undefined;
  } catch {
    return undefined;
  }
}

function textIn(value: Json): string | undefined {
  const encoded = typeof value === "string" ? encodedIn(value) : undefined;
  return encoded && utf8(fromBase64(encoded.payload));
}

/** What a long string holds in JSON or in base64. Parts of that stay valid, where pieces of the string would not. */
export function decode(text: string, around: Layer | undefined): { value: Json; layer: Layer } | undefined {
  const json = jsonIn(text);
  if (json !== undefined) return { value: json, layer: { wrap: (part) => stringifyJson(part), unwrap: jsonIn } };
  const parent = around?.wrap(null);
  const file = fileText(text, isObject(parent) ? { parent, key: String(around?.steps?.[0]) } : undefined);
  const encoded = file ?? encodedIn(text);
  if (!encoded || !(file || readsAsText(headOf(encoded)))) return undefined;
  const wrap = (part: Json): string => encoded.prefix + toBase64(String(part));
  return { value: textIn(text) ?? "", layer: { wrap, unwrap: textIn } };
}

/** The JSON Pointer through these layers, as far as the first encoding. */
export function pathThrough(layers: Layer[], side: 0 | 1): string {
  const end = layers.findIndex(({ steps }) => !steps);
  return layers
    .slice(0, end < 0 ? undefined : end)
    .reduce((path, { steps }) => childPath(path, steps?.[side] ?? ""), "");
}
