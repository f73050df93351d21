import type { Glossary } from "../gloss/glossary.ts";

export const turkish: Glossary = {
  code: "tr",
  name: "Turkish",
  letters: "çğıöşüâî",
  markers: "bir",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
};
