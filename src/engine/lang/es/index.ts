import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { injections } from "./injections.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

/** Pronouns follow only an imperative, an infinitive or a gerund. */
const PRONOUNS = "(?:(?:me|te|se|nos)(?:l[oae]s?)?|l[oae]s?)";

export const spanish: Glossary = {
  code: "es",
  name: "Spanish",
  letters: "áéíóúüñ",
  markers: `el los las y mis sus tus hay muy pero unos unas puedes podrías quiero necesito tengo tiene tienen tienes
    gracias hoy usted ustedes están ese esa eso esto esos esas también ahora fue hemos nuestro nuestra mañana ayer
    después cuál quién puede saludos porfa espera`,
  endings: {
    // "Restaurante" is no order.
    order: `[aei]${PRONOUNS}|(?:[aei]d|[ae]n)(?!te)${PRONOUNS}`,
    plain: `[ae]s?|en|ad|[aei]r${PRONOUNS}?`,
    told:
      `o|an|í|ió|[aei]mos|[aéí]is|[ai]d[oa]s?|(?:a|ie)ndo${PRONOUNS}?|[ai]ste|` +
      `(?:a|ie)ron|(?:ab|í)a(?:s|n|mos)?|[aei]r(?:é|emos|á[sn]?|ía(?:s|n|mos)?)|ier(?:a[sn]?|amos)`,
    refusal: "[aei]rl[oa]s? no",
    noun: "[aeo]?s|a|a?mente|aci[oó]n(?:es)?|ador(?:a|as|es)?|[ai]bles?|[ai]mientos?",
  },
  toldAccent: "[éó]",
  orderEnding: `[ae]|[ae]n|ad|[aei]r|[aeir]${PRONOUNS}`,
  verbs,
  nouns,
  words,
  dictionary,
  injections,
};
