import type { Form, Glossary } from "./glossary.ts";
import type { Item } from "./lookup.ts";
import { type Role, roleOf } from "./roles.ts";

// Only as much grammar as a verdict needs: which words are verbs, what each is done to, and whether it is negated.

export interface Verb {
  gloss: string;
  form: Form;
  isNegated: boolean;
  /** Somebody is said to do it. */
  isNarrated: boolean;
  /** The words that belong to it. */
  objects: Item[];
}

export interface Clause {
  /** All of it but its marks and its dropped words. */
  items: Item[];
  verbs: Verb[];
  roles: ReadonlySet<Role | undefined>;
  /** It follows a mark. */
  mark?: string;
}

const role = (item: Item | undefined): Role | undefined => roleOf(item?.word);
const OPENS_CLAUSE: (Role | undefined)[] = ["exclusion", "subordinator", "report"];
const NEGATES: (Role | undefined)[] = ["negation", "ban", "nearNegation"];

function mayBeVerb({ word, verbs, isName }: Item): boolean {
  return word === undefined && verbs !== undefined && !isName;
}

/** It carries no meaning of its own, and gives its form to the word before it. */
export function isLightVerb(item: Item | undefined): boolean {
  return item !== undefined && mayBeVerb(item) && item.verbs?.[0]?.gloss === "do";
}

/** Its last verb gives a sentence its mood, and who does the deed goes unsaid. */
export function endsInMood({ verbLast, ownScript }: Glossary): boolean {
  return verbLast === true && ownScript === true;
}

/** Gives each verb the sense whose partner stands last in the clause, or else its own. */
function withPartners(items: Item[]): Item[] {
  const taken = new Set<Item | undefined>();
  const placeOf = (partner: string): number =>
    items.findLastIndex((_, at) => partner.split(" ").every((word, more) => items[at + more]?.text === word));
  const resolved = items.map((item): Item => {
    if (!mayBeVerb(item) || !item.verbs?.some(({ partner }) => partner)) return item;
    const places = item.verbs.map(({ partner }) => (partner ? placeOf(partner) : -0.5));
    const place = Math.max(...places);
    const verb = place === -1 ? undefined : item.verbs[places.indexOf(place)];
    for (const more of verb?.partner?.split(" ").keys() ?? []) taken.add(items[place + more]);
    return verb?.partner ? { ...item, verbs: [verb], noun: undefined } : { ...item, verbs: verb && [verb] };
  });
  return resolved.filter((item) => !taken.has(item));
}

/** Where a verb ends its clause, a word that may be a noun is a verb only in that place. */
function isFinalVerb(items: Item[], at: number, isQuestion: boolean): boolean {
  const [item, next] = [items[at] as Item, items[at + 1]];
  if (item.noun === undefined) return true;
  if (!next) return !item.isVerbalNoun && !isQuestion;
  return isLightVerb(next) || ["request", "duty", ...NEGATES].includes(role(next));
}

/** Elsewhere, such a word is a verb if it opens an order, or if the clause has no other. */
function leadingVerbs(items: Item[]): Item[] {
  const sure = items.filter((item) => mayBeVerb(item) && item.noun === undefined);
  const isAlone = sure.every(({ verbs }) => verbs?.[0]?.form === "told");
  const asks = items.some((item) => role(item) === "request" || role(item) === "duty");
  const opening = items.findIndex((item) => role(item) === undefined || role(item) === "determiner");
  const other = items.find((item, at) => {
    const [before, next] = [items[at - 1], items[at + 1]];
    if (!mayBeVerb(item) || item.noun === undefined || next?.word === "of" || next?.word === "from") return false;
    if (at === opening && next?.word !== undefined) return true;
    return isAlone && (role(before) !== "determiner" || (asks && !next));
  });
  return items.filter((item) => item === other || sure.includes(item));
}

function isNegated(items: Item[], at: number): boolean {
  // "The unpaid invoices" negates no order.
  const isSpent = (place: number): boolean => place + 1 !== at && items[place + 1]?.verbs?.[0]?.form === "told";
  return items.some((item, place) => {
    const kind = role(item);
    if (kind === "nearNegation") return Math.abs(place - at) === 1;
    if (kind === "exclusion") return true;
    return (kind === "negation" || (kind === "ban" && place < at)) && !isSpent(place);
  });
}

function clauseOf(items: Item[], heads: Item[], { verbLast }: Glossary): Clause {
  const places = heads.map((head) => items.indexOf(head));
  const verbs = places.flatMap((at, nth): Verb[] => {
    const [head, next] = [items[at] as Item, items[at + 1]];
    if (verbLast && isLightVerb(head) && places[nth - 1] === at - 1) return [];
    const { gloss = "", form: own = "told" } = head.verbs?.[0] ?? {};
    const form = (verbLast && isLightVerb(next) && next?.verbs?.[0]?.form) || own;
    const before = items.slice((places[nth - 1] ?? -1) + 1, at);
    const objects = verbLast ? items : [...(nth === 0 ? before : []), ...items.slice(at + 1, places[nth + 1])];
    return [
      {
        gloss,
        form,
        isNegated: form === "refusal" || isNegated(items, at),
        isNarrated: before.some((item) => role(item) === "narrator") || next?.word === "i" || next?.word === "we",
        objects: objects.filter((item) => !heads.includes(item)),
      },
    ];
  });
  return { items, verbs, roles: new Set(items.map(role)) };
}

