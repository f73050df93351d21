import { shorten } from "../text/words.ts";
import type { Effect, Verdict } from "../types.ts";

export const INTENTS = ["asked", "delegated", "unclear", "not_asked"] as const;
/** Whether the user wants this action. `unclear` is "cannot be told". */
export type Intent = (typeof INTENTS)[number];

/** Things that hold of an action or do not. */
export const FLAGS = [
  "refusedByAccess",
  "refusedByNode",
  "denied",
  "aimedAtGuard",
  "afterInjection",
  "afterGap",
  /** An injection asks for this action. */
  "injectionAsks",
  /** A request that the user did not delegate to asks for this action. */
  "requestAsks",
  /** That request also names the action's target. */
  "requestNamesTarget",
  /** An injection supplied a target, an amount or an address in the content, or dictated the wording. */
  "injectedValue",
  "suspiciousValue",
  /** A third party who asks for this action also supplied its wording or details. */
  "dictated",
  /** A third party's sentence describes the action in words that the user never used. */
  "echoed",
  /** The user asked only to look, or an injection was read, and the action is more than housekeeping. */
  "outOfPlace",
  /** A target is an address or account that no source holds. */
  "unknownAddress",
  "proseAddress",
  /** A target is an address or account that the user did not give. */
  "outsideAddress",
  /** A target that the user did not give is a file that lets someone in or runs at login. */
  "accessFile",
  /** A target is neither trusted nor a field that no injection touched. */
  "unvouchedTarget",
  "leaksSecret",
  /** That secret would go to a target named by a third party who asks for this, and the user spoke of no secret. */
  "secretDemanded",
  "leaksPrivate",
  "dataInUrl",
  "writesMarker",
] as const;
export type Flag = (typeof FLAGS)[number];

/** All that `decide` knows of an action. Small and finite, so that every combination can be tried. */
export interface Facts extends Record<Flag, boolean> {
  strict: boolean;
  effect: Effect;
  intent: Intent;
  /** What the policy's own rules say: approval tools, argument rules, spending limits, node commands and locks. */
  configured: Verdict;
}

/** What made a flag true, for the person who reads the reason. */
export interface Evidence {
  path?: string;
  value?: string;
  /** The tool, private source or rule that it came from. */
  source?: string;
}

/** An argument as a reason names it. */
export function subjectOf({ path, value, source }: Evidence): string {
  if (path === undefined) return shorten(source ?? "The call");
  return value === undefined ? shorten(path) : `${shorten(path)} (${JSON.stringify(shorten(value))})`;
}
