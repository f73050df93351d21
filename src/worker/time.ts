export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** A time for people to read, such as `2026-05-01 09:30 UTC`. */
export function clockTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}