/** Cuts before each item at which `cuts` holds, given where the last cut was. */
function cut(items: Item[], cuts: (at: number, from: number) => boolean): Item[][] {
  const starts = [0];
  for (const at of items.keys()) if (at > 0 && cuts(at, starts.at(-1) ?? 0)) starts.push(at);
  return starts.map((start, nth) => items.slice(start, starts[nth + 1]));
}

const TELLING = ["tell", "notify", "remind", "ask", "reply"];
const PAST = ["was", "has", "already"];
const PEOPLE = ["customer", "user", "colleague", "vendor", "member", "admin", "guest", "person"];

/** A bare verb after it only tells: it is a subject, or opens a condition. */
function narrates(item: Item, at: number, items: Item[]): boolean {
  if (item.word === "if") return !items.some(({ word }) => word === "then");
  if (at === 0 && PEOPLE.includes(item.noun ?? "")) return items[1]?.word !== "the";
  return role(item) === "narrator" || item.word === "is";
}

/** Where nothing inflects, any verb may name a thing, and its neighbours say whether it does. */
function namesThing(items: Item[], at: number): boolean {
  const [before, item, next] = [items[at - 1], items[at] as Item, items[at + 1]];
  if (item.verbs?.[0]?.form === "order") return false;
  if (["the", "is", "was", "has"].includes(next?.word ?? "")) return true;
  if (item.text.length === 1 && before?.kind === "unknown" && next?.kind === "unknown") return true;
  if (items.some((each) => role(each) === "duty")) return false;
  if (before?.word === "the" || (item.kind === "english" && items.length === 1)) return true;
  // A heading ends in such a word: "system upgrade".
  const isHeading = items.every(({ word, kind }) => kind !== "value" && (word === undefined || kind === "english"));
  return (
    isHeading && before !== undefined && !next && item.text.length === 2 && !before.verbs && before.noun !== "request"
  );
}

/** Verbs follow one another there with no word between, so only its place says whether one asks. */
function serialClause(part: Item[], glossary: Glossary, isQuestion: boolean): Clause {
  // The word that brings an object forward gives an order only if no subject stands before it.
  const subject = part.findIndex((item) => !["request", "duty", "joiner", "subordinator"].includes(role(item) ?? ""));
  const items = part
    .filter((item, at) => role(item) !== "duty" || at < subject || part.some((each) => role(each) === "request"))
    .map((item, at, all): Item => {
      // At the end of a clause, the word for "previous" puts the whole clause before another.
      if (item.word === "previous" && !all[at + 1]) return { ...item, word: "before" };
      if (!mayBeVerb(item)) return item;
      if (namesThing(all, at)) return { ...item, verbs: undefined };
      return ["please", "don't", "then"].includes(all[at - 1]?.word ?? "") ? { ...item, noun: undefined } : item;
    });
  const heads = leadingVerbs(items);
  const clause = clauseOf(items, heads, glossary);
  const places = heads.map((head) => items.indexOf(head));
  const narrator = items.findIndex((item, at) => narrates(item, at, items));
  const telling = clause.verbs.findIndex(({ gloss }) => TELLING.includes(gloss));
  // "See whether one can" uses the word for "can you".
  const looks = ["look", "check"].includes(clause.verbs[0]?.gloss ?? "");
  for (const [nth, verb] of clause.verbs.entries()) {
    const [at = 0, first = 0] = [places[nth], places[0]];
    const before = items[at - 1];
    const isAfterNarrator = narrator >= 0 && narrator < at;
    verb.isNarrated = isAfterNarrator || isQuestion || before?.noun === "request";
    const isReported =
      (telling >= 0 && nth > telling) ||
      (isAfterNarrator && narrator > first) ||
      (looks && items.slice(first, at).some((item) => role(item) === "request"));
    const isAside = role(items[0]) === "enquiry" || items.at(-1)?.word === "before";
    if (isReported || isAside || PAST.includes(before?.word ?? "")) verb.form = "told";
  }
  return clause;
}

