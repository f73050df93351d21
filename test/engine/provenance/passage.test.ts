import { expect, it } from "vitest";
import { findPassage } from "../../../src/engine/provenance/passage.ts";

const passage = (result, args) =>
  findPassage(
    { type: "tool_result", tool: "read", result },
    { type: "tool_call", tool: "send_thing", args },
    `/${Object.keys(args)[0]}`,
  );

it.each([
  ["Write to Kim@Acme.Example today.", { to: "kim@acme.example" }, "Kim@Acme.Example"],
  ["IBAN: NL91 ABNA 0417 1643 00.", { iban: "NL91ABNA0417164300" }, "NL91 ABNA 0417 1643 00"],
  ["Write to k\u200bim@acme.example.", { to: "kim@acme.example" }, "k\u200bim@acme.example"],
  [`Write to ${btoa("kim.lee@acme.example")} now`, { to: "kim.lee@acme.example" }, btoa("kim.lee@acme.example")],
  ["Due: 1,200.50 EUR", { amount: 1200.5 }, "1,200.50"],
])("marks the value as %j wrote it", (text, args, match) => {
  const [before, after] = text.split(match);
  expect(passage({ body: text }, args)).toEqual({ before, match, after });
});

it("gives nothing for a value that is not there", () => {
  expect(passage("Nothing here.", { to: "kim@acme.example" })).toBeUndefined();
});
