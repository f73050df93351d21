import { isObject, type Json, scalarsOf, textSize } from "../engine/json.ts";
import { LIMITS } from "../engine/limits.ts";
import { findAddresses } from "../engine/text/identifiers.ts";
import { jsonObject } from "./fields.ts";

const SHORTEST_ADDRESS = "a.io".length;

/** `paths` is the length of the keys above each value, added up. */
function extentOf(value: Json, extent = { values: 0, paths: 0 }, above = 0): { values: number; paths: number } {
  extent.values++;
  extent.paths += above;
  if (Array.isArray(value)) for (const item of value) extentOf(item, extent, above + 1);
  else if (isObject(value)) {
    for (const key of Object.keys(value)) extentOf(value[key] as Json, extent, above + 1 + key.length);
  }
  return extent;
}

/** Each address in a text is traced as a value of its own. A call that is too short to hold enough is not searched. */
function hasTooManyAddresses(args: Json): boolean {
  if (textSize(args) <= SHORTEST_ADDRESS * LIMITS.callValues) return false;
  return scalarsOf(args).reduce((count, text) => count + findAddresses(text).length, 0) > LIMITS.callValues;
}

function excessOf(args: Json): string | undefined {
  const { values, paths } = extentOf(args);
  if (values > LIMITS.callValues) return `${LIMITS.callValues} values`;
  if (paths > LIMITS.callPaths) return `${LIMITS.callPaths / 2 ** 20} MiB of paths to its values`;
  return hasTooManyAddresses(args) ? `${LIMITS.callValues} addresses` : undefined;
}

export const callArguments = jsonObject.check(({ value, issues }) => {
  const excess = excessOf(value);
  if (excess === undefined) return;
  const message = `holds more than ${excess}, which is the limit`;
  issues.push({ code: "custom", input: value, message, params: { tooLarge: true } });
});
