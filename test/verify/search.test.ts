import { describe, expect, it } from "vitest";
import { check, figuresOf, HARNESSES } from "../../bench/verify/reference.ts";
import { search } from "../../src/verify/search.ts";

const counter = (top) => ({
  initial: 1,
  key: String,
  moves: (n) =>
    [
      ["add", n + 1],
      ["double", n * 2],
    ].filter(([, next]) => next <= top),
  faults: (n) => [n],
});

describe("the search", () => {
  it.each(HARNESSES)("gives TLC's figures with the real gate: $name, bound $bound", (harness) => {
    const outcome = check(harness);
    expect(figuresOf(outcome)).toEqual(harness.expected);
    expect(outcome.complete).toBe("states" in harness.expected);
  });

  it("finds a shortest path to each fault", () => {
    const { found } = search(counter(100), [1, 10], { maxStates: 1000 });
    expect([...found.values()].map(({ moves }) => moves)).toEqual([[], ["add", "double", "add", "double"]]);
  });

  it("is complete only if the budget holds every state", () => {
    const completeWith = (maxStates) => search(counter(50), [0], { maxStates }).complete;
    expect([49, 50].map(completeWith)).toEqual([false, true]);
  });

  it("reports its progress", () => {
    const seen = [];
    search(counter(10_000), [0], { maxStates: 10_000, onProgress: ({ states }) => seen.push(states) });
    expect(seen).toHaveLength(2);
    expect(seen[1]).toBeGreaterThan(seen[0]);
  });
});
