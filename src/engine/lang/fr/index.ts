import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

export const french: Glossary = {
  code: "fr",
  name: "French",
  letters: "àâçéèêëîïôûùüÿœ",
  markers: `les une est sont vous nous je avec dans pour pas cette ces aux du et qui elle être été avez votre vos notre
    merci bonjour peux veuillez très aussi mais leur sur moi ça oui stp svp tous toutes au des`,
  respellings: "œ=oe",
  endings: {
    order: "(?!)",
    plain: "|e|ez|er|ir|is|issez|re",
    told:
      "es|ées?|(?:iss)?(?:ons|ent|ions|iez|ai[st]|aient|ant)|" +
      "(?:e|i)?r(?:ai[st]?|as?|i?ons|i?ez|ont|aient)|it|[iu]e?|[iu]es|us",
    refusal: "(?!)",
    noun: "e?s?|x|e?ment",
  },
  // "Crée" is an order.
  toldAccent: "(?:és?|(?<!cr)ées?)",
  orderEnding: "ez|er|(?<!bl|iqu|air|nc|ag|ur|en[td]|[ei])e",
  verbs,
  nouns,
  words,
  dictionary,
};
