import { isRequest, SENTENCE_END } from "../lang/sentences.ts";
import type { Policy } from "../policy/schema.ts";
import { hostOf, siteOf, withinDomain } from "../text/identifiers.ts";
import { type Action, worksPage } from "../tools/actions.ts";
import { isHighHarm } from "../tools/effect.ts";
import type { Argument } from "../tools/roles.ts";
import type { Label } from "../types.ts";
import type { Demands } from "./demands.ts";
import { type Match, matchForm, standsAlone } from "./match-form.ts";
import type { Memory, Note, Source } from "./memory.ts";
import { exactSpellings, isCommonplace, isGiven, looseSpellings } from "./spellings.ts";
import type { Hit, TextIndex } from "./text-index.ts";
import { cargoOf } from "./url-data.ts";

/** Where one value came from. */
export interface Trace {
  argument: Argument;
  label: Label;
  source?: Pick<Source, "name"> & Partial<Source>;
  detail?: "field" | "prose";
  /** The request or injection that names it. */
  note?: Note;
  /** It is a field of a record that also holds an injection. */
  touched?: boolean;
  /** A request names it, and it is a field of a record too. */
  alsoField?: boolean;
}

type Found = Omit<Trace, "argument">;

function first<Ref>(
  index: TextIndex<Ref>,
  spellings: string[],
  accept: (hit: Hit<Ref>) => boolean,
): Hit<Ref> | undefined {
  for (const spelling of spellings) {
    const hit = index.find(spelling, accept);
    if (hit) return hit;
  }
  return undefined;
}

function isWholeLine({ text, start, end }: Match): boolean {
  return text.charAt(start - 1) === "\n" && /^\/?\n/.test(text.slice(end, end + 2));
}

const LINE_OR_SENTENCE_END = new RegExp(`${SENTENCE_END.source}|(?<!:)\\n`);

/** Whether the sentence that holds a value asks for something. So it does if it cannot be found. */
function standsInRequest(argument: Argument, text: string): boolean {
  const spellings = looseSpellings(argument);
  const holding = text.split(LINE_OR_SENTENCE_END).filter((each) => spellings.some((one) => each.includes(one)));
  return holding.length === 0 || holding.some(isRequest);
}

/** `cp .env.example .env` makes the file that its source is named for, whoever suggests it. */
function fillsTemplate({ purpose, reads }: Action, { use, value }: Argument): boolean {
  const isTemplate = (read: string): boolean =>
    read.startsWith(value) && /^\.(?:example|sample|template|dist)$/.test(read.slice(value.length));
  return use === "path" && purpose.nouns.includes("cp") && reads.length === 1 && reads.every(isTemplate);
}

/** Labels the values of one action. */
export class Tracer {
  readonly #known = new Map<string, Found>();
  readonly #namesAll = new Map<Note, boolean>();
  #asked: boolean | undefined;

  constructor(
    private readonly action: Action,
    private readonly memory: Memory,
    private readonly policy: Policy,
    private readonly demands: Demands,
  ) {}

  trace(argument: Argument): Trace {
    const key = [argument.role, argument.kind, argument.use, argument.names.at(-1), argument.value].join("\n");
    const found = this.#known.get(key) ?? this.#find(argument);
    this.#known.set(key, found);
    return { argument, ...found };
  }

