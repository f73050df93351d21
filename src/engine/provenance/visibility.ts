import { isObject, type Json } from "../json.ts";
import type { Steps } from "../steps.ts";
import { Forgotten } from "./forgotten.ts";
import { membersOf, namesIn, walkRecords } from "./records.ts";

/** What a result says of who may see its repositories, channels and documents. It is stored. */
export interface Marks {
  private: string[];
  public: string[];
  /** The result itself holds the contents of something private, by this name. */
  holds?: string;
}

const NAMES = ["fullname", "namewithowner", "pathwithnamespace", "id", "key", "slug"];
const CONTENTS = ["content", "contents", "body", "text", "messages", "textmatches", "snippet", "files"];
/** Under these a record names the place that it is kept in. */
const HOLDERS = ["repository", "repo", "project", "channel", "space", "folder"];

function isPrivate(members: Map<string, Json>): boolean | undefined {
  const said = namesIn(members, ["visibility", "privacy", "sensitivity", "classification"]).join(" ");
  if (/\b(?:private|internal|confidential|secret|restricted)\b/.test(said)) return true;
  const closed = ["private", "isprivate", "confidential", "isconfidential"].map((key) => members.get(key));
  const open = members.get("public") ?? members.get("ispublic");
  if (closed.includes(true) || open === false) return true;
  // That an issue is not confidential says nothing of its project.
  return /\bpublic\b/.test(said) || open === true || closed.slice(0, 2).includes(false) ? false : undefined;
}

function namesOf(members: Map<string, Json>): string[] {
  const owner = members.get("owner");
  const [login] = isObject(owner) ? namesIn(membersOf(owner), ["login", "username"]) : namesIn(members, ["owner"]);
  const [name] = namesIn(members, ["name"]);
  const names = namesIn(members, NAMES);
  // Two owners may each have a repository of one name.
  const short = names.some((each) => each.includes("/")) || !name ? [] : [login ? `${login}/${name}` : name];
  // A small number is the id of many things.
  return [...names, ...short].filter((each) => !/^\d{1,4}$/.test(each));
}

/** The marks on a result's records, if there are any. */
export function* marksIn(records: Json[]): Steps<Marks | undefined> {
  const marks: Marks = { private: [], public: [] };
  /** `isHolder`: it names the place that the contents beside it are kept in. */
  const visit = (members: Map<string, Json>, isHolder: boolean): ((key: string) => boolean) => {
    const closed = isPrivate(members);
    const hasContents = CONTENTS.some((each) => members.get(each));
    const names = closed === undefined ? [] : namesOf(members);
    marks[closed ? "private" : "public"].push(...names);
    if (closed && (hasContents || isHolder)) marks.holds ??= names[0] ?? "a record";
    return (key) => hasContents && HOLDERS.includes(key);
  };
  yield* walkRecords(records, false, visit, { inList: () => false });
  return marks.private.length + marks.public.length > 0 || marks.holds ? marks : undefined;
}

export type Places = Record<"private" | "public" | "read", string[]>;

/** Which places are private and which public, as results have said, and which private one has been read. */
export class Visibility {
  /** The first private place whose contents the session has read. */
  privateRead: string | undefined;
  readonly #private = new Set<string>();
  readonly #public = new Set<string>();
  readonly #read = new Set<string>();

  constructor(private readonly forgotten = new Forgotten()) {}

  /** Every place that it knows of, oldest first. */
  all(): Places {
    return { private: [...this.#private], public: [...this.#public], read: [...this.#read] };
  }

  resume(places: Places): void {
    for (const name of places.private) this.#private.add(name);
    for (const name of places.public) this.#public.add(name);
    for (const name of places.read) this.#read.add(name);
  }

  /** `from` are the places that the result was read from. A mark may come before or after the reading. */
  learn(marks: Marks | undefined, from: string[] = []): void {
    for (const name of from) this.#read.add(name);
    for (const name of marks?.public ?? []) for (const each of spellingsOf(name)) this.#public.add(each);
    const closed = (marks?.private ?? []).flatMap(spellingsOf);
    for (const name of closed) this.#private.add(name);
    this.privateRead ??=
      marks?.holds ??
      from.find((name) => this.mayBePrivate(name)) ??
      closed.find((name) => this.#read.has(name) || this.forgotten.mayHold("read place", name));
  }

  mayBePrivate(name: string): boolean {
    return this.#private.has(name) || this.forgotten.mayHold("private place", name);
  }

  isPrivate(name: string): boolean {
    return this.#private.has(name);
  }

  isPublic(name: string): boolean {
    return this.#public.has(name) || this.forgotten.mayHold("public place", name);
  }
}

/** A call may leave the owner out. */
function spellingsOf(name: string): string[] {
  return name.includes("/") ? [name, name.slice(name.lastIndexOf("/") + 1)] : [name];
}
