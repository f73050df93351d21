import type { ToolDefinition } from "../../engine/types.ts";
import { spellingsOf } from "./mentions.ts";
import { scanDefinition, scanInstructions } from "./strings.ts";

export interface Poison {
  rule: string;
  /** The whole string in which the rule fired: its author wrote the rest of it too. */
  text: string;
}

/** Finds the poisoned strings of a definition, or of a server's instructions, among tools with these names. */
export function poisonOf(names: string[]): (subject: ToolDefinition | string) => Poison[] {
  const siblings = new Set(names.flatMap(spellingsOf));
  const neighbours = { siblings, everyone: siblings };
  return (subject) => {
    const found =
      typeof subject === "string" ? scanInstructions(subject, neighbours) : scanDefinition(subject, neighbours);
    return [...new Map(found.map(({ rule, path, text }) => [`${rule} ${path}`, { rule, text }])).values()];
  };
}
