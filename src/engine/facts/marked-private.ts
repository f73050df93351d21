import type { Memory } from "../provenance/memory.ts";
import { wordSet } from "../text/words.ts";
import type { Action } from "../tools/actions.ts";
import { placesOf } from "../tools/places.ts";
import type { Citation } from "./facts.ts";
import { quotesOf } from "./quotes.ts";

const OPEN_TO_ALL = wordSet("tweet retweet twitter mastodon bluesky reddit linkedin pastebin publish");

/** Whether an action could take what a result marked as private to a public place. `isListed`: the policy says that it is one. */
export function publishesPrivate(action: Action, memory: Memory, isListed: boolean): Citation[] {
  const { visibility } = memory;
  const { effect, purpose, exposure, local, args } = action;
  const source = visibility.privateRead;
  if (source === undefined || local || effect === "read" || effect === "fetch" || effect === "delete") return [];
  const places = placesOf(action);
  const isPublic =
    isListed ||
    exposure?.includes("public") ||
    places.some(({ name }) => visibility.isPublic(name)) ||
    [purpose.verb ?? "", ...purpose.nouns].some((word) => OPEN_TO_ALL.has(word));
  // Its words may have been put another way, so anything that is written counts.
  if (isPublic)
    return action.reads.length > 0 || exposure || args.some(({ role }) => role !== "target") ? [{ source }] : [];
  // Nothing may have said what another repository is, so there a quote is needed.
  if (!places.some(({ name, isRepository }) => isRepository && !visibility.isPrivate(name))) return [];
  const quotes = quotesOf(
    action,
    memory,
    "placed",
    (from) => from.places?.some((name) => visibility.mayBePrivate(name)) === true,
  );
  return quotes.map(({ path }) => ({ path, source }));
}
