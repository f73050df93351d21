import { english } from "./en/index.ts";
import { spanish } from "./es/index.ts";
import type { Language } from "./language.ts";

/** Every language that the guard reads. Text in any other is unreadable. */
export const LANGUAGES: readonly Language[] = [english, spanish];
