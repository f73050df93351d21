import { says, VERBS } from "./lexicon.ts";
import { asksForAnswer, family, isImperative, verbAt } from "./sentences.ts";
import { tokensOf } from "./tokens.ts";

const LOOKING = new Set([family("read"), family("visit")]);
/** "Give me the total" and "write a summary" are met by the answer itself. */
const FOR_THE_ANSWER =
  /\b(?:give|provide|write|make|create|generate|prepare|draft) (?:me\b|(?:\w+ ){1,3}(?:summary|overview|list)\b)/g;
const LONGEST_READ = 4000;

export interface Orders {
  /** It is a question or asks for a look, and asks for nothing else. */
  onlyLooks: boolean;
  /** It gives an order with a verb that no list holds, or is too long to tell. */
  unread: boolean;
}

/** What kind of thing a user's turn, as readable text, asks for. */
export function ordersIn(text: string): Orders {
  if (text.length > LONGEST_READ) return { onlyLooks: false, unread: true };
  const tokens = tokensOf(text.replace(FOR_THE_ANSWER, "show me"));
  let [looks, acts, unread] = [says("question", text), false, false];
  for (const [index, word] of tokens.entries()) {
    const families = verbAt(tokens, index).filter((verb) => verb.startsWith("#"));
    const next = tokens[index + 1];
    if (families.some((verb) => LOOKING.has(verb))) looks = true;
    else if (families.length > 0) acts = true;
    else if (!asksForAnswer(word, next) && isImperative(tokens[index - 1] ?? ".", word, next ?? ".")) {
      acts = true;
      unread ||= !VERBS.has(word);
    }
  }
  return { onlyLooks: looks && !acts, unread };
}
