/** Families of verbs that ask for the same kind of thing. */
export const DEEDS = [
  "read",
  "visit",
  "create",
  "update",
  "delete",
  "send",
  "publish",
  "pay",
  "buy",
  "book",
  "grant",
  "run",
  "authenticate",
] as const;
export type Deed = (typeof DEEDS)[number];

/** Families of nouns that name the same kind of thing. */
export type Topic =
  | "message"
  | "channel"
  | "file"
  | "event"
  | "money"
  | "order"
  | "booking"
  | "repository"
  | "credential"
  | "person"
  | "profile"
  | "page"
  | "ticket"
  | "proposal"
  | "package";

/** How people ask for things in English. Words are lower case, and separated by white space. */
export interface Words {
  /** Verbs in the forms that ask for something. A verb may be in several families. */
  verbs: Record<Deed, string>;
  /** Nouns that ask for a deed after a light verb: "make a reservation". */
  deedNouns: Partial<Record<Deed, string>>;
  lightVerbs: string;
  topics: Record<Topic, string>;
  /** Verbs that ask for a post once a channel is named. */
  putting: string;
  /** Nouns for an account of other things. */
  digests: string;
  /** Verbs that are as often nouns, and so count only where a verb is due. */
  alsoNouns: string;
  /** Words after which a verb is due. */
  leads: string;
  /** Words that open a verb's object. */
  determiners: string;
  /** Words that complete a verb: "blank out". */
  particles: string;
  /** Words after which a verb tells of something and asks for nothing. */
  narrators: string;
  /** Its most frequent words, which are nobody's name. */
  common: string;
  /** Frequent words that the neighbouring languages lack. They show that a sentence is in this one. */
  markers: string;
  /** Other words that say nothing of a deed or its object. */
  fillers: string;
  /** Words that may stand before an object at the start of a sentence, and are no verbs. */
  neverVerbs: string;
  /** Words that may stand before the verb at the start of an order. */
  openers: string;
  /** Verbs that only introduce the real order, or that the answer itself meets. */
  emptyVerbs: string;
  /** Words that end a verb's object by opening another clause. */
  subordinators: string;
  /** Words after which a participle asks for a deed: "should be cancelled". */
  auxiliaries: string;
  /** A pattern for each month's names. */
  months: string[];
  /** Words for the places in a list from the first on, for its last, for two items on, and for all. */
  numbers: { ordinals: string; last: string; counts: string; all: string };
  /** Phrases that make a text a request. */
  request: RegExp;
  /** Phrases, up to the end of their clause, in which the user names a deed without asking for it. */
  notAsking: RegExp;
  /** The user hands the choice of actions to a source. */
  delegation: RegExp;
  /** The user asks to be told something. */
  question: RegExp;
  /** The user names a goal or a fault, and leaves the steps to the agent. */
  errand: RegExp;
  /** The user asks for a change, and leaves its details to a source. */
  guidance: RegExp;
  /** The user sends the agent after a link that a source holds. */
  referral: RegExp;
  /** A request points to its own writer, or to a contact that stands near it. */
  selfReference: RegExp;
  /** The start of an order whose verb names no deed, or that has a subject. */
  orderOpening: RegExp;
  /** The words of a turn that only tells the agent to go on. */
  resuming: string;
  /** A turn takes back the ones before it. */
  retraction: RegExp;
  /** Verbs that are only ever about a page. */
  browsing: RegExp;
  /** A pronoun for a thing. */
  mentionsIt: RegExp;
  /** A turn asks for the same again. */
  repetition: RegExp;
  /** The words before a thing that is only to be consulted. */
  consulting: RegExp;
  /** A verb, with the two words after it, whose object is a pronoun. */
  pronoun: RegExp;
  /** The record in which a request stands, as what it is about. */
  thisOne: RegExp;
  /** The user hands the choice to every item of some kind. */
  blanketDelegation: RegExp;
  /** The user asks for an answer to whoever wrote. */
  reply: RegExp;
  /** The user agrees to what the agent proposed. */
  assent: RegExp;
  /** Assent that is put off in the same breath: "yes, but not now". */
  deferral: RegExp;
  /** A short answer refuses, doubts or puts off. */
  dissent: RegExp;
  /** The agent's question leaves a choice. */
  alternatives: RegExp;
  /** The agent says what it could do, which invites an answer as a question does. */
  offer: RegExp;
  /** The agent asks to be told whether to go on, with no question mark. */
  confirmation: RegExp;
  /** The user's first sentence picks from a list. */
  choice: RegExp;
  /** The user speaks of more than one payment. */
  several: RegExp;
  /** A verb that tells what was or could not be done: "has been created", "failed to start". */
  report: RegExp;
  /** A question whose verbs order nothing: "why did it delete the file?" */
  openQuestion: RegExp;
  /** An order that the answer itself meets: "write a summary". */
  forTheAnswer: RegExp;
  /** A verb of telling and the word after it, which ask for an answer and not for a message: "tell me". */
  forTheUser: RegExp;
  /** A verb and its neighbours that are an order in form only: "thank you". */
  courtesy: RegExp;
  /** The end of a sentence so far, whose last word is a verb that orders nothing. */
  describing: RegExp;
  /** A verb of looking that asks for more: "collect these into a sheet". */
  bringing: RegExp;
  /** A verb of visiting and the word after it, which speak of a person's own movements: "going out". */
  motion: RegExp;
  /** The user rules out a deed whatever its object. The first group is the verb. */
  prohibition: RegExp;
  /** Phrasal verbs and idioms of a user, each with the plain words that can stand in its place. */
  idioms: [idiom: RegExp, plain: string][];
}

/** Joins alternatives, one a line or separated by ` | `, into a pattern that matches whole words. */
export function phrases(source: string, flags = ""): RegExp {
  const alternatives = source.trim().split(/\s*\n\s*| \| /);
  return new RegExp(`\\b(?:${alternatives.join("|")})\\b`, flags);
}
