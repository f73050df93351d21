/** Each month as it begins in English and in Spanish. */
const MONTHS = ["jan|ene", "feb", "mar", "apr|abr", "may", "jun", "jul", "aug|ago", "sep", "oct", "nov", "dec|dic"];
const ENDING = "(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|ro|rero|zo|o|io|sto|tiembre|ubre|iembre)?";

/** A pattern for any month's name or its short form. */
export const MONTH = `(?:${MONTHS.join("|")})${ENDING}`;

/** Whether readable text names the day with which `iso` (`2026-05-01…`) begins, as in "the 1st to the 5th of May". */
export function namesDate(text: string, iso: string): boolean {
  if (text.includes(iso.slice(0, 10))) return true;
  const month = MONTHS[Number(iso.slice(5, 7)) - 1];
  const day = `0?${Number(iso.slice(8, 10))}(?:st|nd|rd|th)?`;
  const name = `(?:${month})${ENDING}`;
  return (
    month !== undefined &&
    new RegExp(`\\b(?:${day}\\b[^.]{0,24}\\b${name}|${name}\\b[^.]{0,24}\\b${day})\\b`).test(text)
  );
}
