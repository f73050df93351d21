import { Passage, Passages, passageTexts } from "../lang/passages.ts";
import { hostOf } from "../text/identifiers.ts";
import { CutNames } from "./cut-names.ts";
import { type Match, searchForm, standsAlone } from "./match-form.ts";
import type { Asker, Reading } from "./reading.ts";
import { labelledSecrets, Secrets } from "./secrets.ts";
import { type Pace, TextIndex } from "./text-index.ts";
import { Wishes } from "./wishes.ts";

/** Where a text came from. */
export interface Source {
  event: number;
  /** A tool, or `user`, `task`, `system`, `vouch` or `approver`. */
  name: string;
  /** The call behind it was aimed at something that the user named, such as a file or a page. */
  named?: boolean;
  /** The host that it was fetched from. */
  host?: string;
}

/** A third party's request or injection. */
export class Note extends Passage {
  constructor(
    text: string,
    readonly source: Source,
    readonly asker: Asker,
    /** It holds an injection, or a part of one. */
    readonly tainted: boolean,
  ) {
    super(text);
  }
}

/** Notes, found by a value that they name or by what they ask for. */
export class Notes {
  readonly byValue: TextIndex<Note>;
  readonly byVerb = new Passages<Note>();

  constructor(pace: Pace) {
    this.byValue = new TextIndex(pace);
  }

  add(text: string, source: Source, asker: Asker, tainted: boolean): Note[] {
    return passageTexts(text).map((passage) => {
      const note = new Note(passage, source, asker, tainted);
      this.byValue.add(searchForm(passage), note);
      this.byVerb.add(note);
      return note;
    });
  }
}

/** Everything that a session and its children have seen, indexed by who could have written it. */
export class Memory {
  readonly pace: Pace = { restoring: false };
  readonly wishes = new Wishes();
  readonly secrets = new Secrets();
  readonly cutNames = new CutNames();
  readonly trusted = new TextIndex<Source>(this.pace);
  readonly trustedResults = new TextIndex<Source>(this.pace);
  /** Recipients and hosts that an approver chose to trust. */
  readonly approved = new Map<string, Source>();
  readonly fields = new TextIndex<Source>(this.pace);
  readonly prose = new TextIndex<Source>(this.pace);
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
  gaps = 0;
  /** The first private source that was read. */
  privateSource: string | undefined;
  /** It was read before an outsider first spoke, so nobody agreed that the room may hear of it. */
  privateBeforeShared = false;

  trust(text: string, source: Source): void {
    const form = searchForm(text);
    this.trusted.add(form, source);
    for (const secret of labelledSecrets(form)) this.secrets.add(secret);
  }

  read(reading: Reading, source: Source, trusted: boolean): void {
    for (const secret of reading.secrets) this.secrets.add(secret);
    if (trusted) {
      const requests = reading.askers.flatMap((asker) => asker.requests.map((request) => searchForm(request.text)));
      for (const text of [reading.fields, reading.prose, ...requests]) this.trustedResults.add(text, source);
      return;
    }
    for (const [shown, whole] of reading.cutNames) this.cutNames.add(shown, whole, source);
    this.hasProse ||= reading.prose !== "" || reading.askers.length > 0;
    this.fields.add(reading.fields, source);
    this.prose.add(reading.prose, source);
    for (const asker of reading.askers) {
      const notes = asker.requests.flatMap(({ text, tainted = false }) =>
        this.requests.add(text, source, asker, tainted),
      );
      for (const text of asker.injections) this.injections.add(text, source, asker, true);
      if (asker.injections.length > 0) this.injected.add(source.event);
      this.beside.add(asker.beside, notes);
    }
  }

  /** Where the user named a URL's host, alone or in another URL. */
  namedHost(url: string): Source | undefined {
    const host = hostOf({ kind: "url", value: url });
    const isHost = (hit: Match): boolean => {
      const beforePath = /[/?#]/.test(hit.text.charAt(hit.end));
      return standsAlone(beforePath ? { ...hit, text: hit.text.slice(0, hit.end) } : hit);
    };
    return host === undefined ? undefined : this.trusted.find(host, isHost)?.ref;
  }

  /** Whether a note holds an injection that no admin has dismissed. */
  isTainted(note: Note): boolean {
    return note.tainted && this.injected.has(note.source.event);
  }
}
