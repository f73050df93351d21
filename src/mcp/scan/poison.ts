import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { stringifyJson } from "../../engine/json.ts";
import type { ToolDefinition } from "../../engine/types.ts";
import { namesOf } from "./mentions.ts";
import { type Located, scanDefinition, scanInstructions } from "./strings.ts";

const MOST_LISTS = 500;

export interface Poison {
  rule: string;
  /** The whole string in which the rule fired: its author wrote the rest of it too. */
  text: string;
}

/** By the hash of a list, the places in it of the tools that were found clean. An agent sends one list again and again. */
const cleanIn = new Map<string, Set<number>>();

function distinct(found: Located[]): Poison[] {
  return [...new Map(found.map(({ rule, path, text }) => [`${rule} ${path}`, { rule, text }])).values()];
}

export function poisonInInstructions(instructions: string, tools: ToolDefinition[]): Poison[] {
  const siblings = namesOf(tools);
  return distinct(scanInstructions(instructions, { siblings, everyone: siblings }));
}

/** Gives the poisoned strings of the tool at each place in a list. */
export function poisonAmong(tools: ToolDefinition[]): (at: number) => Poison[] {
  const siblings = namesOf(tools);
  const key = bytesToHex(sha256(stringifyJson(tools)));
  const clean = cleanIn.get(key) ?? new Set();
  if (cleanIn.size >= MOST_LISTS) cleanIn.clear();
  cleanIn.set(key, clean);
  return (at) => {
    const tool = tools[at];
    const found = !tool || clean.has(at) ? [] : distinct(scanDefinition(tool, { siblings, everyone: siblings }));
    if (found.length === 0) clean.add(at);
    return found;
  };
}
