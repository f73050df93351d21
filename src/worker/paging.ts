export interface Page<Row> {
  rows: Row[];
  next: string | null;
}

/** `found` is read with a limit of one more than the page's, to tell whether another page follows. */
export function pageOf<Row>(found: Row[], limit: number, cursorOf: (last: Row) => string | number): Page<Row> {
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { rows: found.slice(0, limit), next: last === undefined ? null : String(cursorOf(last)) };
}
