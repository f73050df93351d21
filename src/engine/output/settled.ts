import { unescapeMarkdown } from "./address.ts";
import { layoutOf } from "./layout.ts";
import { mask } from "./reference.ts";

// What the rest of an answer can still change about its beginning, so that a stream knows what it may release.

const MARKUP = /[[\]]|<(?:[^\d=]|$)|\/\/|www\.|mailto:|xmpp:/i;
/** A reference to a definition, a definition, or HTML that a blank line does not end. */
const FAR_REACHING = /!\[(?![^[\]`<\\\r\n]*\]\()|\][[:]|<(?:pre|script|style|textarea|[!?])/i;

const ASCII_RUN = /[!-~]+/g;

function mayBeRemoved(run: string, next: string): boolean {
  if (run === "<" && next === " ") return false;
  // An escaped address is removed from the first run of its word that holds an escape.
  if (/[&\\]/.test(run) && (!/[ \t\r\n]/.test(next) || MARKUP.test(unescapeMarkdown(run)))) return true;
  return MARKUP.test(run);
}

/** Where the first word begins that the filter might remove. No edit starts before it, whatever follows. */
export function plainLength(text: string): number {
  for (const { 0: run, index } of text.matchAll(ASCII_RUN)) {
    if (mayBeRemoved(run, text.charAt(index + run.length))) return index;
  }
  return text.length;
}

/** Whether later paragraphs can change how this text is filtered, or it can change how they are. */
export function reachesOn(text: string): boolean {
  return FAR_REACHING.test(text) && FAR_REACHING.test(mask(text, layoutOf(text).code, " "));
}
