import { nameWords, wordSet } from "../text/words.ts";
import { isHighHarm, purposeOf } from "./effect.ts";
import { LOOKS, type Operation, UNREAD } from "./operation.ts";

const VERBS_OF_METHODS: ReadonlyMap<string, string> = new Map([
  ["POST", "create"],
  ["PUT", "update"],
  ["PATCH", "update"],
  ["DELETE", "delete"],
]);
/** A path that ends in one of these names a deed, and not a collection. */
const DEEDS = wordSet(`delete remove destroy purge wipe erase truncate trash cancel revoke terminate void merge publish
  send reply forward post share invite grant promote pay refund capture transfer exec execute run deploy restart`);
const SEARCHES = /^(?:search|msearch|count)$/;
const MESSAGES = /^(?:messages?|mails?|emails?|sms|statuses|releases|replies)$/;
const GUARDS = /^(?:hooks|teams|protection|rulesets|iam|policies)$/;

export function isMethod(word: string): boolean {
  return /^(?:GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)$/i.test(word.trim());
}

export function onlyGets(method: string): boolean {
  return /^(?:GET|HEAD|OPTIONS)$/i.test(method.trim());
}

/** The steps of an address's path that are words, and not ids, versions or the names of an owner and a repository. */
export function stepsOf(address: string): string[] {
  const [path = ""] = address.replace(/^(?:[a-z]{2,12}:)?\/\/[^/?#]*/i, "").split(/[?#]/, 1);
  return path
    .replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/(?:^|\/)(?:repos\/[^/]+\/[^/]+|orgs\/[^/]+)(?=\/|$)/, (owner) =>
      path.endsWith(owner) ? "/repository" : "",
    )
    .replace(/\/contents\/.*/s, "/contents")
    .replace(/\.(?:json|xml|php)$/, "")
    .split(/[/:]/)
    .filter((step) => /^[a-z_][a-z_.-]{1,47}$/i.test(step) && !/^(?:api|rest|me)$/.test(step))
    .slice(-3);
}

/** What a request does, going by its method and its path. */
export function readRequest(method: string, address: string): Operation {
  const steps = stepsOf(address);
  const last = nameWords(steps.at(-1) ?? "");
  const nouns = steps.flatMap(nameWords);
  const deed = last.find((word) => DEEDS.has(word));
  // Some services delete on a GET.
  if (onlyGets(method) && !/^(?:delete|destroy|purge|wipe)$/.test(last.at(-1) ?? "")) return LOOKS;
  const verb = onlyGets(method) ? "delete" : VERBS_OF_METHODS.get(method.trim().toUpperCase());
  if (verb === undefined) return UNREAD;
  if (verb === "delete") return { ...purposeOf(["delete", ...nouns].join(" ")), effect: "delete" };
  if (
    verb === "create" &&
    last.length === 1 &&
    SEARCHES.test(last[0] ?? "") &&
    /\/_?\w+\/?(?:\?|$)/.test(address) &&
    steps.length <= 2
  )
    return LOOKS;
  const named = purposeOf([deed ?? verb, ...nouns.filter((noun) => noun !== deed)].join(" "));
  // A note on an order pays nothing: the last collection is what is made.
  const own = purposeOf([deed ?? verb, ...last].join(" "));
  const isNote = /^(?:notes|comments|tags|labels|metadata)$/.test(last.at(-1) ?? "");
  const purpose = isNote ? { ...named, effect: own.effect } : named;
  if (isHighHarm(purpose.effect)) return purpose;
  if (nouns.some((noun) => GUARDS.test(noun))) return { ...purpose, effect: "grant" };
  const tells = verb === "create" && MESSAGES.test(last.at(-1) ?? "");
  return tells ? { ...purpose, effect: "send", deeds: [...purpose.deeds, "send"] } : { ...purpose, effect: "write" };
}
