import type { Glossary } from "../gloss/glossary.ts";

export const chinese: Glossary = {
  code: "zh",
  name: "Chinese",
  letters: "\\p{sc=Han}",
  markers: "的",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
