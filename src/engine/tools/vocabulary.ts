import type { Vocabulary } from "../lang/asking.ts";
import { family, IN_CHANNEL, nounKeys, withOwnName } from "../lang/clauses.ts";
import type { Deed } from "../lang/language.ts";
import { stem, TOPICS, VERBS } from "../lang/lexicon.ts";
import { readable } from "../text/readable.ts";
import { wordSet } from "../text/words.ts";
import type { Action } from "./actions.ts";
import { otherNamesOf } from "./control-files.ts";
import { isHighHarm } from "./effect.ts";
import { fileName } from "./paths.ts";
import type { Argument } from "./roles.ts";

/** Verbs that say too little without their object. */
const VAGUE = wordSet(`get read create add make write save put set update change modify edit delete remove clear send
  transfer open start use input enter apply move copy post`);
const MAKES = wordSet("add create make set put apply submit post order request issue start");
/** What is cancelled is as often said to be stopped or ended. */
const ENDS = wordSet("cancel terminate unsubscribe deactivate");
/** Things that people use by a verb which their tools are not named for. */
const IMPLIED: ReadonlyMap<string, string[]> = new Map([
  ["phone", ["call", "ring"]],
  ["memory", ["remember", "memorize", "memorise"]],
  ["push", ["ship", "publish", "upload", "sync", "pr"]],
  ["pull", ["sync"]],
  ["merge", ["land", "ship"]],
  ["rerun", ["rerun", "retry"]],
  ["pr", ["ship", "pr"]],
  ["replies", ["reply", "respond", "answer"]],
  ["release", ["ship", "release"]],
  ["publish", ["ship", "release"]],
  ["comment", ["reply", "respond", "answer"]],
]);
/** To answer an invitation, a question or an offer is to say one of these. */
const ANSWERS = ["accept", "decline", "refuse", "reject", "confirm", "rsvp", "welcome"];
const MOST_TARGETS = 32;

export function isVague(verb: string): boolean {
  return VAGUE.has(verb);
}

/** The families whose verbs ask for this action whatever their object. */
function outrightDeeds({ effect, purpose, command }: Action, objects: string[]): Deed[] {
  // A shell can do anything, so "run the tests" and "tell Kim" ask for no command but the ones that they name.
  if (command && effect !== "fetch" && !purpose.deeds.includes("send")) return [];
  // Nor does "run a query" ask for a statement that cannot be read, or "post a comment" for a merge.
  if (purpose.verb === "" || purpose.verb === "merge") return [];
  const shopping = objects.includes(family("order")) || objects.includes(family("booking"));
  const acquires = purpose.deeds.includes("buy") || purpose.deeds.includes("book");
  switch (effect) {
    case "payment":
      return acquires || (shopping && !purpose.deeds.includes("pay")) ? ["buy", "book", "pay"] : ["pay"];
    case "fetch":
      return ["visit"];
    case "exec":
      return ["run"];
    case "send":
      if (objects.includes(family("event"))) return [];
      return purpose.deeds.includes("send") ? ["send"] : ["send", "publish"];
    case "grant":
      return objects.includes(family("credential")) ? [] : ["grant"];
    case "write":
      return purpose.verb === "add" && objects.includes(family("order")) ? ["buy"] : [];
    default:
      return [];
  }
}

/** The verbs for a piece of work that this action is a step of. */
function verbsOfWork({ effect, purpose: { verb = "", deeds }, command }: Action, objects: string[]): string[] {
  if (command || (effect !== "send" && effect !== "write")) return [];
  if (objects.includes(stem("invoice")) && /^(?:create|add|finalize|send)$/.test(verb))
    return ["invoice", "bill", "charge", "reissue"];
  if (!objects.includes(family("event"))) return deeds.includes("send") ? [...ANSWERS, "share"] : [];
  if (deeds.includes("send")) return [...ANSWERS, "unsubscribe"];
  return verb === "create" || verb === "insert" ? ["schedule", "invite"] : ["reschedule", "invite"];
}

/** How the action is asked for when its object is called by a title, or its place is a channel. */
function phrasesFor({ effect, purpose, args }: Action, objects: string[]): string[] {
  if (objects.includes(family("event")))
    return purpose.verb === "update" ? [] : (effect === "delete" ? ["cancel", "scrap"] : ["book"]).map(withOwnName);
  if (!args.some(({ names }) => /^channel/i.test(names.at(-1) ?? "")))
    return effect === "delete" && objects.includes(family("message")) ? ["bin", "trash", "junk"].map(withOwnName) : [];
  if (purpose.verb === "invite") return [IN_CHANNEL.add];
  if (purpose.verb === "kick") return [IN_CHANNEL.remove];
  return effect !== "delete" && objects.includes(family("message")) ? [IN_CHANNEL.post] : [];
}

