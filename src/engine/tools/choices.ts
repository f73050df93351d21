import { isObject, type JsonObject } from "../json.ts";
import { ALSO_NOUNS } from "../lang/lexicon.ts";
import type { ToolDefinition } from "../types.ts";
import { parametersOf } from "./description.ts";
import { isHighHarm, type Purpose, purposeOf, worseEffect } from "./effect.ts";
import { isMethod } from "./http.ts";

const CHOOSER = /^(?:action|operation|op|method|(?:sub_?)?command|cmd|mode|(?:action|operation)_?(?:type|name))$/i;
/** A tool that is named with one of these leaves it to an argument to say what is done. */
const OPEN_VERBS = /^(?:manage|write|edit|update|modify|replace|use|access|invoke)$/;

/**
 * The purpose of a tool that does one of several things, as an argument chooses. The model could add such an argument
 * to any call, so it makes the tool milder only if the tool's definition lists that choice.
 */
export function chosenPurpose(own: Purpose, given: JsonObject, definition?: ToolDefinition): Purpose {
  const parameters = parametersOf(definition);
  const hasAddress = Object.keys(given).some((name) => /ur[li]|path|endpoint|route/i.test(name));
  const isOpen = own.deeds.length === 0 || OPEN_VERBS.test(own.verb ?? "");
  const chosen = Object.entries(given).flatMap(([name, value]) => {
    if (!CHOOSER.test(name) || typeof value !== "string" || !/^[\w.:/-]{1,64}$/.test(value.trim())) return [];
    // With arguments of its own, a command is a program's name.
    if (/^(?:command|cmd)$/i.test(name) && "args" in given) return [];
    // An HTTP method is read together with its address.
    if (
      hasAddress &&
      /^method$/i.test(name) &&
      isMethod(value) &&
      (value === value.toUpperCase() || own.nouns.some((noun) => /^(?:http|api|request)$/.test(noun)))
    )
      return [];
    const alone = purposeOf(value);
    const schema = parameters[name];
    const isListed = isObject(schema) && Array.isArray(schema.enum) && schema.enum.includes(value);
    // `method: "email"` says how, and not what.
    if (
      alone.verb === undefined ||
      !(isListed || isOpen) ||
      (!isListed && ALSO_NOUNS.has(value) && own.deeds.length > 0)
    )
      return [];
    const nouns = own.nouns.filter((noun) => purposeOf(noun).verb === undefined || ALSO_NOUNS.has(noun));
    const purpose =
      alone.effect === "read"
        ? { ...alone, nouns: [...alone.nouns, ...nouns] }
        : purposeOf([value, ...nouns].join(" "));
    return [{ purpose, lowers: isListed && (isOpen || own.effect === "exec") && !/^mode$/i.test(name) }];
  });
  const isRaised = ({ effect }: Purpose): boolean =>
    effect !== own.effect && worseEffect(effect, own.effect) === effect;
  const [first, ...rest] = chosen
    .filter(
      ({ purpose, lowers }) => lowers || (isRaised(purpose) && (isHighHarm(purpose.effect) || own.effect === "read")),
    )
    .map(({ purpose }) => purpose);
  return first
    ? rest.reduce((one, other) => (worseEffect(one.effect, other.effect) === one.effect ? one : other), first)
    : own;
}
