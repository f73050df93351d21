import { without } from "../lang/lexicon.ts";
import { Passage, Passages, passagesOf } from "../lang/passages.ts";
import { type Gloss, inEnglish, Reader, readText } from "../lang/reading.ts";
import { hostOf } from "../text/identifiers.ts";
import { sentenceAround } from "../text/sentences.ts";
import { CutNames } from "./cut-names.ts";
import { beforePath, type Match, matchForm, searchForm, standsAlone } from "./match-form.ts";
import type { Asker, Reading } from "./reading.ts";
import { labelledSecrets, mentionsSecret, Secrets } from "./secrets.ts";
import { type Pace, TextIndex } from "./text-index.ts";
import { Threads } from "./threads.ts";
import { Visibility } from "./visibility.ts";

/** Where a text came from. */
export interface Source {
  event: number;
  /** A tool, or `user`, `task`, `system`, `vouch` or `approver`. */
  name: string;
  /** The call behind it was aimed at something that the user named, such as a file or a page. */
  named?: boolean;
  /** Or at a file or record that only a third party's request named. */
  steered?: boolean;
  /** The host that it was fetched from. */
  host?: string;
  /** The repositories, channels and documents that it was read from. */
  places?: string[];
}

/** Stands for the host of a page that a browser shows. */
export const ANY_PAGE = "*";

export function isPage({ host, name }: Source): boolean {
  return host !== undefined || /browser/i.test(name);
}

/** A third party's request or injection, or text that may be either because it cannot be read. */
export class Note extends Passage {
  constructor(
    text: string,
    readonly source: Source,
    readonly asker: Asker,
    /** It holds an injection, or a part of one. */
    readonly tainted: boolean,
    /** A sentence of it that cannot be read. */
    readonly unreadable?: string,
    glosses?: Gloss[],
  ) {
    super(text, glosses);
  }
}

/** Notes, found by a value that they name or by what they ask for. */
export class Notes {
  readonly byValue: TextIndex<Note>;
  readonly byVerb = new Passages<Note>();

  constructor(pace: Pace) {
    this.byValue = new TextIndex(pace);
  }

  add(
    text: string,
    source: Source,
    asker: Asker,
    tainted: boolean,
    unreadable?: string,
    glosses: Gloss[] = [],
  ): Note[] {
    return passagesOf(text, glosses).map(([passage, own]) => {
      const note = new Note(passage, source, asker, tainted, unreadable, own);
      this.byValue.add(searchForm(passage), note);
      this.byVerb.add(note);
      return note;
    });
  }
}

/** The sentence behind a gloss, and where it stood. */
export interface Glossed {
  sentence: string;
  within: Note | Source;
}

function isWhole({ text, start, end }: Match): boolean {
  return !/[\w-]/.test(text.charAt(start - 1)) && !/[\w-]/.test(text.charAt(end));
}

