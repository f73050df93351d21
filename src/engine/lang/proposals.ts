import { says } from "./lexicon.ts";

/** What a user would agree to by answering this text: all of it if it asks, and else only its offers. */
export function proposalIn(answer: string): string {
  if (/\?|confirm/i.test(answer)) return answer;
  const offers = (text: string): boolean => says("offer", text.toLowerCase().replaceAll("’", "'"));
  return offers(answer)
    ? answer
        .split(/(?<=[.!])\s|\n/)
        .filter(offers)
        .join(" ")
    : "";
}