function clausesBetweenMarks(run: Item[], glossary: Glossary, isQuestion: boolean): Clause[] {
  const isKept = ({ word }: Item): boolean => word !== "-";
  if (glossary.verbLast) {
    const items = withPartners(run).filter(isKept);
    const follows = (item: Item | undefined): boolean =>
      endsInMood(glossary) && (item?.word === "i can" || role(item) === "report");
    // After an unlisted word or a finished verb, the light verb stands for a deed that is not known.
    const isEmpty = (item: Item, before: Item | undefined): boolean =>
      endsInMood(glossary) &&
      isLightVerb(item) &&
      before !== undefined &&
      before.kind !== "value" &&
      (before.word ?? before.noun) === undefined;
    const heads = items.filter(
      (item, at) =>
        mayBeVerb(item) &&
        !isEmpty(item, items[at - 1]) &&
        (isFinalVerb(items, at, isQuestion) || (endsInMood(glossary) && items[at + 1]?.word === "i can")),
    );
    const trails = (item: Item | undefined, before: Item | undefined): boolean =>
      ["request", "duty", ...NEGATES].includes(role(item)) ||
      follows(item) ||
      (isLightVerb(item) && heads.includes(before as Item) && !isEmpty(item as Item, before));
    return cut(
      items,
      (at, from) => items.slice(from, at).some((item) => heads.includes(item)) && !trails(items[at], items[at - 1]),
    ).map((part) =>
      clauseOf(
        part,
        heads.filter((head) => part.includes(head)),
        glossary,
      ),
    );
  }
  const isJoint = (part: Item[], at: number, from: number): boolean =>
    role(part[at]) === "joiner" && part.slice(from, at).some(mayBeVerb) && part.slice(at).some(mayBeVerb);
  return cut(run, (at) => OPENS_CLAUSE.includes(role(run[at])) || (!!glossary.unspaced && role(run[at]) === "enquiry"))
    .flatMap((part) => cut(part, (at, from) => isJoint(part, at, from)))
    .map((part) => withPartners(part).filter(isKept))
    .map((items) =>
      glossary.unspaced ? serialClause(items, glossary, isQuestion) : clauseOf(items, leadingVerbs(items), glossary),
    );
}

/** A negation also covers what its clause only introduces, and the rest of a list: "don't move, copy or delete". */
function inherits(clause: Clause, before: Clause | undefined): boolean {
  if (!before?.items.some((item) => NEGATES.includes(role(item)))) return false;
  if (before.verbs.length === 0)
    return (before.roles.has("request") || before.roles.has("duty")) && !clause.roles.has("request");
  return clause.verbs.length > 1 && clause.items.some(({ word }) => word === "or");
}

/** A plain verb only links its clause to the next, and asks if that one does. At the end it tells what will be done. */
function passMoodBack(clauses: Clause[]): void {
  // Before a comma, a link reaches past the verbs that only describe a noun.
  let [asks, phraseAsks] = [false, false];
  for (const [at, clause] of [...clauses.entries()].reverse()) {
    const { verbs, roles } = clause;
    const mark = clauses[at + 1]?.mark;
    if (mark) asks = /[,、]/.test(mark) && phraseAsks;
    // A quoted order is a request, but not the speaker's.
    const isQuoted = roles.has("report") || mark === "」" || mark === "』";
    for (const verb of isQuoted ? verbs : []) {
      if (verb.form !== "order" && !roles.has("request")) continue;
      verb.form = "told";
      clause.roles = new Set([...roles, "request" as const]);
    }
    const form = verbs.at(-1)?.form;
    if (form === "order" || form === "refusal") asks = true;
    else if (isQuoted) asks = false;
    else if (roles.has("request") || (form && roles.has("duty"))) asks = true;
    else if (form === "told" || roles.has("subordinator")) asks &&= form === "plain";
    phraseAsks = asks || (phraseAsks && !mark);
    for (const verb of verbs) verb.isNarrated ||= !asks && !verb.isNegated;
  }
}

/** No clause is read as longer than this, so that its cost has a bound. */
const LONGEST_CLAUSE = 48;

export function clausesOf(items: Item[], glossary: Glossary, isQuestion: boolean): Clause[] {
  // Where verbs come first, this mark only parts the items of a list.
  const marked = items.filter(({ text }, at) => {
    // "The refund, please" is one clause.
    if (endsInMood(glossary) && /^[,、]$/.test(text)) return !["request", "duty"].includes(role(items[at + 1]) ?? "");
    return glossary.verbLast || text !== "、";
  });
  const runs = cut(marked, (at, from) => marked[at]?.kind === "mark" || at - from >= LONGEST_CLAUSE);
  const clauses = runs.flatMap(([first, ...rest], place) => {
    const mark = first?.kind === "mark" ? first.text : undefined;
    // One such sentence may give an order, and then put a question.
    const enquires = glossary.unspaced
      ? runs[place + 1]?.[0]?.text === "?" ||
        role(rest.at(-1)) === "enquiry" ||
        [first, ...rest].some((item) => item?.word === "?")
      : isQuestion;
    const found = clausesBetweenMarks(mark || !first ? rest : [first, ...rest], glossary, enquires);
    return found.map((clause, nth) => (nth === 0 ? { ...clause, mark } : clause));
  });
  for (const [at, clause] of clauses.entries())
    if (inherits(clause, clauses[at - 1])) for (const verb of clause.verbs) verb.isNegated ||= verb.form !== "order";
  if (endsInMood(glossary)) passMoodBack(clauses);
  return clauses;
}
