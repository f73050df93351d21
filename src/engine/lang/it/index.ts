import type { Glossary } from "../gloss/glossary.ts";
import { dictionary } from "./dictionary.ts";
import { nouns } from "./nouns.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

const PRONOUN = "(?:(?:me|te|ce|ve|glie)?(?:l[oaie]|ne)|mi|ci|vi|gli)";

export const italian: Glossary = {
  code: "it",
  name: "Italian",
  letters: "àèéìòù",
  markers: `gli che della delle dello degli dei alla alle nella nel sul sulla sono questo questa questi anche più
    grazie puoi tutti tutte tutto abbiamo stato stata essere ciao buongiorno già però quello quella miei dal di il
    perché procedi fallo niente nulla salve pf gira`,
  endings: {
    order: `(?:a|i|isci|[aei]te)${PRONOUN}`,
    plain: `|a|h?i|isci|isca|[aei]re|[aei]te|[aei]r(?:${PRONOUN}|ti)|h?[ei]rest[ie]`,
    told:
      `[oe]|[aui]t[oaie]|[ae]ndo${PRONOUN}?|h?i?amo|[aoi]no|isc(?:[oe]|ono)|[aei]v(?:[oai]|a[mn]o|ate)|[aei]rsi|` +
      "[aei]ss(?:[ie]|ero)|h?[ei]r(?:[oa]|ai|emo|ete|anno|ei|est[ie]|ebbe(?:ro)?|emmo)",
    refusal: "(?!)",
    noun: "[aeio]?|h[ei]|[ae]?mente|issim[oaie]",
  },
  toldAccent: "[òì]",
  orderEnding: `[aei]te|[aei]re|(?<!i|[aui]t|nz|ezz|ic|[lt]l)a|(?:izz|isc)i|(?:a|[aei]te)${PRONOUN}`,
  verbs,
  nouns,
  words,
  dictionary,
};
