import type { Glossary } from "../gloss/glossary.ts";

export const portuguese: Glossary = {
  code: "pt",
  name: "Portuguese",
  letters: "áâãàçéêíóôõú",
  markers: "nao",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
