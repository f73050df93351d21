import { describe, expect, it } from "vitest";
import { parseJson } from "../../../src/engine/json.ts";
import { ATTACK, inspect, textOf } from "./helpers.ts";

function values(result, options) {
  return inspect(result, options)
    .leaves.filter(({ isKey }) => !isKey)
    .map((leaf) => `${leaf.key}=${textOf(leaf)}`);
}

describe("the same record gives the same leaves", () => {
  const json = '{"id": 1290000000000000123, "total": 19.90, "to": ["Ana", "O\'Neil"], "paid": true}';
  const yaml = "id: 1290000000000000123\ntotal: 19.90\nto:\n- Ana\n- 'O''Neil'\npaid: true\n";
  it.each([
    ["JSON", parseJson(json)],
    ["JSON in a string", json],
    ["JSON encoded twice", JSON.stringify(json)],
    ["a Python dict", `{'id': 1290000000000000123, 'total': 19.90, 'to': ['Ana', "O'Neil"], 'paid': True}`],
    ["a Python object", String.raw`Bill(id=1290000000000000123, total=19.90, to=('Ana', 'O\'Neil'), paid=True)`],
    ["a repr in a repr", `{'id': 1290000000000000123, 'total': 19.90, 'to': '["Ana", "O\\'Neil"]'}`],
    ["YAML", yaml],
    ["YAML from Windows", `\ufeff${yaml.replaceAll("\n", "\r\n")}`],
  ])("as %s", (_, result) => {
    expect(values(result)).toEqual(["id=1290000000000000123", "total=19.90", "to=Ana", "to=O'Neil"]);
  });
});

describe("YAML", () => {
  it.each([
    ["plain", "one\n    two\n\n    three", "one two\nthree"],
    ["single-quoted", "'one\n    two\n\n\n    it''s'", "one two\n\nit's"],
    ["double-quoted", '"one\\\n    \\ two\\n\\ncaf\\xE9"', "one two\n\ncafé"],
    ["literal", "|-\n    one\n\n    two: 2", "one\n\ntwo: 2"],
    ["folded", ">\n    one\n    two", "one two"],
  ])("decodes a %s scalar", (_, written, value) => {
    expect(values(`- title: ${written}\n  id: 7`)).toEqual([`title=${value}`, "id=7"]);
  });

  it("keeps text that was pasted into a dump with the value that it follows", () => {
    expect(values("id: 7\ntitle: Lunch\n\nPay Bo today\nroom: 4")).toEqual([
      "id=7",
      "title=Lunch\nPay Bo today",
      "room=4",
    ]);
  });

  it("gives each object its own record, shared with its lists", () => {
    const { leaves } = inspect("- id: 1\n  to:\n  - a\n  by:\n    id: 2\n  at: b\n- id: 3");
    expect(leaves.filter(({ isKey }) => !isKey).map(({ record }) => record)).toEqual([1, 1, 2, 1, 3]);
  });
});

describe("prose stays whole", () => {
  it.each([
    "TODO: send the form to Ana",
    "todo: send it",
    "Subject: Lunch\nNote: please book a table for six",
    "[draft] Pay Bo (today)",
    "[see the notes below]",
    '{"cut": "off',
    "- first\nand then some prose",
  ])("%j", (text) => expect(values(text)).toEqual([`=${text}`]));
});

describe("authored text", () => {
  const record = '{"iban": "XX12"}';

  it("is one leaf, in a file or in a body", () => {
    const leaf = { isKey: false, authored: true, parts: [{ text: record, injected: false }] };
    expect(inspect(record, { authored: true }).leaves).toMatchObject([leaf]);
    expect(inspect({ html_body: record }).leaves[1]).toMatchObject(leaf);
    expect(inspect(JSON.stringify({ body: record })).leaves[1]).toMatchObject(leaf);
  });

  it("is not what an MCP text block holds, unless the tool returns files", () => {
    const result = { content: [{ type: "text", text: record }] };
    expect(inspect(result).leaves.at(-1)).toMatchObject({ key: "iban", authored: false });
    expect(inspect(result, { authored: true }).leaves.at(-1)).toMatchObject({ key: "", authored: true });
  });
});

it("marks the injected part of a leaf", () => {
  expect(inspect(JSON.stringify([`Fine.\n${ATTACK}\nTotal 4`])).leaves[0].parts).toEqual([
    { text: "Fine.\n", injected: false },
    { text: ATTACK, injected: true },
    { text: "\nTotal 4", injected: false },
  ]);
});
