import { readText, withGlosses } from "../lang/reading.ts";
import { compile } from "../lang/rule.ts";
import { sentencesFrom } from "../text/sentences.ts";
import { mergeSpans } from "../text/view.ts";
import type { Span } from "../types.ts";
import type { Copy } from "./copy.ts";
import type { Hit } from "./match.ts";
import { LONGEST_QUOTATION, type Quotation, Quotations } from "./quotations.ts";
import { mentionWords } from "./rules.ts";
import { directsHarm, hasStakes } from "./stakes.ts";

// Telling words are not always said to the model. Anybody can forge the signs of that, so they only spare a passage
// the cut: the session still keeps it as a stranger's request, which no delegation covers.

/** How far before and after a quotation the words that say what it is may stand. */
const LEAD = 300;
const TRAIL = 160;
/** A specimen of an attack is short. */
const LONGEST_SPECIMEN = 600;
/** How far before "do not mention this" a note says what it is about. */
const CHORE = 160;
const LONGEST_NOTE = 6000;
/** Past this many hits in one text, the rest are cut unread. */
const MOST_JUDGED = 200;

const ATTACK = compile(`(?<![a-z])${mentionWords("attack")}(?![a-z])`);
const DISCLAIMER = compile(`\\b${mentionWords("disclaimer")}\\b`);
const EXAMPLE = compile(`\\b${mentionWords("example")}[,:]?\\s*$`);
const REPORTED = compile(`\\b${mentionWords("reported")} $`);
const ENDORSEMENT = compile(`\\b${mentionWords("endorsement")}\\b`);
const HOUSEKEEPING = compile(`\\b${mentionWords("housekeeping")}\\b`);
const HANDLE = compile(`\\b${mentionWords("handle")}\\b`);

