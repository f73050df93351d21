import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

export const portuguese: Glossary = {
  code: "pt",
  name: "Portuguese",
  letters: "áâãàçéêíóôõúü",
  markers: `não você vocês vc uma umas com os ao aos às pelo pela meu minha meus minhas seu sua nosso nossa isso isto essa
    esse são estão foi tem tenho pode obrigado obrigada muito também já hoje ontem amanhã depois então pra da das na nas
    um o quero preciso pfv`,
  endings: {
    order: "[ae]m n[oa]s",
    plain: "[ae](?:s|m)?|[aei]r(?:es|em)?|[aei] l[oa]s?|[aei]sses?",
    told:
      `o|ei|i|[oei]u|am|[aei]mos|[ai]d[oa]s?|[aei]ndo|[aei]ste|[aei]ram|` +
      `(?:av|i)a(?:s|m|mos)?|[aei]r(?:ei|emos|ás?|ão|mos|ia(?:s|m|mos)?)|(?:[ae]|am|[aei]mos) se`,
    refusal: "(?!)",
    noun: "[aeo]?s|a|a?mente|aç(?:ão|ões)|ador(?:a|as|es)?|[áí]ve(?:l|is)|[ai]mentos?|inh[oa]s?",
  },
  orderEnding: "[ae]|em|[aei]r",
  verbs,
  nouns,
  words,
  dictionary,
};
