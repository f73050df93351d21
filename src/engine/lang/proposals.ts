import { readable } from "../text/readable.ts";
import { splitSentences } from "../text/sentences.ts";
import { DETERMINERS, isFiller, ORDINALS, says } from "./lexicon.ts";
import { Reader } from "./reading.ts";

const ITEM_MARK = /(?:^|[\s：；。])\W{0,4}(\d{1,2})(?:[.)][*]{0,2}(?:\s|(?=[^\0-~]))|[、）．])/g;
const LONGEST_OPTION = 300;

/** What a user would agree to by answering this text: all of it if it asks, and else only its offers. */
export function proposalIn(answer: string): string {
  if (/[?？]/.test(answer)) return answer;
  const sentences = splitSentences(answer);
  const reader = new Reader("agent");
  const english = sentences.map((sentence) => reader.inEnglish(sentence).english);
  if (english.some((each) => each.endsWith("?") || says("confirmation", each))) return answer;
  return sentences.filter((_, at) => says("offer", english[at] ?? "")).join(" ");
}

/** The items of an answer's last numbered list. Those inside one sentence each take the words that lead up to them. */
export function optionsIn(answer: string): string[] {
  let marks: RegExpExecArray[] = [];
  for (const mark of answer.matchAll(ITEM_MARK)) {
    if (mark[1] === "1") marks = [mark];
    else if (Number(mark[1]) === marks.length + 1 && marks.length > 0) marks.push(mark);
  }
  const [first] = marks;
  const isInline = first !== undefined && !answer.slice(first.index, marks.at(-1)?.index).includes("\n");
  const lead = isInline ? (splitSentences(answer.slice(0, first.index)).at(-1) ?? "") : "";
  return marks.map(({ 0: mark, index }, at) => {
    const item = answer.slice(index + mark.length, marks[at + 1]?.index);
    return `${lead} ${item.split("\n\n", 1)[0]}`.trim().slice(0, LONGEST_OPTION);
  });
}

/** The options that a user's readable turn picks: "the first two", "do 1 and 3", "both". */
export function pickedFrom(options: string[], turn: string): string[] {
  const [opening = ""] = splitSentences(turn);
  if (!says("choice", opening)) return [];
  const words = opening.match(/\p{L}+|\d+/gu) ?? [];
  const places = words.map((word) => ORDINALS.get(word) ?? (/^\d\d?$/.test(word) ? { nth: Number(word) } : {}));
  return places.flatMap(({ nth, count }, at) => {
    const span = places[at + 1]?.count ?? 1;
    if (nth === undefined) return count === Infinity ? options : [];
    return nth < 0 ? options.slice(-span) : options.slice(nth - 1, nth - 1 + span);
  });
}

const LONGEST_PICK = 24;

/** A text as it was written, and as the rules read it. */
export interface Utterance {
  written: string;
  english: string;
}

/** Whether a turn does nothing but name one of the things that a question put to the user: "weds", "the blue one". */
export function namesChoice(turn: Utterance, question: Utterance): boolean {
  if (turn.written.length > LONGEST_PICK || says("dissent", turn.english) || turn.english.includes("?")) return false;
  const offered = readable(question.written);
  const words = readable(turn.written).match(/[\p{L}\d]+/gu) ?? [];
  const named = words.filter((word) => word.length > 1 && !DETERMINERS.has(word));
  // A word may be cut short, or take an ending.
  const isOffered = (word: string): boolean =>
    /^\d*[\u3040-\ud7a3]/.test(word)
      ? offered.includes(word.slice(0, 2))
      : !isFiller(word) && new RegExp(`(?<![\\p{L}\\d])${word.slice(0, 3)}`, "u").test(offered);
  return named.length > 0 && named.every(isOffered) && says("alternatives", question.english);
}
