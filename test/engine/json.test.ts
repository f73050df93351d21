import { expect, it } from "vitest";
import { canonicalJson, parseJson, stringifyJson } from "../../src/engine/json.ts";

it.each([
  '{"id":1290000000000000123,"total":19.90,"big":1e400,"zero":-0}',
  '{"__proto__":{"a":1},"constructor":2,"toJSON":3}',
  '{"isLosslessNumber":true,"value":"1"}',
  '["\\ud800"]',
])("gives %s back as it came", (text) => {
  expect(stringifyJson(parseJson(text))).toBe(text);
});

it.each([
  ['{"to":"a",\n "to":"b"}', "JSON repeats a key at line 2, column 3."],
  ['{"secret": hunter2}', "Not valid JSON at line 1, column 12."],
  ["[".repeat(65) + "]".repeat(65), "JSON is nested more than 64 deep, which is the limit."],
  ["[".repeat(1_000_000), "JSON is nested more than 64 deep, which is the limit."],
])("refuses bad JSON without quoting it (%#)", (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

it("spells a value one way whatever the order of its keys", () => {
  expect(canonicalJson(parseJson('{"b":[1.0,{"d":1,"c":2}],"a":" x"}'))).toBe('{"a":" x","b":[1.0,{"c":2,"d":1}]}');
});
