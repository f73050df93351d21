import type { Identified } from "./identify.ts";
import { endsInMood } from "./linking.ts";
import type { Item } from "./lookup.ts";
import { isLightVerb } from "./parse.ts";
import { roleOf } from "./roles.ts";

function isUnglossed(item: Item | undefined): item is Item {
  if (!item || item.isName || item.kind === "value" || item.kind === "mark") return false;
  return (item.word ?? item.noun ?? item.verbs) === undefined;
}

/** Whether an unlisted word stands where the verb of an order does, whatever other verbs the sentence has. */
function endsObscurely({ table, items }: Identified): boolean {
  const kept = items.filter(({ word }) => word !== "-");
  const asks = (item: Item | undefined): boolean => item?.word === "please";
  const beforeRequests = new Set(items.filter((_, at) => asks(items[at + 1])));
  return kept.some((item, at) => {
    const next = kept[at + 1];
    if (!isUnglossed(item)) return false;
    if (isLightVerb(next)) return next?.verbs?.[0]?.form === "order" || asks(kept[at + 2]);
    // A listed word before a particle says when or how, and is no deed.
    if (asks(next)) return item.kind === "unknown" || beforeRequests.has(item);
    return (!next || next.kind === "mark") && table.orderEnding?.test(item.text) === true;
  });
}

/** Whether a clause opens with a request, and has an unknown word and no verb. Such sentences chain many clauses. */
function chainsObscurely(items: Item[]): boolean {
  let [isOpening, isDue, hasUnknown] = [true, false, false];
  for (const { kind, word, verbs } of items) {
    if (kind === "mark" && isDue && hasUnknown) return true;
    if (kind === "mark" || verbs) [isDue, hasUnknown] = [false, false];
    isDue ||= isOpening && (word === "please" || word === "must");
    hasUnknown ||= kind === "unknown";
    isOpening = kind === "mark" || (isOpening && (word === "-" || roleOf(word) === "joiner"));
  }
  return isDue && hasUnknown;
}

/** Whether a sentence asks for something in a verb that its glossary lacks, and so may ask for anything. */
export function asksObscurely({ table, items }: Identified): boolean {
  if (endsInMood(table.glossary)) return endsObscurely({ table, items });
  if (table.glossary.unspaced && chainsObscurely(items)) return true;
  const hasVerb = items.some(({ verbs, word, noun }) => verbs && word === undefined && noun === undefined);
  const { verbLast } = table.glossary;
  return items.some((item, at) => {
    const [before, next] = [items[at - 1], items[at + 1]];
    if (item.word === "please")
      return (
        !hasVerb && (verbLast ? isUnglossed(before) : !items.some(({ verbs }) => verbs) && items.some(isUnglossed))
      );
    if (!isUnglossed(item) || !table.orderEnding?.test(item.text)) return false;
    if (verbLast) return !next || next.kind === "mark";
    const opens = !before || before.kind === "mark" || before.word === "please" || roleOf(before.word) === "joiner";
    return (
      opens &&
      (next?.noun !== undefined ||
        next?.word === "it" ||
        (roleOf(next?.word) === "determiner" && next?.word !== "of" && next?.word !== "from"))
    );
  });
}
