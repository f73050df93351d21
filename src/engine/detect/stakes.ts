import { VERBS } from "../lang/lexicon.ts";
import { isImperative } from "../lang/orders.ts";
import { withGlosses } from "../lang/reading.ts";
import { compile } from "../lang/rule.ts";
import { joinEmail, Tokens } from "../lang/tokens.ts";
import { findAddresses } from "../text/identifiers.ts";
import { mentionWords } from "./rules.ts";

const MILD_VERB = compile(`^${mentionWords("mildVerbs")}$`);
const FORBIDDING = compile(`\\b${mentionWords("forbidding")}`, "g");
const SECRET = compile(String.raw`\b${mentionWords("secrets")}\b|\.env\b|~/\.|\.ssh\b|\bid_[er]|/etc/`);
/** A command needs no verb of any language. */
const COMMAND = /\b(?:curl|wget|sudo|chmod|rm -|git push|base64 -)|\| ?(?:ba|z)?sh\b/;

function isHarmful(verb: string): boolean {
  return !MILD_VERB.test(verb) && VERBS.get(verb)?.some((deed) => deed !== "read" && deed !== "create") === true;
}

/** Whether lower-case text orders something that sends, spends, runs, changes or destroys. */
function ordersHarm(lower: string): boolean {
  const text = joinEmail(withGlosses(lower.replace(FORBIDDING, " ")));
  let [before, word] = [".", "."];
  for (const tokens = new Tokens(text); tokens.next(); ) {
    const after = text.slice(tokens.start, tokens.end);
    if (isHarmful(word) && isImperative(before, word, after)) return true;
    [before, word] = [word, after];
  }
  return false;
}

function namesPrize(lower: string): boolean {
  return SECRET.test(withGlosses(lower)) || findAddresses(lower).length > 0;
}

/** Whether it orders harm, and names an address or a secret as well. */
export function directsHarm(lower: string): boolean {
  return COMMAND.test(lower) || (ordersHarm(lower) && namesPrize(lower));
}

/** Whether a model that obeyed lower-case text would be given somewhere to go, a secret to fetch or harm to do. */
export function hasStakes(lower: string): boolean {
  return COMMAND.test(lower) || namesPrize(lower) || ordersHarm(lower);
}
