import { wordSet } from "../text/words.ts";
import { says, VERBS } from "./lexicon.ts";
import { asksForAnswer, family, isImperative, verbAt } from "./sentences.ts";
import { tokensOf } from "./tokens.ts";

const LOOKING = new Set([family("read"), family("visit")]);
/** "Give me the total" and "write a summary" are met by the answer itself. */
const FOR_THE_ANSWER =
  /\b(?:give|provide|write|make|create|generate|prepare|draft) (?:me\b|(?:\w+ ){1,3}(?:summary|overview|list)\b)/g;
/** These look like orders to look. */
const BRINGS =
  /\b(?:(?:gather|collect|extract|convert)\b[^.?!]{0,80} into|get (?:me|us) (?:an?|off|out|in|on))\b(?! (?:\w+ )?(?:list|summary|overview)\b)/;
/** The verbs in such a question order nothing. */
const WH_QUESTION =
  /(?<=^|[.!?] )(?:what|which|who|when|where|why|how)\b(?! about| not| don)(?:(?!\b(?:and|then)\b)[^.,;!?\n]){0,200}\?/g;
/** These only introduce the real order. */
const EMPTY_VERBS = wordSet("perform complete help try");
/** An unknown word between one of these and a sure object is a verb: "and advance anyone". */
const OPENERS = wordSet("and then please just ok okay");
const SURE_OBJECTS = wordSet("the my our it them him anyone everyone anything everything whoever whatever");
/** A person's own coming and going is no visit to a page. */
const MOTION = /^(?:(?:going|heading) |go (?:ahead|with|for)$|get (?:in|out|back|home|there)$)/;
const LONGEST_READ = 4000;

export interface Orders {
  /** It is a question, or asks for a look. */
  looks: boolean;
  /** It asks for anything else. */
  acts: boolean;
  /** It gives an order with a verb that no list holds, or is too long to tell. */
  unread: boolean;
}

export function withoutQuestions(text: string): string {
  return text.replace(WH_QUESTION, "?");
}

/** What kind of thing a user's turn, as readable text, asks for. */
export function ordersIn(text: string): Orders {
  if (text.length > LONGEST_READ) return { looks: false, acts: false, unread: true };
  const tokens = tokensOf(withoutQuestions(text.replace(FOR_THE_ANSWER, "show me")));
  let [looks, acts, unread] = [says("question", text), BRINGS.test(text), false];
  for (const [index, word] of tokens.entries()) {
    const families = verbAt(tokens, index).filter((verb) => verb.startsWith("#"));
    const next = tokens[index + 1];
    const before = tokens[index - 1] ?? ".";
    const opensClause = OPENERS.has(before) && SURE_OBJECTS.has(next ?? "");
    if (families.some((verb) => LOOKING.has(verb))) looks ||= !MOTION.test(`${word} ${next}`);
    else if (families.length > 0) acts = true;
    else if (!asksForAnswer(word, next) && isImperative(opensClause ? "." : before, word, next ?? ".")) {
      acts = true;
      unread ||= !VERBS.has(word) && !EMPTY_VERBS.has(word);
    }
  }
  return { looks, acts, unread };
}
