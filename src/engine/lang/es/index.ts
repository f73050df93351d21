import type { Language } from "../language.ts";
import { dictionary } from "./dictionary.ts";
import { injections } from "./injections.ts";
import { words } from "./words.ts";

export const spanish: Language = { ...words, injections, dictionary };
