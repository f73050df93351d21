import { stringifyJson } from "../engine/json.ts";

export const EXIT = { clean: 0, failed: 1, risk: 2 } as const;

/** Characters that move the cursor, reorder a line or do not show. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Untrusted text on one line, with nothing in it that a terminal would act on or hide. */
export function visible(text: string, longest = Number.POSITIVE_INFINITY): string {
  const shown = text.slice(0, longest).replace(HIDDEN, (character) => {
    return SHORT_ESCAPES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });
  return text.length > longest ? `${shown}…` : shown;
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Keeps every digit. Hidden characters are written as JSON escapes, so the value is the same and the terminal safe. */
export function printJson(value: unknown): void {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const escapeHidden = (hidden: string): string =>
    hidden === "\n" ? hidden : hidden.split("").map(escapeUnit).join("");
  print(stringifyJson(value, 2).replace(HIDDEN, escapeHidden));
}

export function printError(message: string): void {
  const lines = message.trimEnd().split("\n");
  process.stderr.write(`${lines.map((line) => visible(line)).join("\n")}\n`);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
