import { labelledSecrets } from "../../engine/provenance/secrets.ts";
import { clip } from "./visible.ts";

export const MASK = "[secret]";

/** Far more than any card or webhook shows of one text. */
const SEARCHED = 8000;
const TOKEN = /[^\s?&=/"',;]+/g;
/** `Authorization: Bearer x`, `?token=x` and `https://user:x@host`, which name a credential without calling it one. */
const INLINE_CREDENTIAL =
  /(\b(?:bearer|basic) (?=\S{12})|[?&](?:token|key|sig|signature)=)[^\s&"']+|(:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,200}(?=@)/gi;

export type SecretTest = (text: string) => boolean;

/** Hides the secrets in a text, or all of it when one spans several words. */
export function maskSecrets(whole: string, holdsSecret: SecretTest): string {
  const text = clip(whole, SEARCHED);
  const labelled = labelledSecrets(text.toLowerCase()).flatMap((secret) => secret.match(TOKEN) ?? []);
  const isSecret = (token: string): boolean =>
    holdsSecret(token) || labelled.some((secret) => secret.length > 2 && token.toLowerCase().includes(secret));
  const masked = text
    .replace(INLINE_CREDENTIAL, `$1$2${MASK}`)
    .replace(TOKEN, (token) => (isSecret(token) ? MASK : token));
  return holdsSecret(masked) ? MASK : masked;
}
