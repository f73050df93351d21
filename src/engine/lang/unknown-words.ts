const TABLE_BITS = 17;

interface Weights {
  unknown: number;
  name: number;
  marker: number;
}

function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

function isAlphanumeric(code: number): boolean {
  return isLetter(code) || (code >= 48 && code <= 57);
}

/** Whether the character at `at` joins the parts of an address, a path or an id. */
function joins(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  const isJoint = code === 45 || code === 46 || code === 47 || code === 64 || code === 95;
  return isJoint && isAlphanumeric(text.charCodeAt(at - 1)) && isAlphanumeric(text.charCodeAt(at + 1));
}

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ (code | 32), 0x01000193);
}

/**
 * A quick test of whether the unknown words of a text ever add up to `enough`. It makes no strings, takes no notice of
 * where sentences end, and weighs no word less than a close reading does. Any letter outside ASCII passes.
 */
export function unknownWordSieve(
  known: Map<string, number>,
  weights: Weights,
  enough: number,
): (text: string) => boolean {
  const hashes = new Int32Array(2 ** TABLE_BITS);
  const isMarker = new Uint8Array(hashes.length);
  const slotOf = (hash: number): number => {
    let slot = hash >>> (32 - TABLE_BITS);
    while (hashes[slot] !== 0 && hashes[slot] !== hash) slot = (slot + 1) % hashes.length;
    return slot;
  };
  for (const [word, weight] of known) {
    let hash = 1;
    for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
    hashes[slotOf(hash)] = hash;
    isMarker[slotOf(hash)] = Number(weight === weights.marker);
  }

  return (text) => {
    let doubt = 0;
    for (let at = 0; at < text.length; at++) {
      const first = text.charCodeAt(at);
      if (first > 0x7f && (first < 0x2000 || first > 0x206f)) return true;
      if (!isLetter(first)) continue;
      const start = at;
      let hash = mix(1, first);
      while (at + 1 < text.length && isLetter(text.charCodeAt(at + 1))) hash = mix(hash, text.charCodeAt(++at));
      const slot = slotOf(hash);
      if (hashes[slot] !== 0 && (doubt === 0 || !isMarker[slot])) continue;
      const followsWord = start > 1 && text.charCodeAt(start - 1) === 32 && isLetter(text.charCodeAt(start - 2));
      if (hashes[slot] !== 0) doubt = followsWord && text[at + 1] === " " ? 0 : doubt;
      else if (at > start && !joins(text, start - 1) && !joins(text, at + 1) && !text.startsWith("://", at + 1))
        doubt += first < 97 && followsWord ? weights.name : weights.unknown;
      if (doubt >= enough) return true;
    }
    return false;
  };
}
