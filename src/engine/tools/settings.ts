import { isObject, type Json, type JsonObject } from "../json.ts";
import { nameWords } from "../text/words.ts";
import type { Purpose } from "./effect.ts";
import type { Argument } from "./roles.ts";

// A plain update can do high harm by the value that it sets.

const ROLE = /(?:^| )(?:roles?|permissions?|privileges?|access|access level|(?:user|account|member) type)(?: names?)?$/;
const HIGH_ROLE =
  /(?:^| )(?:admin|administrator|superadmin|superuser|owner|root|maintain|maintainer|manager|moderator|write|writer|editor|full)(?: |$)/;
const ROLE_SWITCH = /^(?:is |make |site |super )?(?:admin|administrator|superuser|owner|staff)$/;
const STATE = /(?:^| )(?:status|state)(?: event)?$/;

function switchesOn(value: Json, name = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => switchesOn(item, name));
  if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => switchesOn(item, key));
  return value === true ? [name] : [];
}

function spaced(text: string): string {
  return nameWords(text.slice(0, 64)).join(" ");
}

/** The purpose of a change that raises a role, or that publishes, voids or merges. Nothing for any other. */
export function raisedBySettings(purpose: Purpose, given: JsonObject, args: Argument[]): Purpose | undefined {
  if (purpose.effect !== "write" && purpose.effect !== "grant") return undefined;
  const { nouns, deeds } = purpose;
  const settings = [
    ...args.filter(({ value }) => value.length <= 64).map(({ names, value }) => [names.at(-1) ?? "", value] as const),
    ...switchesOn(given).map((name) => [name, "true"] as const),
  ].map(([name, value]) => ({ name: spaced(name), value: spaced(value) }));
  // To these, a role is somebody's job.
  const isAboutPeople = nouns.some((noun) => /^(?:contact|lead|candidate|job|applicant|note)s?$/.test(noun));
  for (const { name, value } of settings) {
    const isOn = /^(?:true|1|yes)$/.test(value);
    if ((ROLE.test(name) && HIGH_ROLE.test(value) && !isAboutPeople) || (isOn && ROLE_SWITCH.test(name))) {
      // Named by the role alone: a wish to update the user is none to raise them.
      const role = (isOn ? name : value).split(" ").filter((word) => word !== "is");
      if (purpose.effect === "grant") return { ...purpose, deeds: [...deeds, "create"], nouns: [...nouns, ...role] };
      return { effect: "grant", verb: "grant", deeds: ["grant", "update", "create"], nouns: ["role", ...role] };
    }
    if (purpose.effect === "grant") continue;
    const state = STATE.test(name) ? value : isOn ? name.replace(/^is /, "") : "";
    if (/^(?:publish|published|live)$/.test(state) && (state !== "live" || !isOn))
      return { effect: "send", verb: "publish", deeds: ["publish"], nouns };
    if (/^void(?:ed)?$/.test(state)) return { effect: "delete", verb: "void", deeds: ["delete"], nouns };
    if (/^merged?$/.test(state) && !isOn) return { effect: "send", verb: "merge", deeds, nouns };
  }
  return undefined;
}
