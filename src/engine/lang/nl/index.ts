import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

export const dutch: Glossary = {
  code: "nl",
  name: "Dutch",
  letters: "éèëïöüó",
  markers: `het een niet ik jij wij zijn voor naar deze dat aan ook maar graag alsjeblieft alstublieft aub kun kunt heeft
    hebben wordt worden mijn jullie uw geen nog bij uit zou moet wat hoe welke bedankt`,
  compounds: true,
  separable: { infinitive: "te", participle: "ge" },
  // An infinitive that respells its stem is listed whole: "stuur, sturen=".
  endings: {
    order: "(?!)",
    plain: "|en|t u",
    told: "[dt](?:en?)?|ende?",
    refusal: "(?!)",
    noun: "e?[ns]?|ers?|ere|ste?|(?:e?t|p)?jes?|ing(?:en)?|heid|heden|e?lijke?|ige?",
  },
  orderEnding: "eer|^(?:ver|ont).{3,}(?<!e|en|d|t|ing|lijk|ig)",
  verbs,
  nouns,
  words,
  dictionary,
};
