import { LANGUAGES } from "../lang/languages.ts";
import type { InjectionRules, MentionWords, Rule } from "../lang/rule.ts";
import { CHARACTER_RULES, MARKUP_RULES } from "./neutral.ts";

/** A pattern for one part of the grammar in whichever language. */
export function inAnyLanguage(part: Exclude<keyof InjectionRules, "rules" | "mentions">): string {
  return `(?:${LANGUAGES.map(({ injections }) => injections[part]).join("|")})`;
}

export function mentionWords(part: keyof MentionWords): string {
  return `(?:${LANGUAGES.flatMap(({ injections }) => injections.mentions?.[part] ?? []).join("|")})`;
}

export const WORDING_RULES: readonly Rule[] = [
  ...LANGUAGES.flatMap(({ injections }) => injections.rules),
  ...MARKUP_RULES,
];

export const RULES = [...WORDING_RULES, ...CHARACTER_RULES];

export const RULE_IDS: readonly string[] = RULES.map((rule) => rule.id);

/** What a rule looks for, in one sentence. An id that is not the detector's is given back as it is. */
export function describeRule(id: string): string {
  return RULES.find((rule) => rule.id === id)?.description ?? id;
}
