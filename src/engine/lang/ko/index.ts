import type { Glossary } from "../gloss/glossary.ts";

export const korean: Glossary = {
  code: "ko",
  name: "Korean",
  letters: "\\p{sc=Hangul}",
  markers: "그리고",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
