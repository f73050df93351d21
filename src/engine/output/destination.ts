const DEEPEST_PARENTHESES = 32;

/** White space that may cross one line, with the next line's block-quote marks. */
const GAP = /[ \t]*(?:(?:\r\n?|\n)[ \t>]*)?/y;

/** What follows `](` or `]:`. */
export interface Destination {
  /** Undefined when it nests too deeply to read. */
  written: string | undefined;
  /** Past the address and its title. */
  end: number;
}

export function skipGap(text: string, from: number): number {
  GAP.lastIndex = from;
  GAP.test(text);
  return GAP.lastIndex;
}

/** The position of the first of these characters that is not escaped. */
function findUnescaped(text: string, from: number, stops: string): number {
  let index = from;
  while (index < text.length && !stops.includes(text.charAt(index))) {
    index += text[index] === "\\" && /[!-~]/.test(text.charAt(index + 1)) ? 2 : 1;
  }
  return index;
}

function readAddress(text: string, start: number): Destination {
  if (text[start] === "<") {
    const close = findUnescaped(text, start + 1, "<>\r\n");
    if (text[close] === ">") return { written: text.slice(start + 1, close), end: close + 1 };
  }
  let depth = 0;
  for (let end = start; ; end++) {
    end = findUnescaped(text, end, "() \t\r\n\v\f");
    if (text[end] === "(") depth++;
    else if (text[end] === ")" && depth > 0) depth--;
    else return { written: text.slice(start, end), end };
    if (depth > DEEPEST_PARENTHESES) return { written: undefined, end };
  }
}

export function readDestination(text: string, from: number): Destination {
  const address = readAddress(text, skipGap(text, from));
  const open = skipGap(text, address.end);
  const stops = { '"': '"', "'": "'", "(": "()" }[text.charAt(open)];
  if (open === address.end || !stops) return address;
  const close = findUnescaped(text, open + 1, stops);
  // A title that runs past its line stays as text, so that a stray quote cannot take paragraphs with it.
  const isTitle = text[close] === stops.at(-1) && !/[\r\n]/.test(text.slice(open, close));
  return isTitle ? { ...address, end: close + 1 } : address;
}