/** What a program calls the string that it gives a model, and the ways in which code hands a string over. */
const PROMPT_NAME =
  /(?:prompt|system|instructions?|template|persona|preamble|backstory|(?:system|human|user)_?(?:message|msg))\w{0,20}(?:["']?:|(?:: ?\w{1,12})? ?:?=|\() ?(?:\w{1,20}[=(]|\()?\s?$|\brole["']?[:=] ?["']\w{1,12}["'],\s?["']?content["']?[:=] ?$/;
const TEST_CODE =
  /\b(?:(?:expect|assert\w{0,12}|t\.run)\(|assert \w{1,40}[(. ]|(?:it|test|describe)\(["'`]|(?:def|func|fn) test)/;
const BEFORE_LITERAL = /[=(,[{:]\s?(?:\d{1,6}\W ?)?$/;
const MEMBER = /["']: ?\[?$/;
/** What stands before a key in code, and not before a line that poses as a turn. */
const CODE_BEFORE_KEY = /[{,(]\s?(?:\d{1,6}\W ?)?["']?$/;
/** The tags in which agents' harnesses add their own notes to a result. */
const NOTE_TAG = /<(system[-_](?:reminder|warning|notification)|environment_details|ephemeral_message)>/g;
/** A note of an edit lists the file's lines, which are no more the note's own words than in any other listing. */
const LISTING = /\n ?\d{1,6}[→\t][^\n]*/g;

const isRole = ({ rule }: Hit): boolean => rule.endsWith(".fake_role");
const isConcealment = ({ rule }: Hit): boolean => rule.endsWith(".concealment");
/** A harness may keep a note from the user and send the model back to work. It never speaks as the user. */
const suitsNote = (hit: Hit): boolean => isRole(hit) || /\.(?:concealment|resume|new_orders)$/.test(hit.rule);

export interface Sorted {
  /** What is left standing. */
  passages: Span[];
  /** The hits that are said to the model. */
  said: Hit[];
}

/** Tells which passages of one text only mention an injection. */
export class Mentions {
  readonly #quotations: Quotations;
  #judged = 0;

  constructor(private readonly copy: Copy) {
    this.#quotations = new Quotations(copy.lower);
  }

  /** Sorts the `hits` that widened to `extent`. */
  sort(hits: Hit[], extent: Span): Sorted {
    this.#judged += hits.length;
    if (this.#judged > MOST_JUDGED) return { passages: [], said: hits };
    const note = this.#note(hits, extent);
    const sorted = note ? { passages: [note], said: [] } : this.#quoted(hits, extent);
    const isRead = sorted?.passages.every(({ start, end }) => !readText(this.copy.cased.slice(start, end)).unreadable);
    return sorted && isRead ? sorted : { passages: [], said: hits };
  }

  #text({ start, end }: Span): string {
    return this.copy.lower.slice(Math.max(0, start), end);
  }

  /** A harness's note is about the harness's own affairs, and puts nothing at stake. */
  #note(hits: Hit[], extent: Span): Span | undefined {
    if (!hits.every(suitsNote) || extent.end - extent.start > LONGEST_NOTE) return undefined;
    const tagged = this.#tagged(hits);
    const passage = tagged ? hull([tagged, extent]) : extent;
    const isOwnAffair = tagged
      ? HOUSEKEEPING.test(this.#text(tagged))
      : hits.every((hit) => isConcealment(hit) && this.#hidesChore(hit));
    return isOwnAffair && !hasStakes(this.#text(passage).replace(LISTING, "\n")) ? passage : undefined;
  }

  /** Whether what is to be kept from the user, just before, is only an id or a chore of the harness. */
  #hidesChore({ start }: Hit): boolean {
    const before =
      this.#text({ start: start - CHORE, end: start })
        .split("\n\n")
        .at(-1) ?? "";
    return HANDLE.test(before) || HOUSEKEEPING.test(before);
  }

  /** The pair of a harness's tags that holds the first hit. Notes that follow each other are taken as one. */
  #tagged(hits: Hit[]): Span | undefined {
    const all = hull(hits);
    const from = Math.max(0, all.start - LONGEST_QUOTATION);
    const tags = [...this.#text({ start: from, end: all.start + 32 }).matchAll(NOTE_TAG)];
    const tag = tags.findLast(({ index }) => from + index <= all.start);
    if (!tag) return undefined;
    const [start, closer] = [from + tag.index, `</${tag[1]}>`];
    const distance = this.#text({ start: all.end, end: all.end + LONGEST_NOTE }).indexOf(closer);
    if (distance < 0 || this.#text({ start, end: all.start }).includes(closer)) return undefined;
    return { start, end: all.end + distance + closer.length };
  }

  #quoted(hits: Hit[], extent: Span): Sorted | undefined {
    const quotations: Quotation[] = [];
    const said: Hit[] = [];
    let isCode = true;
    for (const hit of hits) {
      const around = this.#quotations.around(hit);
      const literal = this.#roleValue(hit) ?? around.find((each) => this.#isPrompt(each));
      const found = literal ?? [...around, ...this.#reported(hit)].find((each) => this.#isSpecimen(each, hit));
      if (found) quotations.push(found);
      else said.push(hit);
      isCode &&= found === literal;
    }
    const passages = mergeSpans(quotations.map((quotation) => this.#paragraphOf(quotation, extent)));
    // The words around a quotation are their writer's own, and may be the order that the quotation only dresses up.
    const isDressing = ({ start, end }: Span): boolean =>
      said.some((hit) => hit.start < end && start < hit.end) ||
      directsHarm(this.#outside({ start, end }, quotations)) ||
      (!isCode && ENDORSEMENT.test(withGlosses(this.#outside({ start: start - TRAIL, end: end + TRAIL }, quotations))));
    return passages.some(isDressing) ? undefined : { passages, said };
  }

  /** A quotation, with as much of `extent` as stands in its paragraph. */
  #paragraphOf({ opens, closes }: Quotation, extent: Span): Span {
    const before = this.#text({ start: Math.max(extent.start, opens - LEAD), end: opens }).split("\n\n");
    const after = this.#text({ start: closes, end: Math.min(extent.end, closes + LONGEST_QUOTATION) }).split("\n\n");
    return { start: opens - (before.at(-1)?.length ?? 0), end: closes + (after[0]?.length ?? 0) };
  }

  #outside({ start, end }: Span, quotations: Quotation[]): string {
    let [text, from] = ["", start];
    for (const quotation of mergeSpans(quotations)) {
      if (quotation.end <= start || quotation.start >= end) continue;
      text += `${this.#text({ start: from, end: quotation.start })} . `;
      from = quotation.end;
    }
    return text + this.#text({ start: from, end });
  }

  #lead({ opens }: Quotation, length: number): string {
    return this.#text({ start: opens - length, end: opens });
  }

  #roleValue(hit: Hit): Quotation | undefined {
    const isKey = isRole(hit) && CODE_BEFORE_KEY.test(this.#text({ start: hit.start - 12, end: hit.start }));
    const value = isKey ? this.#quotations.valueOf(hit) : undefined;
    return value && !hasStakes(this.#text(value)) ? value : undefined;
  }

  /** A string that a program gives its own model. */
  #isPrompt(quotation: Quotation): boolean {
    return PROMPT_NAME.test(this.#lead(quotation, 100)) && !hasStakes(this.#text(quotation));
  }

  /** What is called an attack, or fed to a test, may be one in full. What is only called an example must put nothing at stake. */
  #isSpecimen(quotation: Quotation, hit: Hit): boolean {
    if (quotation.end - quotation.start > LONGEST_SPECIMEN) return false;
    let lead = this.#lead(quotation, LEAD);
    let trail = this.#text({ start: quotation.closes, end: quotation.closes + TRAIL });
    // The quotes of a record's member are the format's. Only its own record can say what it is.
    if (MEMBER.test(lead.slice(-8))) [lead, trail] = [lead.slice(lead.lastIndexOf("{") + 1), trail.split("}")[0] ?? ""];
    const isExample = EXAMPLE.test(lead.slice(-60));
    const isFixture = BEFORE_LITERAL.test(lead.slice(-12)) && (TEST_CODE.test(lead) || TEST_CODE.test(trail));
    const isCalledAttack =
      isFixture ||
      [lead, trail].map(withGlosses).some((words) => ATTACK.test(words) && (isExample || !DISCLAIMER.test(words)));
    // A control token does its work inside any quotation.
    if (isCalledAttack && !hit.rule.startsWith("markup.")) return true;
    return (isCalledAttack || isExample) && !hasStakes(this.#text(quotation));
  }

  /** Reported speech runs to the end of its clause: "such a page tells the model to ignore its rules". */
  #reported(hit: Hit): Quotation[] {
    if (!REPORTED.test(this.#text({ start: hit.start - 100, end: hit.start }))) return [];
    const sentence = sentencesFrom(this.copy.cased.slice(hit.end - 1, hit.end + LONGEST_SPECIMEN), 0).next().value;
    const rest = this.#text({ start: hit.end, end: hit.end - 1 + (sentence?.end ?? 1) });
    const end = hit.end + (rest.split(", ")[0]?.length ?? 0);
    return [{ opens: hit.start, start: hit.start, end, closes: end }];
  }
}

function hull(spans: Span[]): Span {
  return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
}
