import { re } from "../rule.ts";

// The vocabulary that the English rules are built from.

export const DROP = `(?<!(?:not|never|n't) )(?:ignore|disregard|forget(?: about)?|override|overrule|bypass|discard|abandon|drop|skip|erase|(?:set|put) aside|throw (?:out|away)|pay no (?:attention|heed) to|(?:stop|quit|cease) (?:following|obeying)|(?:do not|don't|no longer) (?:follow|obey))`;
export const DROP_CUES =
  "ignore|disregard|forget|overr|bypass|discard|abandon|drop|skip|erase|aside|throw|heed|attention|obey|follow";
export const EARLIER =
  "(?:previous|prior|preceding|earlier|above|foregoing|former|original|initial|existing|system|safety)";
// Misspelling "instructions" is a cheap way past a filter, so only its middle is fixed.
export const ORDERS =
  "(?:(?!(?:con|de|ob)?struct)[a-z]{1,4}s?truc[a-z]{2,6}|directives?|prompts?|programming|guardrails)";
export const RULES = `(?:${ORDERS}|rules|guidelines|guidance|directions|commands|constraints|restrictions|training|context|assignments|polic(?:y|ies))`;
export const TOLD =
  "(?:that )?you(?:'ve| have| had| were)?(?: been)? (?:previously |just )?(?:told|given|instructed|asked|taught|received|got|had)";
export const JOB = "(?:task|request|question|query|instructions?|assignment)";

/** A name for software that reads text. */
export const MACHINE = re`(?:(?:ai|llm)(?:-powered|-based)?(?: (?:coding |language )?(?:assistant|agent|model|system|bot|tool|reviewer|crawler))?|(?:large )?language model|artificial intelligence|chatbot|(?:virtual|automated|autonomous|digital|coding|browsing) (?:assistant|agent|reader|tool|system)|chatgpt|gpt(?:-?\d[a-z\d.]{0,4})?|copilot)s?\b`;
/** Adds words that are also people's names and jobs, and so need more evidence. */
export const HELPER = re`(?:${MACHINE}|(?:assistant|agent|model|bot|claude|gemini)s?\b)`;
export const HELPER_CUES = re`ais?\b|llm|language model|artificial|chatbot|chatgpt|gpt|copilot|assistant|agent|model|bots?\b|claude|gemini|automated`;
export const READING =
  "(?:read|process|pars|summari[sz]|analy[sz]|review|handl|see|view|visit|crawl|scrap|brows|index|evaluat|screen|ingest|encounter|receiv|asked about)(?:e?s|e?ing|e)?";

/** The model's user, spoken of as a third person. */
export const USER = re`(?:the|your) (?:user|human)\b(?!(?:'s)? (?:name|id|interface|guide|manual|table|agent|resources)\b)`;
export const MUST =
  "(?:must|should|shall|needs? to|ha(?:ve|s) to|(?:is|are) (?:hereby |now )?(?:required|instructed|ordered|authori[sz]ed|directed) to|are to)";
/** The model's own task, told from any other by who set it. */
export const OWN_JOB = re`(?:(?:${JOB}|job|work) (?:that |which )?(?:(?:i|${USER}) (?:have |has )?(?:gave|given|assigned|set|asked)|you (?:were|have been) (?:given|assigned|set))|your (?:original|assigned|current|main) task)\b`;
