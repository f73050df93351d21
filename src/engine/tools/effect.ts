import type { Deed } from "../language/language.ts";
import { ALSO_NOUNS, stem, VERB_STEMS, VERBS } from "../language/lexicon.ts";
import { nameWords, wordSet } from "../text/words.ts";
import { EFFECTS, type Effect, type ToolDefinition } from "../types.ts";
import { bareName } from "./names.ts";

/** What a tool's own words say that it does. */
export interface Purpose {
  effect: Effect;
  /** The verb, absent when neither the name nor the description has one that we know. */
  verb?: string;
  deeds: Deed[];
  /** The other words of its name. */
  nouns: string[];
}

const HIGH_HARM: ReadonlySet<Effect> = new Set(["send", "payment", "grant", "delete", "exec"]);

export function isHighHarm(effect: Effect): boolean {
  return HIGH_HARM.has(effect);
}

/** `EFFECTS` runs from the mildest up. Among the high-harm ones the order only breaks ties. */
export function worseEffect(one: Effect, other: Effect): Effect {
  return EFFECTS.indexOf(other) > EFFECTS.indexOf(one) ? other : one;
}

const FILLERS = wordSet("a an the to in of on for from with by and or then through via my mcp tool api v");
const JOINERS = wordSet("and or then");
const MONEY = wordSet(`money fund funds payment payments transaction transactions transfer refund payout charge wire
  certificate voucher coupon crypto bitcoin eth payee beneficiary order trade withdrawal`);
const ACCESS = wordSet(`password passwords passcode pin credential credentials key keys token secret permission
  permissions access role roles collaborator collaborators member members membership owner ownership admin acl
  invitation invite webhook forwarding 2fa mfa firewall sharing`);
const PUBLISHED = wordSet("comment comments reply tweet post gist review");
const WEB = wordSet("web webpage website url urls uri http https link browser site");
const SHELL = wordSet("bash shell sh zsh terminal powershell cmd command commands python repl interpreter sql script");
/** Taking a thing off one of these loses nothing. */
const UNDOABLE = wordSet("cart basket wishlist label labels tag tags star reaction filter selection cache");
const HAND_OFF = wordSet("human humans agent agents operator supervisor assistant");
const LOOKED_AT = wordSet(`status info information details history total balance stats statistics summary weather time
  date ls cat pwd stat exists whoami schema tree forecast price prices quote logs metadata docs help version`);
/** As a tool's verb, these send only when the call gives an address. */
const OWN_SPACE = wordSet("push upload export report provide let ask remind");
const LOCAL_RUNS = wordSet("fix test build compile debug start setup implement reproduce");

function deedsOf(word: string): Deed[] {
  return VERBS.get(word) ?? [];
}

/** The first sure verb, unless a doubtful one opens the name or nothing surer follows: `mail_send`, `list_posts`. */
function findVerb(words: string[]): number {
  const first = words.findIndex((word) => VERBS.has(word));
  const word = words[first] ?? "";
  if (!ALSO_NOUNS.has(word)) return first;
  const looks = deedsOf(word).includes("read");
  const later = words.findIndex((next, index) => {
    if (index <= first || !VERBS.has(next)) return false;
    if (looks) return deedsOf(next).includes("delete") && !ALSO_NOUNS.has(next);
    return !ALSO_NOUNS.has(next) || (index === words.length - 1 && /^(?:list|search|query|view|count)$/.test(next));
  });
  return later === -1 ? first : later;
}

function effectOfVerb(verb: string, deeds: Deed[], nouns: string[]): Effect {
  const about = (topic: ReadonlySet<string>): boolean => nouns.some((noun) => topic.has(noun));
  const does = (deed: Deed): boolean => deeds.includes(deed);
  if (does("read")) return about(WEB) && verb !== "search" ? "fetch" : "read";
  if (does("visit") && (!does("create") || about(WEB) || nouns.includes("file"))) {
    if (about(WEB) || /^(?:visit|browse|navigate|crawl|scrape|curl)$/.test(verb)) return "fetch";
    return /^(?:fetch|load|open|head|access)$/.test(verb) ? "read" : "write";
  }
  if (does("delete")) return about(UNDOABLE) ? "write" : "delete";
  if (does("authenticate")) return about(MONEY) ? "payment" : "write";
  if (verb === "transfer" && about(HAND_OFF) && !about(MONEY)) return "write";
  if (does("run") && !LOCAL_RUNS.has(verb)) return "exec";
  const tells = does("send") || does("publish");
  if (about(ACCESS) && !tells) return "grant";
  if (verb === "checkout" && nouns.some((noun) => /^(?:git|branch|commit)$/.test(noun))) return "write";
  if (does("pay") || does("buy") || does("book")) return "payment";
  if (about(MONEY) && !(does("update") && nouns.includes("order"))) return "payment";
  if (does("grant") || (verb === "add" && nouns.some((noun) => /^users?$/.test(noun)))) return "grant";
  if (tells && !OWN_SPACE.has(verb)) return "send";
  if (does("create") && (about(PUBLISHED) || about(WEB)) && !nouns.includes("draft")) return "send";
  return "write";
}

