import { Secrets } from "../../engine/provenance/secrets.ts";
import { addressKind, siteOf, trimPunctuation } from "../../engine/text/identifiers.ts";
import type { Span } from "../../engine/types.ts";
import { labelledValues } from "./labels.ts";
import { optionValues } from "./options.ts";
import { type Declared, isLiteral } from "./values.ts";
import { vendorKeys } from "./vendors.ts";

export const MASK = "[secret]";

/** A card's number may have spaces in it. */
const WORD = /\b\d{4}(?: \d{3,4}){3}\b|[^\s"',;]+/g;
const TOKEN = /[^?&=/@:|<>()`]+/g;
const HOST = /[\p{L}\p{N}_.-]+/gu;
const LONGEST_HOST = 253;

/** Whether a text holds a secret that is known from elsewhere. */
export type SecretTest = (text: string) => boolean;

const NONE_LEARNT = new Secrets();
/** The test for when no session is at hand: the forms of key and card number that the engine knows. */
export const hasKnownForm: SecretTest = (text) => NONE_LEARNT.foundIn(text.toLowerCase());

/** The secrets that a text gives away by what stands before them. */
export function declaredSecrets(text: string): Declared[] {
  const values = [...labelledValues(text), ...optionValues(text)];
  return values.filter(({ start, end, isPassword }) => isLiteral(text.slice(start, end), isPassword));
}

/** The tokens that hold a known secret, or the whole word where one spans several. */
function knownSecrets(text: string, isKnown: SecretTest): Span[] {
  if (!isKnown(text)) return [];
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    if (!isKnown(word)) return [];
    const tokens = [...word.matchAll(TOKEN)].filter(([token]) => isKnown(token));
    const spans = tokens.map(({ 0: token, index: start }) => ({ start, end: start + token.length }));
    const parts = isKnown(withMasks(word, spans)) ? [{ start: 0, end: word.length }] : spans;
    return parts.map(({ start, end }) => ({ start: index + start, end: index + end }));
  });
}

/** Uncovers each host, but for a subdomain that is a secret. Anybody can have a session learn a host as one. */
function uncoverHosts(text: string, hidden: Uint8Array, isKnown: SecretTest): void {
  for (const { 0: run, index } of text.matchAll(HOST)) {
    if (text[index + run.length] === "@" || !hidden.subarray(index, index + run.length).includes(1)) continue;
    const whole = trimPunctuation(run);
    const host = whole.slice(-LONGEST_HOST).replace(/^\.+/, "");
    const lead = /(?::\/\/|@)$/.exec(text.slice(Math.max(0, index - 3), index))?.[0] ?? "";
    if (lead !== "://" && addressKind(host) !== "url") continue;
    const end = index + whole.length;
    const subdomains = whole.slice(0, whole.length - siteOf(host).length);
    hidden.fill(0, index - lead.length, end);
    for (const { 0: label, index: at } of subdomains.matchAll(/[^.]+/g)) {
      if (isKnown(label) || vendorKeys(label).length > 0) hidden.fill(1, index + at, index + at + label.length);
    }
  }
}

/** Where a text's secrets are, in order. `also` is what its surroundings show to be one. */
export function findSecrets(text: string, isKnown: SecretTest, also: Declared[] = []): Span[] {
  const found: Declared[] = [...also, ...vendorKeys(text), ...declaredSecrets(text), ...knownSecrets(text, isKnown)];
  if (found.length === 0) return [];
  const hidden = new Uint8Array(text.length + 1);
  for (const { start, end } of found) hidden.fill(1, start, end);
  uncoverHosts(text, hidden, isKnown);
  for (const { start, end, isPassword } of found) if (isPassword) hidden.fill(1, start, end);
  const spans: Span[] = [];
  for (let start = hidden.indexOf(1); start >= 0; ) {
    const end = hidden.indexOf(0, start);
    spans.push({ start, end });
    start = hidden.indexOf(1, end);
  }
  return spans;
}

export function withMasks(text: string, secrets: Span[]): string {
  const shown = secrets.map(({ start }, index) => text.slice(secrets[index - 1]?.end ?? 0, start));
  return [...shown, text.slice(secrets.at(-1)?.end ?? 0)].join(MASK);
}

/** A stretch of a text whose secrets were found in all of it, so that a cut cannot part one from its label. */
export function maskedSlice(text: string, secrets: Span[], from: number, to: number): string {
  const within = secrets.filter(({ start, end }) => start < to && end > from);
  const moved = within.map(({ start, end }) => ({ start: Math.max(start, from) - from, end: end - from }));
  return withMasks(text.slice(from, to), moved);
}

export function maskSecrets(text: string, isKnown: SecretTest = hasKnownForm): string {
  return withMasks(text, findSecrets(text, isKnown));
}