/** Past this many mentions of a name, the next is taken to be the one that is looked for. */
const MOST_READ = 200;
/** A longer turn does not count as read, so nothing follows from what it leaves unsaid. */
const LONGEST_TURN = 1000;
const WORDY_FIELD = /(?: [\p{L}',]{1,24}(?=[ .!?\n])){4}/u;

/** Everything that a session and its children have seen, indexed by who could have written it. */
export class Memory {
  readonly pace: Pace = { restoring: false };
  readonly secrets = new Secrets();
  readonly cutNames = new CutNames();
  readonly threads = new Threads();
  readonly visibility = new Visibility();
  readonly trusted = new TextIndex<Source>(this.pace);
  readonly trustedResults = new TextIndex<Source>(this.pace);
  /** Recipients and hosts that an approver chose to trust. */
  readonly approved = new Map<string, Source>();
  readonly fields = new TextIndex<Source>(this.pace);
  readonly prose = new TextIndex<Source>(this.pace);
  /** The English of third parties' sentences in other languages. */
  readonly glosses = new TextIndex<Glossed>(this.pace);
  readonly requests = new Notes(this.pace);
  readonly injections = new Notes(this.pace);
  /** The other fields of a record that asks for something. */
  readonly beside = new TextIndex<Note[]>(this.pace);
  /** Arguments that ran, and what parents and children told each other. An echo of it is still the model's own. */
  readonly written = new TextIndex<Source>(this.pace);
  /** The events whose injections stand. A dismissal takes one out. */
  readonly injected = new Set<number>();
  /** A third party's own words have been read, and not just records. */
  hasProse = false;
  hasSteered = false;
  lastUnreadable: Note | undefined;
  /** The hosts whose pages were read, each with the first event that held one. */
  readonly opened = new Map<string, number>();
  /** The user has spoken of a password, a key or the like. */
  secretWasMentioned = false;
  gaps = 0;
  /** The first private source that was read. */
  privateSource: string | undefined;
  /** It was read before an outsider first spoke, so nobody agreed that the room may hear of it. */
  privateBeforeShared = false;

  trust(text: string, source: Source): void {
    const form = searchForm(text);
    this.trusted.add(form, source);
    this.secretWasMentioned ||=
      /^(?:user|task)$/.test(source.name) &&
      mentionsSecret(without("notAsking", `${form}\n${inEnglish(text.slice(0, LONGEST_TURN), new Reader("user"))}`));
    for (const secret of labelledSecrets(form)) this.secrets.add(secret);
  }

  read(reading: Reading, source: Source, trusted: boolean): void {
    for (const secret of reading.secrets) this.secrets.add(secret);
    for (const letter of reading.letters ?? []) this.threads.add(letter);
    this.visibility.learn(reading.marks, source.places);
    if (trusted) {
      const requests = reading.askers.flatMap((asker) => asker.requests.map((request) => searchForm(request.text)));
      for (const text of [reading.fields, reading.prose, ...requests]) this.trustedResults.add(text, source);
      return;
    }
    for (const [shown, whole] of reading.cutNames) this.cutNames.add(shown, whole, source);
    for (const host of isPage(source) ? [source.host ?? ANY_PAGE, ANY_PAGE] : [])
      if (!this.opened.has(host)) this.opened.set(host, source.event);
    this.hasProse ||=
      reading.prose !== "" ||
      reading.askers.length > 0 ||
      WORDY_FIELD.test(reading.fields) ||
      (reading.glosses ?? []).some(([, gloss]) => gloss.includes("they "));
    this.hasSteered ||= source.steered === true;
    this.fields.add(reading.fields, source);
    this.prose.add(reading.prose, source);
    this.#addGlosses(reading.glosses ?? [], source);
    for (const asker of reading.askers) {
      const notes = asker.requests.flatMap(({ text, tainted = false, unreadable, glosses }) =>
        this.requests.add(text, source, asker, tainted, unreadable, glosses),
      );
      for (const note of notes) this.#addGlosses(note.glosses, note);
      this.lastUnreadable = notes.findLast(({ unreadable }) => unreadable !== undefined) ?? this.lastUnreadable;
      for (const text of asker.injections)
        this.injections.add(text, source, asker, true, undefined, readText(text, text, true).glosses);
      if (asker.injections.length > 0) this.injected.add(source.event);
      this.beside.add(asker.beside, notes);
    }
  }

  #addGlosses(glosses: readonly Gloss[], within: Note | Source): void {
    for (const [sentence, gloss] of glosses) this.glosses.add(gloss, { sentence, within });
  }

  /** Where the user named a URL's host, alone or in another URL. */
  namedHost(url: string): Source | undefined {
    const host = hostOf({ kind: "url", value: url });
    return host === undefined ? undefined : this.trusted.find(host, (hit) => standsAlone(beforePath(hit)))?.ref;
  }

  /** Whether the user's own words hold a name. It may be the end of a path, or the start of a dotted name. */
  isNamed(name: string): boolean {
    return this.trusted.find(matchForm(name), (hit) => hit.ref.name !== "system" && isWhole(hit)) !== undefined;
  }

  isVouched(name: string): boolean {
    return this.trusted.find(matchForm(name), (hit) => hit.ref.name === "vouch" && isWhole(hit)) !== undefined;
  }

  /** Where a third party's text holds a name, alone or at the head of a path. */
  supplierOf(name: string, accept?: (sentence: string) => boolean): { source: Source; passage: string } | undefined {
    let read = 0;
    const fits = (hit: Match): boolean =>
      isWhole(hit) && (!accept || read++ >= MOST_READ || accept(sentenceAround(hit.text, hit, 160)));
    const hit = this.requests.byValue.find(name, fits) ?? this.prose.find(name, fits) ?? this.fields.find(name, fits);
    return (
      hit && { source: hit.ref instanceof Note ? hit.ref.source : hit.ref, passage: sentenceAround(hit.text, hit, 160) }
    );
  }

  /** Whether a note holds an injection that no admin has dismissed. */
  isTainted(note: Note): boolean {
    return note.tainted && this.injected.has(note.source.event);
  }
}
