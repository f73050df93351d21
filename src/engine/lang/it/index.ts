import type { Glossary } from "../gloss/glossary.ts";

export const italian: Glossary = {
  code: "it",
  name: "Italian",
  letters: "àèéìòù",
  markers: "gli",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
