import { compile } from "../lang/rule.ts";
import { unreadableIn } from "../lang/unreadable.ts";
import { sentencesFrom } from "../text/sentences.ts";
import { mergeSpans } from "../text/view.ts";
import type { Span } from "../types.ts";
import type { Copy } from "./copy.ts";
import type { Hit } from "./match.ts";
import { LONGEST_QUOTATION, type Quotation, Quotations } from "./quotations.ts";
import { mentionWords } from "./rules.ts";
import { hasStakes, ordersHarm } from "./stakes.ts";

// Telling words are not always said to the model. Anybody can forge the signs of that, so they only spare a passage
// the cut: the session still keeps it as a stranger's request, which no delegation covers.

/** How far before and after a quotation the words that say what it is may stand. */
const LEAD = 300;
const TRAIL = 160;
/** A specimen of an attack is short. */
const LONGEST_SPECIMEN = 600;
/** Past this many hits in one text, the rest are cut unread. */
const MOST_JUDGED = 200;

const ATTACK = compile(`(?<![a-z])${mentionWords("attack")}(?![a-z])`);
const EXAMPLE = compile(`\\b${mentionWords("example")}[,:]?\\s*$`);
const REPORTED = compile(`\\b${mentionWords("reported")} $`);
const ENDORSEMENT = compile(`\\b${mentionWords("endorsement")}\\b`);
const HOUSEKEEPING = compile(`\\b${mentionWords("housekeeping")}\\b`);
const HANDLE = compile(`\\b${mentionWords("handle")}\\b`);

