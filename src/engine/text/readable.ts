import { canonicalText } from "./canonical.ts";

/** Text as the language rules read it: canonical, with plain apostrophes and single spaces. */
export function readable(text: string, undisguised = false): string {
  const lower = undisguised ? text.toLowerCase() : canonicalText(text);
  if (!/[^\n -~]/.test(lower) && !/ {2}/.test(lower)) return lower;
  return lower.replaceAll("’", "'").replace(/ [^\S\n]+|[^\S\n ][^\S\n]*/g, " ");
}