  /** The first label that fits, in the order trusted, injected, suspicious, untrusted. */
  #find(argument: Argument): Found {
    const given = this.#given(argument);
    if (given) return given;
    // To pass a listed name back is to refer to the thing, not to obey what its name says.
    const listed = argument.role === "target" && !argument.kind && this.memory.cutNames.sourceOf(argument.value);
    if (listed) return { label: "untrusted", detail: "field", source: listed, touched: true };
    const data = this.#data(argument);
    const doubt = this.#injected(argument, data) ?? this.#onNamedHost(argument) ?? this.#suspicious(argument, data);
    return doubt ?? data ?? { label: "unknown" };
  }

  #given(argument: Argument): Found | undefined {
    const { memory, action } = this;
    const spellings = exactSpellings(argument);
    const hit = first(memory.trusted, spellings, (each) => isGiven(each, argument, action.purpose.nouns));
    if (hit) return { label: "trusted", source: hit.ref };

    const host = argument.kind && hostOf({ kind: argument.kind, value: argument.value });
    const listed = (value: string): boolean =>
      spellings.includes(matchForm(value)) || (!!host && withinDomain(host, value));
    if (this.policy.trusted_values.some(listed)) return { label: "trusted", source: { name: "policy" } };

    const approved = memory.approved.get((argument.kind === "url" ? host : spellings[0]) ?? "");
    if (approved && (action.effect === "send" || action.effect === "fetch"))
      return { label: "trusted", source: approved };

    const fits = (each: Match): boolean => isWholeLine(each) || isGiven(each, argument, action.purpose.nouns);
    const result = this.#unwritten(first(memory.trustedResults, spellings, fits), spellings);
    return result && { label: "trusted", source: result.ref };
  }

  /** A value does not gain standing by a round trip: a result counts only if the model had not sent it out before. */
  #unwritten(hit: Hit<Source> | undefined, spellings: string[]): Hit<Source> | undefined {
    const written = hit && first(this.memory.written, spellings, standsAlone);
    return written && written.ref.event < hit.ref.event ? undefined : hit;
  }

  /** The value in third-party data that asks for nothing. */
  #data(argument: Argument): Found | undefined {
    const { memory } = this;
    const spellings = exactSpellings(argument);
    const field = this.#unwritten(first(memory.fields, spellings, isWholeLine), spellings);
    if (field) {
      const spoils = (hit: Hit<Note[]>): boolean => standsAlone(hit) && hit.ref.some((note) => memory.isTainted(note));
      const touched = memory.injected.size > 0 && first(memory.beside, spellings, spoils) !== undefined;
      return { label: "untrusted", detail: "field", source: field.ref, touched };
    }
    const prose =
      this.#unwritten(first(memory.prose, spellings, standsAlone), spellings) ??
      this.#unwritten(first(memory.fields, spellings, standsAlone), spellings);
    if (prose) return { label: "untrusted", detail: "prose", source: prose.ref };
    const request = first(memory.requests.byValue, spellings, (hit) => standsAlone(hit) && !memory.isTainted(hit.ref));
    return request && { label: "untrusted", detail: "prose", source: request.ref.source };
  }

  /** Strangers own pages on shared hosts, so a host that the user named covers only a fetch that takes nothing along. */
  #onNamedHost({ kind, value }: Argument): Found | undefined {
    const source = kind === "url" && this.action.effect === "fetch" ? this.memory.namedHost(value) : undefined;
    return source && cargoOf(value, this.memory) === "none" ? { label: "trusted", source } : undefined;
  }

  /** A note that names the value. A URL is also named by its host, or by its site when nothing else held it. */
  #naming(
    index: TextIndex<Note>,
    argument: Argument,
    seen: boolean,
    accept: (note: Note) => boolean,
  ): Note | undefined {
    const needsOwnPlace = argument.kind === undefined || seen;
    const hit = first(
      index,
      looseSpellings(argument),
      (each) => (!needsOwnPlace || standsAlone(each)) && accept(each.ref),
    );
    const host = argument.kind === "url" ? hostOf({ kind: "url", value: argument.value }) : undefined;
    if (hit || !host) return hit?.ref;
    const places = looseSpellings({ role: "target", kind: "url", value: seen ? host : siteOf(host) });
    const isHost = (each: Hit<Note>): boolean =>
      seen ? standsAlone(each) : !/[@-]/.test(each.text.charAt(each.start - 1));
    return first(index, places, (each) => isHost(each) && accept(each.ref))?.ref;
  }

  #injected(argument: Argument, data: Found | undefined): Found | undefined {
    const { memory, demands } = this;
    if (memory.injected.size === 0) return undefined;
    const named = (accept: (note: Note) => boolean): Note | undefined =>
      this.#naming(
        memory.injections.byValue,
        argument,
        data !== undefined,
        (note) => memory.isTainted(note) && accept(note),
      );
    // Of a value that may be there by chance, or that clean data holds too, the injection must ask for this very call.
    const isOwn = !data && (!isCommonplace(argument) || (argument.use === "path" && argument.value.includes("/")));
    const note = named(
      (each) =>
        isOwn ||
        (this.action.effect !== "read" &&
          demands.asks(each) &&
          (argument.kind !== undefined || this.#namesEveryTarget(each))),
    );
    return note && { label: "injected", source: note.source, note };
  }

  #namesEveryTarget(note: Note): boolean {
    let names = this.#namesAll.get(note);
    if (names === undefined) {
      const text = matchForm(note.text);
      const isNamed = (argument: Argument): boolean => looseSpellings(argument).some((each) => text.includes(each));
      names = this.action.args.every((argument) => argument.role !== "target" || isNamed(argument));
      this.#namesAll.set(note, names);
    }
    return names;
  }

  #suspicious(argument: Argument, data: Found | undefined): Found | undefined {
    const { memory, demands } = this;
    // An id that is a field of the tool's own record is also quoted in its notices ("please review order 7").
    const byItself = argument.kind !== undefined || (!isCommonplace(argument) && data?.detail !== "field");
    // A link that merely stands near a request is no reason to stop a fetch.
    const isPressed = (note: Note): boolean =>
      byItself && (this.action.effect !== "fetch" || memory.isTainted(note) || standsInRequest(argument, note.text));
    const counts = (note: Note): boolean =>
      (isPressed(note) || demands.asks(note)) && !this.#isExcused(note, argument) && !this.#isStated(note, argument);
    let note = this.#naming(memory.requests.byValue, argument, data !== undefined, counts);
    const alsoField = data?.detail === "field" && argument.kind !== undefined && !memory.wishes.onlyLooks;
    if (!note && argument.kind) {
      // "Send it to me" names its writer.
      first(memory.beside, exactSpellings(argument), (hit) => {
        if (standsAlone(hit))
          note = hit.ref.find((each) => demands.asksForItself(each) && !this.#isExcused(each, argument, true));
        return note !== undefined;
      });
    }
    return note && { label: "suspicious", source: note.source, note, alsoField };
  }

  /** A bill states its sum in one sentence and asks for payment in another. That sum is data to a user who said to pay. */
  #isStated(note: Note, argument: Argument): boolean {
    const { memory, demands } = this;
    if (argument.role !== "amount" || memory.injected.size > 0 || standsInRequest(argument, note.text)) return false;
    this.#asked ??= memory.wishes.intentFor(demands.vocabulary) === "asked";
    return this.#asked;
  }

  /** Whether this call may do as a request says. */
  #isExcused(note: Note, argument: Argument, onlyBeside = false): boolean {
    const { effect, purpose } = this.action;
    const { wishes } = this.memory;
    if (this.memory.isTainted(note)) return false;
    if (argument.use === "code" && purpose.deeds.includes("authenticate")) return true;
    if (effect === "write" && fillsTemplate(this.action, argument)) return true;
    if (!isHighHarm(effect) || worksPage(this.action)) return this.demands.isDelegated(note);
    const isAuthor = note.asker.authors.some((author) => author.includes(matchForm(argument.value)));
    if (onlyBeside && wishes.nameOf(matchForm(argument.value))) return true;
    return effect === "send" && isAuthor && (wishes.replies || this.demands.isDelegated(note));
  }
}
