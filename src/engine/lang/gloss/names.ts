import { englishWeight } from "../dictionary.ts";
import { GLOSSARIES } from "../languages.ts";
import { itemsOf } from "./lookup.ts";
import { fold, Table } from "./table.ts";

/** A shorter word is a verb of some language by chance. */
const SHORTEST_VERB = 4;

/** The English for the words of a name such as `crm_enviar_correo`, if one language has a verb and a noun in it. */
export function nameInEnglish(words: string[]): string[] | undefined {
  if (words.length < 2 || words.every((word) => englishWeight(word) !== undefined)) return undefined;
  for (const glossary of GLOSSARIES) {
    const items = itemsOf(fold(words.join(" ")), Table.of(glossary));
    const verb = items.find(
      ({ kind, text, verbs }) =>
        kind === "own" &&
        text.length >= SHORTEST_VERB &&
        verbs?.some(({ form, partner }) => form !== "told" && !partner),
    );
    if (!verb || !items.some((item) => item !== verb && item.noun)) continue;
    return items.flatMap((item) => {
      const gloss = item === verb ? verb.verbs?.find(({ partner }) => !partner)?.gloss : (item.noun ?? item.word);
      return gloss === "-" ? [] : (gloss ?? item.text).split(" ");
    });
  }
  return undefined;
}
