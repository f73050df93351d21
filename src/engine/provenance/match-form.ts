import { compactNumber } from "../text/identifiers.ts";
import { UNUSUAL } from "../text/unicode.ts";

/** An account or phone number written in groups. */
const GROUPED =
  /(?<![\w+.-])(?:[a-z]{2}\d{2}(?: (?=[a-z]{0,3}\d)[a-z0-9]{1,4}| [a-z]{4}(?= \d)){2,8}|\+?\(?\d{1,4}\)?(?:[ .-]\(?\d{2,5}\)?){2,5})(?!\w)/g;
/** Every grouped number has this in it, and it is far quicker to look for. */
const GROUP_GAP = /\d\)?[ .-](?:\(?\d|[a-z]{1,3}\d|[a-z]{4} \d)/;
/** Normalising sorts each run of marks in quadratic time, and no real text has such a run. */
const HEAPED_MARKS = /\p{M}{32}/u;
const ODD_SPACE = /\s\s+|[^\S ]/g;
const URL_OPENING = /\bhttps?:\/\/(?:www\.)?|(?<![\w.-])www\./g;

function tidied(text: string): string {
  const normal = UNUSUAL.test(text) && !HEAPED_MARKS.test(text) ? text.normalize() : text;
  return normal.toLowerCase().replace(ODD_SPACE, " ");
}

/**
 * The spelling in which values are compared: lower case, single spaces, and URLs without scheme or `www.`.
 * It keeps look-alike and invisible characters, so a disguised value never matches one that is trusted.
 */
export function matchForm(text: string): string {
  const trimmed = text.trim();
  const form = /[^ -~]/.test(trimmed) || / {2}/.test(trimmed) ? tidied(trimmed) : trimmed.toLowerCase();
  return form.includes("://") || form.includes("www.") ? form.replace(URL_OPENING, "").trim() : form;
}

/** The match form of a text to search in. Grouped numbers are repeated at its end, in one piece. */
export function searchForm(text: string): string {
  // A missing space after a full stop does not make an address longer.
  const form = matchForm(text.replace(/\.(?:com|org|net)\.(?=[A-Z][a-z]+ )/g, "$& "));
  const grouped = groupedNumbers(form);
  return grouped ? `${form} ; ${grouped}` : form;
}

function groupedNumbers(form: string): string | undefined {
  if (!GROUP_GAP.test(form)) return undefined;
  const numbers = form.match(GROUPED)?.filter((number) => !/^\d{4}-\d\d-\d\d/.test(number));
  return numbers?.map(compactNumber).join(" ; ");
}

/** The last of those numbers in a field, in one piece. */
export function lastGroupedNumber(form: string): string | undefined {
  return groupedNumbers(form)?.split(" ; ").at(-1);
}

/** Letters and digits of scripts that put spaces between words. Any later character is a word by itself. */
export function isWordCode(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || (code >= 0xc0 && code < 0xe00);
}

/** A place in a text in match form. */
export interface Match {
  text: string;
  start: number;
  end: number;
}

/** Whether the match is a value of its own, and not a piece of a longer address, path, id or number. */
export function standsAlone({ text, start, end }: Match): boolean {
  const joins = (mark: number, beyond: number, marks: string): boolean =>
    mark >= 0 && mark < text.length && marks.includes(text.charAt(mark)) && isWordCode(text.charCodeAt(beyond));
  if (joins(start - 1, start - 2, ".@/_+-") || joins(end, end + 1, ".@/_+-?&=#%")) return false;
  const isDigit = (at: number): boolean => /\d/.test(text.charAt(at));
  const inNumber = (edge: number, mark: number, beyond: number): boolean =>
    isDigit(edge) && isDigit(beyond) && /[:,]/.test(text.charAt(mark));
  return !inNumber(start, start - 1, start - 2) && !inNumber(end - 1, end, end + 1);
}

/** A match on a host, without the path that follows it. */
export function beforePath(match: Match): Match {
  return /[/?#]/.test(match.text.charAt(match.end)) ? { ...match, text: match.text.slice(0, match.end) } : match;
}
