import type { Glossary } from "../gloss/glossary.ts";

export const russian: Glossary = {
  code: "ru",
  name: "Russian",
  letters: "а-яё",
  markers: "что",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
