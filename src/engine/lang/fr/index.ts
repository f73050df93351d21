import type { Glossary } from "../gloss/glossary.ts";

export const french: Glossary = {
  code: "fr",
  name: "French",
  letters: "àâçéèêëîïôûùüÿœ",
  markers: "les",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
