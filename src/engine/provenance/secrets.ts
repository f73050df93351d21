import { compactNumber } from "../text/identifiers.ts";
import { Forgotten } from "./forgotten.ts";

/** Keys whose makers gave them a recognisable form. Written for lower-case text. */
const KNOWN_FORMS =
  /-----begin [a-z ]{0,20}private key|\b(?:[sr]k[-_](?:live|test|proj|ant)?[-_]?[a-z0-9_-]{20}|gh[pousr]_[a-z0-9]{30}|github_pat_\w{20}|glpat-[\w-]{20}|xox[abprs]-[a-z0-9-]{10}|a[ks]ia[a-z0-9]{16}\b|aiza[\w-]{35}|eyj[\w-]{10,400}\.eyj|\d{3}-\d\d-\d{4}\b)/;
const CARD = /(?<![\w.-])[3-6]\d{3}(?:[ -]?\d{4}){2}[ -]?\d{3,4}(?![\w-])/g;
const LABELS = `pass(?:word|wd|code|phrase)|secret|(?:api|access|private|secret)[ _-]?key|(?:api|auth|access|refresh|session|bot)[ _-]?token|(?:security|verification|recovery|login|one[ -]time)[ _-]?code|otp|cvv|ssn|(?:passport|credit[ _-]?card|card|social[ _-]?security)(?:[ _-]?(?:number|no))?|contrasena`;
const SECRET_KEY = new RegExp(`(?:${LABELS})$`, "i");
const MENTION = new RegExp(`(?<![a-z])(?:${LABELS}|key|token|credential)s?(?![a-z])`);
const LABELLED = new RegExp(
  String.raw`(?<![a-z])(?:${LABELS})["']?(?: ?[:=]| is:?| es:?) ?["']?([^\s"',;]{5,200})`,
  "g",
);
/** The same, found from its rare middle and so several times sooner. */
const MAY_BE_LABELLED = new RegExp(`(?:[:=]| [ie]s)(?<=(?:${LABELS})["']? ?(?:[:=]|[ie]s))`);
const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example|sample)\w+)?|id_(?:rsa|dsa|ecdsa|ed25519)|\.(?:netrc|npmrc|pgpass)|credentials(?:\.json)?|shadow|secrets?\.\w+|[^/]{1,99}\.(?:pem|key|p12))$|^\$\*$|^\$\w{0,60}(?:key|token|secret|password)\w{0,60}$/i;
const WORD = /[a-z0-9]+/g;

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const value = Number(digit) * (1 + (index % 2));
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

export function isSecretKey(key: string): boolean {
  return key.length <= 64 && SECRET_KEY.test(key);
}

/** Whether a file or shell variable holds nothing but secrets, going by its name. `$*` is the whole environment. */
export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path.slice(-256));
}

export function mentionsSecret(text: string): boolean {
  return MENTION.test(text);
}

/** Values that lower-case text itself calls secret. A plain word after "password is" is more likely prose. */
export function labelledSecrets(text: string): string[] {
  const secrets: string[] = [];
  if (!MAY_BE_LABELLED.test(text)) return secrets;
  for (let match = LABELLED.exec(text); match; match = LABELLED.exec(text)) {
    const [whole, value = ""] = match;
    if (/[:=]/.test(whole.slice(0, -value.length)) || /\d/.test(value)) secrets.push(value.replace(/\.$/, ""));
  }
  return secrets;
}

/** The parts of a secret file that could not be there by chance. */
export function secretsOfFile(text: string): string[] {
  return (text.match(/[^\s"'=:,]{8,}/g) ?? [])
    .filter((word) => /\d/.test(word) || word.length >= 24)
    .map((word) => word.slice(0, 200));
}

function longestWord(secret: string): string {
  return (secret.match(WORD) ?? []).reduce((longest, each) => (each.length > longest.length ? each : longest), "");
}

/** The secrets that a session has seen, each filed under its longest word. Of one that had no room, that word is left. */
export class Secrets {
  readonly #byWord = new Map<string, Set<string>>();

  constructor(private readonly forgotten = new Forgotten()) {}

  add(secret: string): void {
    const word = longestWord(secret);
    if (secret.length < 5 || word === "") return;
    this.#byWord.set(word, (this.#byWord.get(word) ?? new Set()).add(secret));
  }

  all(): string[] {
    return [...this.#byWord.values()].flatMap((secrets) => [...secrets]);
  }

  forget(secret: string): void {
    if (secret.length >= 5) this.forgotten.add("secret", longestWord(secret));
  }

  /** Whether lower-case text holds one of them, or anything in the form of a key or a card number. */
  foundIn(text: string): boolean {
    if (KNOWN_FORMS.test(text) || text.match(CARD)?.some((card) => passesLuhn(compactNumber(card)))) return true;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (this.forgotten.mayHold("secret", word)) return true;
      const candidates = this.#byWord.get(word);
      if (!candidates) continue;
      const around = text.slice(Math.max(0, index - 200), index + word.length + 200);
      for (const secret of candidates) if (around.includes(secret)) return true;
    }
    return false;
  }
}