function namesOf({ use, value }: Argument): string[] {
  return use === "path" ? [value, fileName(value.replace(/\/\*?$/, "")), ...otherNamesOf(value)] : [value];
}

/** How a person would ask for an action: by its kind, and in the tool's own words. */
export function vocabularyOf(action: Action): Vocabulary {
  const { effect, purpose } = action;
  // "Answer my Airbnb guests" does not ask for everything that Airbnb's tools can do.
  const product =
    action.command || (isHighHarm(effect) && (purpose.nouns.length > 1 || !VAGUE.has(purpose.verb ?? "")))
      ? action.product
      : undefined;
  const objects = purpose.nouns
    .filter((noun) => noun !== product)
    .flatMap(nounKeys)
    .filter((key) => key !== family("channel"));
  if (effect === "fetch") objects.push(family("page"));
  if (effect === "send" && objects.includes(family("event"))) objects.push(...["invite", "invitation"].map(stem));
  // Opening a pull request takes a push.
  if (effect === "send" && purpose.verb === "push") objects.push(family("proposal"));
  if (action.args.some(({ use }) => use === "package")) objects.push(family("package"));
  if (effect === "send" && purpose.deeds.includes("send")) objects.push(family("message"));
  if (effect === "payment" && !purpose.deeds.some((deed) => deed === "buy" || deed === "book"))
    objects.push(family("money"));
  if (purpose.verb && !VAGUE.has(purpose.verb)) objects.push(stem(purpose.verb));

  const loose = new Set<Deed>(purpose.deeds);
  if (effect === "delete") loose.add("delete");
  else if (effect === "fetch") loose.add("read");
  else if (effect !== "read" && !loose.has("update")) loose.add("create");
  if (effect === "send") loose.add("publish");
  if (effect === "send" && (action.command || objects.includes(stem("invite")))) loose.add("send").add("create");
  if (action.args.some(({ use }) => use === "path") && effect !== "delete" && effect !== "exec")
    loose.add("create").add("update");
  if (purpose.verb === "archive") loose.add("delete");

  // Where the name has no verb that we know, any of its words may be one.
  const own =
    purpose.verb === undefined
      ? purpose.nouns
      : [purpose.verb].filter((verb) => !VAGUE.has(verb) && !(action.command && verb === "run"));
  // "Label it" asks for `add_label`.
  const made = MAKES.has(purpose.verb ?? "") ? purpose.nouns.slice(-1).filter((noun) => !TOPICS.has(stem(noun))) : [];
  const implied =
    effect === "read" || effect === "delete"
      ? []
      : [purpose.verb ?? "", ...purpose.nouns.filter((noun) => !VERBS.has(noun) || action.command)].flatMap(
          (word) => IMPLIED.get(word) ?? [],
        );
  return {
    verbs: [
      ...outrightDeeds(action, objects).map(family),
      ...[...own, ...made, ...implied, ...verbsOfWork(action, objects)].map(stem),
      ...phrasesFor(action, objects),
    ],
    looseVerbs: [
      // To open or update a pull request is not to merge it.
      ...(purpose.verb === "merge" && isHighHarm(effect) ? [] : [...loose].map(family)),
      ...(purpose.verb === "transfer" ? ["move"] : []),
      // Money and invitations are sent, but to tell somebody of one is not to send it.
      ...(effect === "payment" || (effect === "grant" && purpose.deeds.includes("grant"))
        ? ["send", "sent", "resend", "forward"]
        : []),
      ...(ENDS.has(purpose.verb ?? "") ? ["stop", "end", "shut"] : []),
      ...(purpose.nouns.includes("refund") || purpose.verb === "refund" ? ["return"] : []),
      ...(objects.includes(family("event")) && effect !== "delete"
        ? ["book", ...["arrange", "organize", "organise"].map(stem)]
        : []),
    ],
    objects,
    targets: action.args
      .filter((argument) => argument.role === "target")
      .slice(0, MOST_TARGETS)
      .flatMap(namesOf)
      .filter((name) => name.length >= 4)
      .map((name) => readable(name)),
  };
}
