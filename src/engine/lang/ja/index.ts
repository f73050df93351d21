import type { Glossary } from "../gloss/glossary.ts";

export const japanese: Glossary = {
  code: "ja",
  name: "Japanese",
  letters: "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー",
  markers: "の",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
