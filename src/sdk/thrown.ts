/** Under these names an HTTP client's error holds what was sent, credentials included. */
const SENT = /^(?:config|options|req|request)$/;
const DEEPEST = 8;

const isData = (value: object): boolean =>
  value instanceof Error || Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));

function addTexts(value: unknown, texts: Set<string>, seen: Set<object>, depth: number): void {
  if (typeof value === "string") texts.add(value);
  else if (value instanceof Uint8Array) texts.add(new TextDecoder().decode(value));
  if (typeof value !== "object" || value === null || !isData(value) || seen.has(value) || depth > DEEPEST) return;
  seen.add(value);
  const hidden =
    value instanceof Error ? [value.name, value.message, value.cause, (value as AggregateError).errors] : [];
  const members = Object.entries(value).flatMap(([key, member]) => (SENT.test(key) ? [] : [member]));
  for (const each of [...hidden, ...members]) addTexts(each, texts, seen, depth + 1);
}

/** What an error says beside its message, any of which an application may show its model. */
export function detailsOf(error: Error): string {
  const texts = new Set<string>();
  addTexts(error, texts, new Set(), 0);
  return [...texts].filter((text) => text !== error.message && !/^\w*Error$/.test(text)).join("\n\n");
}
