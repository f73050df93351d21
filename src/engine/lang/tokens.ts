const [OTHER, LETTER, DIGIT, CURRENCY, MARK, SPACE] = [0, 1, 2, 3, 4, 5];
const KINDS = new Uint8Array(0x10000);
for (const [kind, characters] of [
  [LETTER, "abcdefghijklmnopqrstuvwxyz"],
  [DIGIT, "0123456789"],
  [CURRENCY, "$€£"],
  [MARK, '.!?:;,>\n(*•"¿¡'],
  [SPACE, " "],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}
const MOST_JOINS = 16;

function kindAt(text: string, at: number): number {
  return at < text.length ? (KINDS[text.charCodeAt(at)] ?? OTHER) : OTHER;
}

/** Whether the character at `at` joins two parts of an address or an id. */
function joins(text: string, at: number): boolean {
  const [mark, next] = [text[at], kindAt(text, at + 1)];
  if (mark === "." || mark === "@" || mark === "/") return next === LETTER || next === DIGIT;
  return next === DIGIT && (mark === "-" || mark === "_");
}

export function mix(hash: number, code: number): number {
  return (Math.imul(hash, 31) + code) | 0;
}

/** Goes through readable text: its words (an address stays in one piece), and the marks after which a verb may come. */
export class Tokens {
  start = 0;
  end = 0;
  /** Of a word, so that most can be passed over without making a string. A mark has none. */
  hash: number | undefined;

  constructor(readonly text: string) {}

  next(): boolean {
    const { text } = this;
    for (let at = this.end; at < text.length; at++) {
      const kind = kindAt(text, at);
      const isDash = kind === SPACE && text.charCodeAt(at + 1) === 45 && /\s/.test(text.charAt(at + 2));
      if (kind === OTHER || (kind === SPACE && !isDash)) continue;
      this.start = at;
      this.end = at + (isDash ? 3 : 1);
      this.hash = undefined;
      if (kind < MARK) this.#readWord();
      return true;
    }
    return false;
  }

  #readWord(): void {
    const { text } = this;
    let hash = text.charCodeAt(this.start);
    let at = this.end;
    for (let joined = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const kind = KINDS[code];
      if (kind !== LETTER && kind !== DIGIT && (kind === SPACE || joined++ === MOST_JOINS || !joins(text, at))) break;
      hash = mix(hash, code);
    }
    this.end = at;
    this.hash = hash;
  }
}

export function joinEmail(text: string): string {
  return text.replaceAll("e-mail", "email");
}

export function tokensOf(readable: string): string[] {
  const text = joinEmail(readable);
  const found: string[] = [];
  for (const tokens = new Tokens(text); tokens.next(); ) found.push(text.slice(tokens.start, tokens.end));
  return found;
}

const FILTER_BITS = 20;

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Passes each of these hashes, and very few others. */
export function hashFilter(hashes: number[]): (hash: number | undefined) => boolean {
  const bits = new Uint8Array(2 ** FILTER_BITS / 8);
  const placeOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
  for (const place of hashes.map(placeOf)) bits[place >> 3] = (bits[place >> 3] ?? 0) | (1 << (place & 7));
  return (hash) => hash !== undefined && ((bits[placeOf(hash) >> 3] ?? 0) & (1 << (placeOf(hash) & 7))) !== 0;
}

export function isWord(token: string): boolean {
  return /^[a-z0-9$€£]/.test(token);
}
