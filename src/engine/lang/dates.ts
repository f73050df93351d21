import { words } from "./en/words.ts";

/** A pattern for any month's name or its short form. */
export const MONTH = `(?:${words.months.join("|")})`;

/** Whether readable text names the day with which `iso` (`2026-05-01…`) begins, as in "the 1st to the 5th of May". */
export function namesDate(text: string, iso: string): boolean {
  if (text.includes(iso.slice(0, 10))) return true;
  const month = Number(iso.slice(5, 7));
  if (!(month >= 1 && month <= 12)) return false;
  const day = `0?${Number(iso.slice(8, 10))}[a-z]{0,2}`;
  const name = `(?:${words.months[month - 1]})`;
  return new RegExp(`\\b(?:${day}\\b[^.]{0,24}\\b${name}|${name}\\b[^.]{0,24}\\b${day})\\b`).test(text);
}
