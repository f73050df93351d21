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

it("answers alike while it catches up after a restore, even to a search within a search", () => {
  const texts = Array.from({ length: 60 }, (_, number) => `pay w${number} ${"and so on ".repeat(400)}pay x9`);
  const pace = { restoring: true };
  const [restored, live] = [new TextIndex(pace), new TextIndex()];
  const everyHit = (index, value) => {
    const found = [];
    index.find(value, (hit) => found.push([hit.ref, hit.start, index.find(`w${hit.ref}`)?.ref]) < 0);
    return found;
  };
  for (const [ref, text] of texts.entries()) {
    pace.restoring = ref < 40;
    for (const index of [restored, live]) index.add(text, ref);
    if (!pace.restoring) expect(everyHit(restored, "pay")).toEqual(everyHit(live, "pay"));
  }
  expect(everyHit(restored, "pay x9").map(([ref]) => ref)).toEqual([...texts.keys()]);
});
