import { isDeepStrictEqual } from "node:util";
import { check, figuresOf, HARNESSES } from "./reference.ts";

const rows = HARNESSES.map((harness) => {
  const start = performance.now();
  const figures = figuresOf(check(harness));
  const seconds = Number(((performance.now() - start) / 1000).toFixed(2));
  return {
    allows: harness.name,
    bound: harness.bound,
    ...figures,
    seconds,
    matches: isDeepStrictEqual(figures, harness.expected),
  };
});
console.table(rows);
if (rows.some(({ matches }) => !matches)) process.exitCode = 1;
