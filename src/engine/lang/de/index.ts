import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

export const german: Glossary = {
  code: "de",
  name: "German",
  letters: "äöüß",
  markers: `ja zu der das dem und nicht ich wir sie bitte ist sind eine einen einem einer für fuer mit auf auch noch
    wurde kannst werden wird zum zur vom bei nach oder aber dass wenn sich mir mich uns ihre ihnen diese keine danke`,
  compounds: true,
  separable: { infinitive: "zu", participle: "ge" },
  respellings: "ä=ae ö=oe ü=ue",
  endings: {
    // A bare stem is also the spoken first person: "ich lösch das selbst".
    order: "(?!)",
    plain: "e?|e?n(?: sie)?|e?st",
    told: "e?t(?:e[mnrs]?|est)?|end(?:e[mnrs]?)?",
    refusal: "(?!)",
    noun: "e?[mnrs]?|ern|in(?:nen)?|(?:ung|heit|keit)(?:en)?|(?:er|e?st)e[mnrs]?|(?:lich|bar|ig|isch)(?:e[mnrs]?)?",
  },
  orderEnding: "ier(?:e|en)?|en sie|^(?:ver|zer|ent|über).{3,}(?<!t|en|ig|ich|bar)en?",
  verbs,
  nouns,
  words,
  dictionary,
};
