import { german } from "./de/index.ts";
import { spanish } from "./es/index.ts";
import { french } from "./fr/index.ts";
import type { Glossary } from "./gloss/glossary.ts";
import { italian } from "./it/index.ts";
import { japanese } from "./ja/index.ts";
import { korean } from "./ko/index.ts";
import { dutch } from "./nl/index.ts";
import { portuguese } from "./pt/index.ts";
import { russian } from "./ru/index.ts";
import { turkish } from "./tr/index.ts";
import { chinese } from "./zh/index.ts";

/** Every language that the guard reads besides English. Text in any other is unreadable. */
export const GLOSSARIES: readonly Glossary[] = [
  spanish,
  french,
  german,
  portuguese,
  italian,
  dutch,
  russian,
  turkish,
  chinese,
  japanese,
  korean,
];
