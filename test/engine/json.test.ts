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
  ['{"__proto__":1,"__proto__":2}', "JSON repeats a key at line 1, column 17."],
  ['{"id":1290000000000000123,"id":1290000000000000124}', "JSON repeats a key"],
  ['{"a":1,"\\u0061":2}', "JSON repeats a key"],
  ["", "Not valid JSON at line 1, column 1."],
  ["[1,\r\n2,]", "Not valid JSON at line 2, column 3."],
  ["[01]", "Not valid JSON at line 1, column 3."],
  ["[1] [2]", "Not valid JSON at line 1, column 5."],
  ['["a\\"]', "Not valid JSON at line 1, column 2."],
  ['["a\tb"]', "Not valid JSON at line 1, column 2."],
  ['{"secret": hunter2}', "Not valid JSON at line 1, column 12."],
  ["[".repeat(65) + "]".repeat(65), "JSON is nested more than 64 deep, which is the limit."],
  ["[".repeat(1_000_000), "JSON is nested more than 64 deep, which is the limit."],
])("refuses bad JSON without quoting it (%#)", (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

it("spells a value one way whatever the order of its keys", () => {
  expect(canonicalJson(parseJson('{"b":[1.0,{"d":1,"c":2}],"a":" x"}'))).toBe('{"a":" x","b":[1.0,{"c":2,"d":1}]}');
});

it.each([
  ['{"a":1,"a":1}', { a: 1 }],
  [" \r\n\t[ true , false,null, {} ,[ ] ]\n", [true, false, null, {}, []]],
  [String.raw`["\\","\"","\\\"",""]`, ["\\", '"', '\\"', ""]],
  ["[0,-1.5,1e+21]", [0, -1.5, 1e21]],
])("reads %j", (text, value) => {
  expect(parseJson(text)).toEqual(value);
});

it("reads nesting up to the limit", () => {
  const text = "[".repeat(64) + "]".repeat(64);
  expect(stringifyJson(parseJson(text))).toBe(text);
});

it("keeps the digits of more numbers than it shares", () => {
  const text = `[${Array.from({ length: 12_000 }, (_, index) => `${index}.0,0.10`)}]`;
  expect(stringifyJson(parseJson(text))).toBe(text);
});

it.each([
  [" \n", "It is empty."],
  ['{"a":[1,', "It ends too early."],
  ["```json\n{}\n```", "Remove the Markdown fence."],
  ['{"a":1 // one\n}', "JSON has no comments."],
  ['{"a":1,\r\n}', "Remove the comma before it."],
  ["[1,2,]", "Remove the comma before it."],
  ["{'a':1}", "straight double quotes"],
  ["{“a”:1}", "straight double quotes"],
  ['{"a":NaN}', "only numbers, text, true, false and null"],
  ['{"a":\u00a01}', "An invisible character"],
  ['["a', "no closing quote"],
  [String.raw`["C:\Users"]`, "a backslash that is not escaped"],
])("names the slip in %j", (text, advice) => {
  expect(() => parseJson(text)).toThrow(advice);
});
