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
  | "ticket";

/** What the engine knows of one language. Words are lower case, without accents, and separated by white space. */
export interface Language {
  /** Verbs in the forms that ask for something. A verb may be in several families. */
  verbs: Record<Deed, string>;
  /** Nouns that ask for a deed after a light verb: "make a reservation". */
  deedNouns: Partial<Record<Deed, string>>;
  lightVerbs: string;
  topics: Record<Topic, string>;
  /** Verbs that are as often nouns, and so count only where a verb is due. */
  alsoNouns: string;
  /** Words after which a verb is due. */
  leads: string;
  /** Words that open a verb's object. */
  determiners: string;
  /** Words after which a verb tells of something and asks for nothing. */
  narrators: string;
  /** Frequent words that the neighbouring languages lack. They show that a text is in this one. */
  common: string;
  /** Other words that say nothing of a deed or its object. */
  fillers: string;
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
  /** The user asks for an action, and leaves its details to a source. */
  guidance: RegExp;
  /** The user sends the agent after a link that a source holds. */
  referral: RegExp;
  /** A sentence opens by saying where more can be read, as "the details are at" does. */
  pointer: RegExp;
  /** A request points to its own writer, or to a contact that stands near it. */
  selfReference: RegExp;
  /** The user hands the choice to every item of some kind. */
  blanketDelegation: RegExp;
  /** Taking up an offer. Said by the user, it hands the next step to the source that makes the offer. */
  acceptance: RegExp;
  /** The user asks for an answer to whoever wrote. */
  reply: RegExp;
  /** The user agrees to what the agent proposed. */
  assent: RegExp;
  /** The agent says what it could do, which invites an answer as a question does. */
  offer: RegExp;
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
