import type { Glossary } from "../gloss/glossary.ts";

export const dutch: Glossary = {
  code: "nl",
  name: "Dutch",
  letters: "éëïöü",
  markers: "het",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
