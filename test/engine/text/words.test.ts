import { expect, it } from "vitest";
import { nameWords } from "../../../src/engine/text/words.ts";

it.each([
  ["gmail.sendMessage", ["gmail", "send", "message"]],
  ["HTTPRequest1", ["http", "request", "1"]],
  ["ｓｅｎｄ_ma\u200bil", ["send", "mail"]],
  ["envi\u0301a_correo", ["envía", "correo"]],
])("splits %j", (name, words) => {
  expect(nameWords(name)).toEqual(words);
});

// Only the acute accent joins the e, and Unicode's ordering lets it do so across any number of marks below.
it("reads the first sixteen marks on a letter, and drops the rest of a heap", () => {
  expect(nameWords(`delete${"\u0316".repeat(15)}\u0301_file`)).toEqual(["deleté", "file"]);
  expect(nameWords(`delete${"\u0316".repeat(16)}\u0301_file`)).toEqual(["delete", "file"]);
  expect(nameWords(`delete${"\u0316".repeat(16)}${"\u0301\u0316".repeat(500_000)}_file`)).toEqual(["delete", "file"]);
});