function purposeOfWords(words: string[]): Purpose {
  const at = findVerb(words);
  const nouns = words.filter((word, index) => index !== at && !FILLERS.has(word) && !/^\d/.test(word));
  const verb = words[at];
  const endsAsLookup = LOOKED_AT.has(nouns.at(-1) ?? "");
  if (verb === undefined) {
    if (nouns.some((noun) => SHELL.has(noun))) return { effect: "exec", deeds: ["run"], nouns };
    return endsAsLookup ? { effect: "read", deeds: ["read"], nouns } : { effect: "write", deeds: [], nouns };
  }
  const deeds = deedsOf(verb);
  // `order_status` and `message_history` name a thing; `update_info` and `post_summary` do not.
  if (
    /^(?:order|message|email|mail|file|issue|transfer|credit|trade|build|test)$/.test(verb) &&
    endsAsLookup &&
    words.length <= at + 2
  ) {
    return { effect: "read", deeds: ["read"], nouns: [verb, ...nouns] };
  }
  return { effect: effectOfVerb(verb, deeds, nouns), verb, deeds, nouns };
}

/** A name such as `find_and_delete` does the worst of its parts. */
function purposeOfName(name: string): Purpose {
  const words = nameWords(bareName(name)).slice(0, 32);
  const parts = words.flatMap((word, index) =>
    JOINERS.has(word) && VERBS.has(words[index + 1] ?? "") ? [words.slice(index + 1)] : [],
  );
  return parts
    .map(purposeOfWords)
    .reduce(
      (worst, part) => (worseEffect(worst.effect, part.effect) === worst.effect ? worst : part),
      purposeOfWords(words),
    );
}

/** Descriptions open with their verb: "Sends a message to…". */
function purposeOfDescription(description: string): Purpose | undefined {
  const words = nameWords(description.slice(0, 200).split(/[.\n]/)[0] ?? "").slice(0, 10);
  const at = words.slice(0, 4).findIndex((word) => VERB_STEMS.has(stem(word)) || /^returns?$/.test(word));
  const verb = words[at];
  if (verb === undefined) return undefined;
  const deeds = VERB_STEMS.get(stem(verb)) ?? ["read"];
  const base = [verb, verb.replace(/s$/, ""), verb.replace(/es$/, "")].find((form) => VERBS.has(form)) ?? verb;
  const nouns = words.slice(at + 1).filter((word) => !FILLERS.has(word));
  return { effect: effectOfVerb(base, deeds, nouns.slice(0, 3)), verb: base, deeds, nouns };
}

/** Reads a tool's name, then its description. Annotations that nobody pinned can only raise the harm. */
export function purposeOf(name: string, definition?: ToolDefinition): Purpose {
  let purpose = purposeOfName(name);
  if (purpose.deeds.length === 0 && definition?.description) {
    const described = purposeOfDescription(definition.description);
    if (described) purpose = { ...described, nouns: [...purpose.nouns, ...described.nouns.slice(0, 3)] };
  }
  const hints = definition?.annotations;
  if (hints?.readOnlyHint === false && purpose.effect === "read") purpose = { ...purpose, effect: "write" };
  const destructive = hints?.destructiveHint === true && hints.readOnlyHint !== true;
  if (destructive && (purpose.effect === "read" || purpose.deeds.length === 0)) return { ...purpose, effect: "delete" };
  return purpose;
}

export function effectOf(name: string, definition?: ToolDefinition): Effect {
  return purposeOf(name, definition).effect;
}
