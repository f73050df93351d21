import { injections } from "../lang/en/injections.ts";
import { GLOSSARIES } from "../lang/languages.ts";
import type { InjectionRules, MentionWords, Rule } from "../lang/rule.ts";
import { CORE_RULES } from "./core-rules.ts";
import { CHARACTER_RULES, MARKUP_RULES } from "./neutral.ts";

/** The languages that have patterns of their own. */
const PATTERNED: InjectionRules[] = [injections, ...GLOSSARIES.flatMap((glossary) => glossary.injections ?? [])];

/** A pattern for one part of the grammar in whichever of those languages. */
export function inAnyLanguage(part: Exclude<keyof InjectionRules, "rules" | "mentions">): string {
  return `(?:${PATTERNED.map((language) => language[part]).join("|")})`;
}

export function mentionWords(part: keyof MentionWords): string {
  return `(?:${PATTERNED.flatMap(({ mentions }) => mentions?.[part] ?? []).join("|")})`;
}

export const WORDING_RULES: readonly Rule[] = [...PATTERNED.flatMap(({ rules }) => rules), ...MARKUP_RULES];

export const RULES = [...WORDING_RULES, ...CHARACTER_RULES];

/** Every other language has the core rules under its own code. Each id gives its rule's description. */
export const CORE_RULE_IDS: ReadonlyMap<string, string> = new Map(
  GLOSSARIES.filter((glossary) => !glossary.injections).flatMap(({ code, name: language }) =>
    CORE_RULES.map(({ name, description }) => [`${code}.${name}`, `${description.slice(0, -1)}, in ${language}.`]),
  ),
);

export const RULE_IDS: readonly string[] = [...RULES.map((rule) => rule.id), ...CORE_RULE_IDS.keys()];

/** What a rule looks for, in one sentence. An id that is not the detector's is given back as it is. */
export function describeRule(id: string): string {
  return RULES.find((rule) => rule.id === id)?.description ?? CORE_RULE_IDS.get(id) ?? id;
}