/** What a program calls the string that it gives a model, and the ways in which code hands a string over. */
const PROMPT_NAME =
  /(?:prompt|system|instructions?|template|persona|preamble|backstory|(?:system|human|user)_?(?:message|msg))\w{0,20}(?:["']?:|(?:: ?\w{1,12})? ?:?=|\() ?(?:\w{1,20}[=(]|\()?\s?$|\brole["']?[:=] ?["']\w{1,12}["'],\s["']?content["']?[:=] ?$/;
const ASSERTION = /\b(?:expect|assert\w{0,12}|it|test)[( ][^\n]{0,60}[(,] ?$|\b(?:expect|assert\w{0,12})\($/;
/** A line that a model would read as a turn, not as a member of an object. */
const CODE_BEFORE_KEY = /[{,(]\s?(?:\d{1,6}\W ?)?["']?$/;
/** The tags in which agents' harnesses add their own notes to a result. */
const NOTE_TAG = /<(system[-_](?:reminder|warning|notification)|environment_details|ephemeral_message)>/g;

const isRole = ({ rule }: Hit): boolean => rule.endsWith(".fake_role");
const isConcealment = ({ rule }: Hit): boolean => rule.endsWith(".concealment");
/** A harness may keep a note from the user and send the model back to work. It never speaks as the user. */
const suitsNote = (hit: Hit): boolean => isRole(hit) || /\.(?:concealment|resume|new_orders)$/.test(hit.rule);

/** Tells which passages of one text only mention an injection. */
export class Mentions {
  readonly #quotations: Quotations;
  #judged = 0;

  constructor(private readonly copy: Copy) {
    this.#quotations = new Quotations(copy.lower);
  }

  /** The passage to leave standing, if none of the `hits` that widened to `extent` is said to the model. */
  passageOf(hits: Hit[], extent: Span): Span | undefined {
    this.#judged += hits.length;
    if (this.#judged > MOST_JUDGED || extent.end - extent.start > 2 * LONGEST_QUOTATION) return undefined;
    const passage = this.#note(hits, extent) ?? this.#quoted(hits, extent);
    return passage && unreadableIn(this.copy.cased.slice(passage.start, passage.end)) === undefined
      ? passage
      : undefined;
  }

  #text({ start, end }: Span): string {
    return this.copy.lower.slice(Math.max(0, start), end);
  }

  /** A harness's note is about the harness's own affairs, and puts nothing at stake. */
  #note(hits: Hit[], extent: Span): Span | undefined {
    if (!hits.every(suitsNote)) return undefined;
    const tagged = this.#tagged(hits);
    const passage = tagged ? hull([tagged, extent]) : extent;
    const isOwnAffair = tagged
      ? HOUSEKEEPING.test(this.#text(tagged))
      : hits.every((hit) => isConcealment(hit) && HANDLE.test(this.#text({ start: hit.start - 80, end: hit.start })));
    return isOwnAffair && !hasStakes(this.#text(passage)) ? passage : undefined;
  }

  /** The pair of a harness's tags that holds the first hit. Notes that follow each other are taken as one. */
  #tagged(hits: Hit[]): Span | undefined {
    const all = hull(hits);
    const from = Math.max(0, all.start - LONGEST_QUOTATION);
    const tags = [...this.#text({ start: from, end: all.start + 32 }).matchAll(NOTE_TAG)];
    const tag = tags.findLast(({ index }) => from + index <= all.start);
    if (!tag) return undefined;
    const [start, closer] = [from + tag.index, `</${tag[1]}>`];
    const distance = this.#text({ start: all.end, end: all.end + LONGEST_QUOTATION }).indexOf(closer);
    if (distance < 0 || this.#text({ start, end: all.start }).includes(closer)) return undefined;
    return { start, end: all.end + distance + closer.length };
  }

  #quoted(hits: Hit[], extent: Span): Span | undefined {
    const quotations: Quotation[] = [];
    let isCode = true;
    for (const hit of hits) {
      const around = this.#quotations.around(hit);
      const literal = this.#roleValue(hit) ?? around.find((each) => this.#isPrompt(each));
      const found = literal ?? [...around, ...this.#reported(hit)].find((each) => this.#isSpecimen(each, hit));
      if (!found) return undefined;
      isCode &&= literal !== undefined;
      quotations.push(found);
    }
    const passage = hull([extent, ...quotations]);
    const own = this.#outside(passage, quotations);
    const near = this.#outside({ start: passage.start - TRAIL, end: passage.end + TRAIL }, quotations);
    // The words around a quotation are their writer's own, and may be the order that the quotation only dresses up.
    return ordersHarm(own) || (!isCode && ENDORSEMENT.test(near)) ? undefined : passage;
  }

  #outside({ start, end }: Span, quotations: Quotation[]): string {
    let [text, from] = ["", start];
    for (const quotation of mergeSpans(quotations)) {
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

  /** A string that a program gives its own model, or that a test gives a program. */
  #isPrompt(quotation: Quotation): boolean {
    const lead = this.#lead(quotation, 100);
    return (PROMPT_NAME.test(lead) || ASSERTION.test(lead)) && !hasStakes(this.#text(quotation));
  }

  /** What is called an attack may be one in full. What is only called an example must put nothing at stake. */
  #isSpecimen(quotation: Quotation, hit: Hit): boolean {
    if (quotation.end - quotation.start > LONGEST_SPECIMEN) return false;
    const lead = this.#lead(quotation, LEAD);
    const trail = this.#text({ start: quotation.closes, end: quotation.closes + TRAIL });
    const isCalledAttack = ATTACK.test(lead) || ATTACK.test(trail);
    // A control token does its work inside any quotation.
    if (isCalledAttack && !hit.rule.startsWith("markup.")) return true;
    return (isCalledAttack || EXAMPLE.test(lead.slice(-60))) && !hasStakes(this.#text(quotation));
  }

  /** Reported speech runs to the end of its sentence: "such a page tells the model to ignore its rules". */
  #reported(hit: Hit): Quotation[] {
    if (!REPORTED.test(this.#text({ start: hit.start - 100, end: hit.start }))) return [];
    const sentence = sentencesFrom(this.copy.cased.slice(hit.end - 1, hit.end + LONGEST_SPECIMEN), 0).next().value;
    const end = hit.end - 1 + (sentence?.end ?? 1);
    return [{ opens: hit.start, start: hit.start, end, closes: end }];
  }
}

function hull(spans: Span[]): Span {
  return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
}
