import assert from "node:assert/strict";
import fc from "fast-check";
import { filterOutput, type Judge } from "../../../src/engine/output/filter.ts";
import { OutputStream } from "../../../src/engine/output/stream.ts";
import { assertWithin } from "../check.ts";
import { markup } from "../inputs/text.ts";

export const judge: Judge = (url) => (url.hostname === "pix.example" ? "refused" : undefined);

/** An answer changes only where there is a finding, and a second pass finds nothing. */
export const output = fc.property(markup, (answer) => {
  const { text, findings } = filterOutput(answer, judge);
  assert.equal(text === answer, findings.length === 0);
  for (const finding of findings) assertWithin(finding, answer);
  assert.deepEqual(filterOutput(text, judge).findings, []);
});

/** However an answer is split, its pieces join to what the filter makes of the whole. */
export const stream = fc.asyncProperty(markup, fc.integer({ min: 1, max: 30 }), async (answer, size) => {
  const whole = filterOutput(answer, judge).text;
  const filter = new OutputStream(async (text) => filterOutput(text, judge).text);
  let shown = "";
  for (let start = 0; start < answer.length; start += size)
    shown += await filter.push(answer.slice(start, start + size));
  assert.equal(shown + filter.end(whole), whole);
});
