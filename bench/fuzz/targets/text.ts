import assert from "node:assert/strict";
import fc from "fast-check";
import { InputError } from "../../../src/engine/errors.ts";
import { canonicalJson, parseJson, stringifyJson } from "../../../src/engine/json.ts";
import { canonicalText, undisguise } from "../../../src/engine/text/canonical.ts";
import { readFlow } from "../../../src/engine/text/flow.ts";
import { decodeScalar } from "../../../src/engine/text/token.ts";
import { readYaml } from "../../../src/engine/text/yaml.ts";
import { assertWithin, attempt } from "../check.ts";
import { anyText, damaged, ESCAPES, INJECTION, PROSE, SPACES, STRUCTURE, textOf } from "../inputs/text.ts";
import { anyJson } from "../inputs/values.ts";

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Reads what JavaScript's own parser reads, and the same way, but for a repeated key. */
export const json = fc.property(damaged(anyJson.map((value) => stringifyJson(value))), (text) => {
  const value = attempt(() => parseJson(text));
  if (value instanceof InputError) return assert(!isJson(text) || value.message.includes("repeats a key"));
  assert.deepEqual(JSON.parse(stringifyJson(value)), JSON.parse(text));
  assert.deepEqual(parseJson(canonicalJson(value)), value);
});

/** Every stretch of the scanning copy has its place in the original. */
export const offsets = fc.property(anyText, fc.nat(), fc.nat(), (text, first, second) => {
  const view = undisguise(text);
  assert.equal(view.text.toLowerCase().length, view.text.length, "lower case moves an offset");
  if (view.text === "") return;
  const start = first % view.text.length;
  assertWithin(view.origin({ start, end: start + 1 + (second % (view.text.length - start)) }), text);
});

const each = (spell: (code: number) => string) => (text: string) =>
  Array.from(text, (character) => spell(character.codePointAt(0) ?? 0)).join("");
const DISGUISES = {
  base64: (text: string) => Buffer.from(text).toString("base64"),
  percent: (text: string) => Buffer.from(text).toString("hex").replace(/../g, "%$&"),
  entities: each((code) => `&#${code};`),
  backslashes: each((code) => `\\u{${code.toString(16)}}`),
  joiners: each((code) => `${String.fromCodePoint(code)}\u200b`),
};
const layers = fc.array(fc.constantFrom(...(Object.keys(DISGUISES) as (keyof typeof DISGUISES)[])), { maxLength: 3 });

/** Disguises come off in any order. */
export const disguises = fc.property(layers, textOf([PROSE], 4), (names, before) => {
  const hidden = names.reduce((text, name) => DISGUISES[name](text), INJECTION);
  assert(canonicalText(`${before} ${hidden}`).endsWith(INJECTION.toLowerCase()));
});

/** Recovered structure has its tokens in order, and leaves no word out. */
export const structure = fc.property(textOf([STRUCTURE, STRUCTURE, STRUCTURE, SPACES, ESCAPES, ["zq"]]), (rest) => {
  for (const text of [rest, `[${rest}]`, `{"a": "${rest}"}`, `a: 1\nb: ${rest}`, `- ${rest}`]) {
    const tokens = readFlow(text) ?? readYaml(text);
    if (!tokens) continue;
    let [position, kept] = [0, ""];
    for (const token of tokens) {
      assertWithin(token, text);
      assert(token.start >= position, "tokens overlap");
      position = token.end;
      kept += ` ${decodeScalar(text.slice(token.start, token.end), token.style).text}`;
    }
    assert.equal(kept.split("zq").length, text.split("zq").length, "a word is in no token");
  }
});
