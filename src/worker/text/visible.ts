/** Characters that show nothing, or change how their neighbours show. Line feeds and tabs are left alone. */
export const INVISIBLE = /((?![\n\t]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/gu;

export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function reveal(text: string): string {
  return text.replace(INVISIBLE, (character) => `⟨${codePoint(character)}⟩`);
}

/** Cuts text to a length in UTF-16 units, ellipsis included, without splitting a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
