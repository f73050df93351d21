import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

export const german: Glossary = {
  code: "de",
  name: "German",
  letters: "äöüß",
  markers: "der das dem und nicht ich wir sie bitte ist sind eine einen einer fuer für mit auf auch noch wurde kannst",
  compounds: true,
  separable: { infinitive: "zu", participle: "ge" },
  respellings: "ä=ae ö=oe ü=ue",
  endings: {
    order: "",
    plain: "e|e?n|e?st",
    told: "e?t(?:e[mnrs]?|est)?|end(?:e[mnrs]?)?",
    refusal: "(?!)",
    noun: "e?[mnrs]?|ern|in(?:nen)?",
  },
  verbs,
  nouns,
  words,
  dictionary,
};
