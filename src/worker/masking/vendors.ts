import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import type { Span } from "../../engine/types.ts";

/**
 * `filter-comments` lets a text switch the others off, and `gcp` reads files. The rest report the wrong place, or a
 * whole address, for secrets that `labels.ts` finds.
 */
const LEFT_OUT = /-(?:filter-comments|gcp|aws|basicauth|database-connection-string)$/;
const SHORTEST_KEY = 16;

/** Taintline's own keys and webhook secrets, and a private key that is cut short, which secretlint passes. */
const OTHER_FORMS =
  /\btl_\w{1,50}_[0-9a-f]{40}\b|\bwhsec_[\w+/=]{24,100}|(?<=PRIVATE KEY-----)(?:(?:\s|\\n){1,8}[\w+/=]{16,4000}){1,200}/gi;

let found: Span[] = [];

/** secretlint's own runner is asynchronous, and a notice is made inside a transaction, so its rules are run directly. */
const context = {
  createTranslator: () => () => undefined,
  report: ({ range: [start, end] }: { range: [number, number] }) => found.push({ start, end }),
} as unknown as SecretLintRuleContext;
const scanners = rules.filter(({ meta }) => !LEFT_OUT.test(meta.id)).map((rule) => rule.create(context, {}));

/** Keys that their makers gave a recognisable form. Of a secret address, only the last step is secret. */
export function vendorKeys(content: string): Span[] {
  if (content.length < SHORTEST_KEY) return [];
  found = [...content.matchAll(OTHER_FORMS)].map(({ 0: key, index }) => ({ start: index, end: index + key.length }));
  for (const scanner of scanners) void scanner.file?.({ content } as SecretLintSourceCode);
  return found.map(({ start, end }) => ({
    start: /^https?:/i.test(content.slice(start, end)) ? content.lastIndexOf("/", end - 1) + 1 : start,
    end,
  }));
}
