import fc from "fast-check";
import { expect, it } from "vitest";
import { TextIndex } from "../../../src/engine/provenance/text-index.ts";

const words = fc.constantFrom("a", "ab", "b", "pay", "7", "x9", "é", "日");
const phrase = (maxLength) =>
  fc
    .array(fc.tuple(words, fc.constantFrom(" ", ".", "@")), { minLength: 1, maxLength, size: "max" })
    .map((pairs) => pairs.flat().join("").slice(0, -1));

it("finds the same occurrences as a plain search, oldest first", () => {
  const property = fc.property(fc.array(phrase(1200), { maxLength: 3 }), phrase(4), (texts, value) => {
    const index = new TextIndex();
    for (const [ref, text] of texts.entries()) index.add(text, ref);
    const found = [];
    index.find(value, (hit) => found.push([hit.ref, hit.start]) < 0);

    const pattern = new RegExp(`(?<=^|[ .@])(?=${value.replaceAll(".", "\\.")}(?:$|[ .@]))`, "g");
    expect(found).toEqual(texts.flatMap((text, ref) => [...text.matchAll(pattern)].map((hit) => [ref, hit.index])));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("keeps every word as its table grows", () => {
  const index = new TextIndex();
  const values = Array.from({ length: 5000 }, (_, number) => `w${number}`);
  for (const value of values) index.add(`the ${value} word`, value);
  expect(values.map((value) => index.find(value)?.ref)).toEqual(values);
  expect(index.find("w5000")).toBeUndefined();
});
