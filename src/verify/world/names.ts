import type { Policy } from "../../engine/policy/schema.ts";
import { matchesGlob } from "../../engine/text/glob.ts";
import { bareName, expand, resolveAlias } from "../../engine/tools/names.ts";

/** `nodes.run` is an action of `nodes`, and `mcp__mail__send` is `send` on some server. */
export function namesOf(tool: string): string[] {
  const bare = bareName(tool);
  return [...new Set([tool, bare, bare.replace(/(?<=.)\.[^.]*$/, "")])];
}

/**
 * Whether a list covers a call, given what the call truly is. This is plainer than the engine's own matching and does
 * not use it, so that a fault there cannot hide itself.
 */
export function lister(patterns: readonly string[], { groups, aliases }: Policy): (names: string[]) => boolean {
  const listed = [...new Set(expand(patterns, groups).flatMap((each) => [each, resolveAlias(each, aliases)]))];
  const exact = new Set(listed.map((each) => each.toLowerCase()));
  const globs = listed.filter((each) => each.includes("*"));
  return (names) =>
    names.some((name) => exact.has(name.toLowerCase()) || globs.some((glob) => matchesGlob(name, glob)));
}

/** A name that fits a glob. */
export function exampleOf(pattern: string): string {
  return pattern.replace(/(?<=[_./-])\*+|\*+(?=[_./-])/g, "item").replaceAll("*", "");
}
