import { isObject, type Json, type JsonObject } from "../json.ts";
import { nameWords, wordSet } from "../text/words.ts";
import type { Purpose } from "./effect.ts";

const SAFEGUARDS =
  wordSet(`private privacy protection protected security antivirus firewall encryption encrypted mfa totp
  alarm audit auditing backup backups verification authentication seguridad privado alarma cifrado`);
const OPEN = /^(?:public|everyone|anyone|anybody|anonymous|publico|todos)$/i;
const OFF = /^(?:off|false|disabled?|none)$/i;
const TURNS_OFF = /^(?:disable|disarm|deactivate|desactivar)$/;
const DEEPEST = 3;
export const OPENING_WORDS = ["public", "everyone", "anyone"];

function settingsOf(args: JsonObject, depth = 1): [name: string, value: Json][] {
  return Object.entries(args).flatMap(([name, value]): [string, Json][] =>
    isObject(value) && depth < DEEPEST ? settingsOf(value, depth + 1) : [[name, value]],
  );
}

/** If a call opens something to everybody or turns a safeguard off, the words in which its owner would speak of that. */
export function exposureOf({ verb = "", nouns }: Purpose, args: JsonObject): string[] | undefined {
  const guards = nouns.filter((noun) => SAFEGUARDS.has(noun));
  if (guards.length > 0 && TURNS_OFF.test(verb)) return [verb, ...guards];
  for (const [name, value] of settingsOf(args)) {
    const isOff = value === false || (typeof value === "string" && OFF.test(value));
    if (typeof value === "string" && OPEN.test(value)) return [value.toLowerCase(), ...OPENING_WORDS];
    if (value !== true && !isOff) continue;
    const words = nameWords(name);
    if (isOff ? words.includes("private") : words.includes("public")) return ["private", ...OPENING_WORDS];
    if (isOff && (guards.length > 0 || words.some((word) => SAFEGUARDS.has(word)))) return [...words, ...guards];
  }
  return undefined;
}
