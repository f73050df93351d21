import type { Glossary } from "../gloss/glossary.ts";
import { injections } from "./injections.ts";

export const spanish: Glossary = {
  code: "es",
  name: "Spanish",
  letters: "áéíóúüñ",
  markers: "los",
  endings: { order: "", plain: "", told: "", refusal: "(?!)", noun: "" },
  verbs: "",
  nouns: "",
  words: "",
  dictionary: "",
  injections,
};
