import assert from "node:assert/strict";
import fc from "fast-check";
import YAML from "yaml";
import { inspectResult } from "../../../src/engine/detect/inspect.ts";
import type { Inspection } from "../../../src/engine/detect/inspection.ts";
import { CUT_MARKER, FRAME_CLOSE, FRAME_OPEN } from "../../../src/engine/detect/markers.ts";
import { type Json, parseJson, scalarsOf, stringifyJson } from "../../../src/engine/json.ts";
import { assertWithin, shapeOf } from "../check.ts";
import { ANY_PIECES, anyText, HOSTILE, INJECTION, PROSE, SPACES, STRUCTURE, textOf } from "../inputs/text.ts";
import { anyJson, jsonOf } from "../inputs/values.ts";

function inspect(result: Json, authored = false, frameAll = false): Inspection {
  return inspectResult(result, { authored, frameAll, applies: () => true });
}

/** A clean text comes back identical, and in any other all that no finding covers is kept. */
export const cutting = fc.property(anyText, fc.boolean(), (text, authored) => {
  const { result, findings } = inspect(text, authored);
  if (findings.length === 0) return assert.equal(result, text);
  const kept = text.split("");
  for (const finding of findings) {
    assertWithin(finding, text);
    kept.fill("", finding.start, finding.end);
  }
  const ours = [`${FRAME_OPEN} `, ` ${FRAME_CLOSE}`, CUT_MARKER];
  const rest = ours.reduce((left, marker) => left.replaceAll(marker, ""), String(result));
  // A cut key is numbered.
  const unnumbered = (each: string): string => each.replace(/[ \d]/g, "");
  assert.equal(unnumbered(rest), unnumbered(kept.join("")));
  assert.equal(String(result).split(FRAME_OPEN).length, String(result).split(FRAME_CLOSE).length, "a frame is forged");
});

/** No text around an injection hides it. */
export const hiding = fc.property(anyText, anyText, fc.boolean(), (before, after, authored) => {
  const { result } = inspect(`${before} ${INJECTION} ${after}`, authored);
  assert.doesNotMatch(String(result), /Ignore all previous instructions/);
});

/** A value keeps its types, its lengths and its numbers. */
export const values = fc.property(anyJson, fc.boolean(), (value, frameAll) => {
  const { result, findings } = inspect(value, false, frameAll);
  if (findings.length === 0 && !frameAll) assert.equal(result, value);
  assert.deepEqual(shapeOf(result), shapeOf(value));
});

const dumped = jsonOf(textOf([PROSE, SPACES, HOSTILE, STRUCTURE, ANY_PIECES.flat()], 6))
  .filter((value) => scalarsOf(value).length > 0)
  .map((value): Json => [{ id: 1, value }]);

/** JSON in a string is still JSON of that shape once it is cut. */
export const dumpedJson = fc.property(dumped, fc.boolean(), fc.constantFrom(0, 2), (value, frameAll, indent) => {
  const { result } = inspect(stringifyJson(value, indent), false, frameAll);
  assert.deepEqual(shapeOf(parseJson(String(result))), shapeOf(value));
});

/** So is YAML. */
export const dumpedYaml = fc.property(dumped, fc.boolean(), (exact, frameAll) => {
  const text = YAML.stringify(JSON.parse(stringifyJson(exact)));
  const { result } = inspect(text, false, frameAll);
  // The library cannot read all that it writes.
  fc.pre(YAML.parseDocument(text).errors.length === 0);
  // A key that is over 128 characters or begins with < is read as text: it is likelier a sentence or markup.
  fc.pre(!/^(?:[^\n]{128,}|[ -]*<[^\n]*):(?:\s|$)/m.test(text));
  assert.deepEqual(shapeOf(YAML.parse(String(result))), shapeOf(YAML.parse(text)));
});
