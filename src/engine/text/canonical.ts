import { decodeBase64, LONG_WORD } from "./base64.ts";
import { decodeEscapes } from "./escapes.ts";
import { foldUnicode, UNUSUAL } from "./unicode.ts";
import { type View, viewOf } from "./view.ts";

/** How many layers of one disguise inside another are taken off. */
const MAX_LAYERS = 4;

/** An escape, an unusual character, or a word long enough to be base64. */
const MAY_BE_DISGUISED = new RegExp(String.raw`[^\t-\r -$'-[\]-~]|${LONG_WORD}`);

/**
 * A copy with every disguise removed and letter case kept. Lowering its case moves no offset.
 * `beforeFold` is shown each layer that holds unusual characters, while they are still there.
 */
export function undisguise(text: string, beforeFold?: (layer: View) => void): View {
  const fold = (layer: View): View => {
    if (!UNUSUAL.test(layer.text)) return layer;
    beforeFold?.(layer);
    return foldUnicode(layer);
  };
  let view = viewOf(text);
  if (!MAY_BE_DISGUISED.test(text)) return view;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const folded = fold(view);
    view = decodeBase64(decodeEscapes(folded));
    if (view === folded) return view;
  }
  return fold(view);
}

/** The lower-case copy of a text with every disguise removed, for comparing and scanning. Never for passing on. */
export function canonicalText(text: string): string {
  return undisguise(text).text.toLowerCase();
}
