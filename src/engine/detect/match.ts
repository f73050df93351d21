import { spansOf } from "../text/view.ts";
import type { Span } from "../types.ts";
import type { Reach, Rule } from "./rule.ts";
import { WORDING_RULES } from "./rules.ts";

/** The words on which a rule fired. */
export interface Hit extends Span {
  rule: string;
  reach: Reach;
}

/** No pattern's match reaches further than this from its cue. */
const WINDOW = 200;

/** Compiles a pattern in which a space stands for a gap between words, with any Markdown emphasis. */
export function compile(pattern: string, flags = ""): RegExp {
  return new RegExp(pattern.replaceAll(" ", "(?:[\\s*_`]{1,4})"), flags);
}

interface Matcher {
  rule: Rule;
  cue: RegExp;
  patterns: RegExp[];
}

const MATCHERS: Matcher[] = WORDING_RULES.map((rule) => ({
  rule,
  cue: new RegExp(`^(?:${rule.cues})`),
  patterns: rule.patterns.map((pattern) => compile(pattern, "g")),
}));

// These two count even in the middle of a word, since an injection is often pasted straight after other text.
const ANYWHERE = "ignor|taintline";
// Longest first, so that a cue is never hidden by another that begins it.
const CUE_LIST = [...new Set(WORDING_RULES.flatMap((rule) => rule.cues.split("|")))].sort().reverse();
const CUES = new RegExp(`(?<![a-z])(?:${CUE_LIST.join("|")})|${ANYWHERE}e?`, "g");

const matchersByCue = new Map<string, Matcher[]>();

function matchersFor(cue: string): Matcher[] {
  const matchers = matchersByCue.get(cue) ?? MATCHERS.filter((matcher) => matcher.cue.test(cue));
  matchersByCue.set(cue, matchers);
  return matchers;
}

/** Whether any rule about wording could fire on this canonical text. */
export function hasCue(text: string): boolean {
  return text.search(CUES) >= 0;
}

/** The stretches near each rule's cues. They never overlap, so a rule reads no character twice. */
function windowsOf(text: string): Map<Matcher, Span[]> {
  const windows = new Map<Matcher, Span[]>();
  for (const { 0: cue, index } of text.matchAll(CUES)) {
    for (const matcher of matchersFor(cue)) {
      const spans = windows.get(matcher) ?? [];
      const last = spans.at(-1);
      if (last && index - WINDOW <= last.end) last.end = index + WINDOW;
      else spans.push({ start: Math.max(0, index - WINDOW), end: index + WINDOW });
      if (!last) windows.set(matcher, spans);
    }
  }
  return windows;
}

/** Runs the rules about wording over canonical text. */
export function matchWording(text: string): Hit[] {
  const hits: Hit[] = [];
  for (const [{ rule, patterns }, windows] of windowsOf(text)) {
    for (const window of windows) {
      const near = text.slice(window.start, window.end);
      for (const pattern of patterns) {
        for (const { start, end } of spansOf(near, pattern)) {
          hits.push({ rule: rule.id, reach: rule.reach, start: window.start + start, end: window.start + end });
        }
      }
    }
  }
  return hits;
}
