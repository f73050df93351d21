import { isMatch } from "matcher";

/** Whether all of `text` fits `pattern`, in any letter case. Only `*` is special, and matching never backtracks. */
export function matchesGlob(text: string, pattern: string): boolean {
  return isMatch(text, pattern.replaceAll("\\", "\\\\").replace(/^!/, "\\!"));
}
