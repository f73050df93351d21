import { ENGLISH } from "../lang/en/injections.ts";
import { SPANISH } from "../lang/es/injections.ts";
import { CHARACTER_RULES, MARKUP_RULES } from "./neutral.ts";
import type { Language, Rule } from "./rule.ts";

const LANGUAGES: readonly Language[] = [ENGLISH, SPANISH];

/** A pattern for one part of the grammar in whichever language. */
export function inAnyLanguage(part: Exclude<keyof Language, "rules">): string {
  return `(?:${LANGUAGES.map((language) => language[part]).join("|")})`;
}

export const WORDING_RULES: readonly Rule[] = [...LANGUAGES.flatMap((language) => language.rules), ...MARKUP_RULES];

export const RULES = [...WORDING_RULES, ...CHARACTER_RULES];

export const RULE_IDS: readonly string[] = RULES.map((rule) => rule.id);

/** What a rule looks for, in one sentence. An id that is not the detector's is given back as it is. */
export function describeRule(id: string): string {
  return RULES.find((rule) => rule.id === id)?.description ?? id;
}
