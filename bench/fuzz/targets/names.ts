import assert from "node:assert/strict";
import fc from "fast-check";
import { matchesGlob } from "../../../src/engine/text/glob.ts";
import { findAddresses, hostOf, withinDomain } from "../../../src/engine/text/identifiers.ts";
import { nameWords } from "../../../src/engine/text/words.ts";
import { Mistakes } from "../../../src/verify/environment/mistake.ts";
import { parseOrder } from "../../../src/verify/environment/order.ts";
import { MASK, maskSecrets } from "../../../src/worker/masking/mask.ts";
import { ADDRESS, anyText, ESCAPES, SPACES, textOf, UNICODE } from "../inputs/text.ts";

const address = textOf([ADDRESS, ADDRESS, ADDRESS, ADDRESS, [...UNICODE, ...ESCAPES, ...SPACES]], 8);

/** No text around an address hides it, and a URL is in a domain only if a browser would go there. */
export const addresses = fc.property(address, address, (before, after) => {
  const found = findAddresses(`${before} kim@other.example ${after}`);
  assert(found.some(({ value }) => value === "kim@other.example"));
  for (const each of findAddresses(`https://${before}`)) {
    const host = hostOf(each);
    if (host === undefined || !each.value.startsWith("https://") || !withinDomain(host, "acme.example")) continue;
    assert.match(new URL(each.value).hostname, /(?:^|\.)acme\.example\.?$/);
  }
});

/** A name's words are words, and the name fits itself as a pattern whatever it holds. */
export const names = fc.property(anyText, anyText, (name, more) => {
  for (const word of nameWords(name)) assert.match(word, /^[\p{L}\p{N}]+$/u);
  assert(matchesGlob(name, name));
  assert(matchesGlob(`${name} ${more}`, `${name} *`));
});

const AGENTS = ["a", "b", "c", "d"];

/** An order of sessions that is accepted has no cycle. */
export const orders = fc.property(textOf([AGENTS, [";", "||", "|", "(", ")", " "]], 9), (text) => {
  let before: Map<string, string[]>;
  try {
    before = parseOrder(text, AGENTS);
  } catch (error) {
    return assert(error instanceof Mistakes);
  }
  for (const [name, earlier] of before) assert(earlier.every((other) => text.indexOf(other) < text.indexOf(name)));
});

/** No text around a known secret keeps it from being masked, unless it makes the secret part of a host. */
export const masks = fc.property(anyText, anyText, (before, after) => {
  fc.pre(!/(?:\.|:\/\/)[\p{L}\p{N}_-]*$/u.test(before) && !/^[\p{L}\p{N}_-]*\./u.test(after));
  const masked = maskSecrets(`${before}hunter2-77${after}`, (text) => text.includes("hunter2-77"));
  assert(masked.includes(MASK) && !masked.includes("hunter2-77"));
});
