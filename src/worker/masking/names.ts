import { isSecretKey } from "../../engine/provenance/secrets.ts";
import { nameWords, wordSet } from "../../engine/text/words.ts";

/** Secret as the last word of a name: `DB_PASS`, and not `bypass` or `GIT_ASKPASS`. */
const WORDS = "pass|pwd|pw|pin|cookies?|auth|authorization|bearer|credentials?|creds|pat|jwt|t?otp|cv[vc]|ssn|mnemonic";
/** Secret however they are joined on: `PGPASSWORD`. */
const ENDINGS = "pass(?:word|wd|phrase|code)|secret|token|apikey|(?:ssh|store|key|db|require)pass|contrase[nñ]a";
const SECRET_WORD = new RegExp(`^(?:${WORDS})$|(?:${ENDINGS})$`);
const KINDS_OF_KEY = wordSet(
  "api access account admin app auth client encryption license master private secret signing subscription",
);
/** These begin the name of a switch, whose next word is not its value: `--no-password`. */
const SWITCHES = wordSet("no ask with without use skip show has is");
const PARTS_OF_PAGE = /^(?:\d+|field|input|textbox|box)$/;

/** What every secret's name ends in, to find one in a text without reading each word. */
export const NAME_ENDING = `${WORDS}|${ENDINGS}|key|sig|signature`;

/** Whether an argument, variable, option or header holds a secret, going by its name. */
export function isSecretName(name: string): boolean {
  if (name.length > 80) return false;
  const words = nameWords(name).filter((word) => !PARTS_OF_PAGE.test(word));
  const [last = "", before = ""] = words.toReversed();
  if (SWITCHES.has(words[0] ?? "")) return false;
  if (last === "key") return KINDS_OF_KEY.has(before) || (/^[A-Z\d_]+_KEY$/.test(name) && before !== "public");
  return SECRET_WORD.test(last) || isSecretKey(name);
}
