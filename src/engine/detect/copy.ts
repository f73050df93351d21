import { rewrite, type View } from "../text/view.ts";

/** A text with its disguises removed, in three spellings. An offset fits them all. */
export interface Copy {
  cased: string;
  lower: string;
  /** What rules read: lower case, with Markdown's emphasis as spaces and `ign0re` as `ignore`. */
  words: string;
}

const SPACED_LETTERS = /\b(?:[a-z] ){3,40}[a-z]\b/gi;
const STAND_INS = /[*_`]|[0134](?<=[a-z].)(?=[a-z])/g;
const LETTERS: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a" };

/** Closes up `w o r d s` that are spelled letter by letter. */
export function joinLetters(view: View): View {
  return rewrite(view, SPACED_LETTERS, (letters) => letters.replaceAll(" ", ""));
}

/** Shortens each run of white space, so that padding cannot push a phrase out of a pattern's reach. */
export function squeeze(view: View): View {
  return rewrite(view, /\s\s+/g, (space) => {
    if (space === "\n\n") return space;
    const first = space.indexOf("\n");
    if (first < 0) return " ";
    return first === space.lastIndexOf("\n") ? "\n" : "\n\n";
  });
}

export function copyOf(cased: string): Copy {
  const lower = cased.toLowerCase();
  const words = lower.search(STAND_INS) < 0 ? lower : lower.replace(STAND_INS, (standIn) => LETTERS[standIn] ?? " ");
  return { cased, lower, words };
}
