import { decodeBase64 } from "./base64.ts";
import { decodeEscapes } from "./escapes.ts";
import { foldUnicode, UNUSUAL } from "./unicode.ts";
import { rewrite, type View, viewOf } from "./view.ts";

/** How many layers of one disguise inside another are taken off. */
const MAX_LAYERS = 4;

/** The start of an escape, or an unusual character. */
const MAY_BE_DISGUISED = /[^\t-\r -$'-[\]-~]/;

/** A line's end in old Mac files and in progress bars. */
const LONE_RETURN = /\r(?!\n)/g;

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
  let view = text.includes("\r") ? rewrite(viewOf(text), LONE_RETURN, () => "\n") : viewOf(text);
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const isPlain = !MAY_BE_DISGUISED.test(view.text);
    const folded = isPlain ? view : fold(view);
    view = decodeBase64(isPlain ? view : decodeEscapes(folded));
    if (view === folded) return view;
  }
  return fold(view);
}

/** The lower-case copy of a text with every disguise removed, for comparing and scanning. Never for passing on. */
export function canonicalText(text: string): string {
  return undisguise(text).text.toLowerCase();
}
