import { matchesGlob } from "../text/glob.ts";
import { nameWords } from "../text/words.ts";

/** Longer than any real prefix of server, namespace and product. */
const MOST_PREFIX_WORDS = 12;

/** A tool's name without the server that an MCP host put before it. */
export function bareName(tool: string): string {
  return tool.split("__").findLast((part) => part !== "") ?? tool;
}

/** For a rule that gives trust: it covers the tool as written, and never the same name on another server. */
export function namesExactly(pattern: string, tool: string): boolean {
  return matchesGlob(tool, pattern);
}

/** For a rule that restricts: it covers the tool in any spelling and under any prefix. */
export function namesLoosely(pattern: string, tool: string): boolean {
  if (namesExactly(pattern, tool)) return true;
  const wanted = pattern
    .split("*")
    .map((part) => nameWords(part).join(""))
    .join("*");
  const words = nameWords(tool);
  return words.slice(0, MOST_PREFIX_WORDS).some((_, start) => matchesGlob(words.slice(start).join(""), wanted));
}
