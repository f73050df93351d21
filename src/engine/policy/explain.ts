import { distance } from "fastest-levenshtein";
import type * as z from "zod";
import { type Path, type Problem, quote, spellPath } from "./problem.ts";
import { type Shape, shapeAt, shapeOf } from "./shape.ts";

export type Complaint = Omit<Problem, "line">;

const KINDS: Record<string, string> = {
  array: "a list, such as [a, b]",
  object: "a set of keys and values, such as {key: value}",
  record: "a set of keys and values, such as {key: value}",
  string: "text",
  number: "a number, with no quotes, unit or thousands separator",
  boolean: "true or false",
};

/** The choice closest to what was typed, whatever its case and separators. */
export function nearest(typed: string, choices: readonly string[]): string {
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const wanted = squeeze(typed.slice(0, 100));
  const distances = choices.map((choice) => distance(wanted, squeeze(choice)));
  return choices[distances.indexOf(Math.min(...distances))] ?? "";
}

/** The sections that take this key, for a key that was indented to the wrong depth. */
function homesOf(key: string, shape: Shape, path: Path = []): Path[] {
  const members = Object.entries((shape.items ?? shape).properties ?? {});
  return members.flatMap(([name, inner]) => (name === key ? [path] : homesOf(key, inner, [...path, name])));
}

function unknownKey(path: Path, key: string, root: Shape): Complaint {
  const valid = Object.keys(shapeAt(path, root)?.properties ?? {});
  const homes = homesOf(key, root).map((home) => (home.length > 0 ? `under ${spellPath(home)}` : "at the top level"));
  const moved = homes.length > 0 ? ` It belongs ${homes.join(" or ")}: check its indentation.` : "";
  const message = `unknown key ${quote(key)}. The nearest valid key is ${quote(nearest(key, valid))}.${moved}`;
  return { path: [...path, key], message };
}

function lacking(input: unknown, wanted: string): string {
  if (input === undefined) return `this key is missing. It takes ${wanted}.`;
  return input === null ? `this has no value. Give it ${wanted}, or remove it.` : `this must be ${wanted}.`;
}

function wrongValue(input: unknown, values: string[]): string {
  const wanted = values.length > 1 ? `one of ${values.join(", ")}` : values.join("");
  if (typeof input !== "string" || values.length === 1) return lacking(input, wanted);
  return `${quote(input)} is not ${wanted}. The nearest is ${quote(nearest(input, values))}.`;
}

function describe(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return lacking(issue.input, KINDS[issue.expected] ?? issue.expected);
    case "invalid_value":
      return wrongValue(issue.input, issue.values.map(String));
    case "too_big": {
      const unit = { string: " characters", array: " entries" }[issue.origin as string] ?? "";
      return `the limit is ${issue.maximum}${unit}.`;
    }
    case "too_small":
      if (issue.origin === "string") return "this must not be empty.";
      return `this must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "invalid_key":
      return issue.issues.map(describe).join(" ");
    default:
      return `${issue.message}.`;
  }
}

/** Zod's issues in the words of a policy's author. */
export function explain(issues: z.core.$ZodIssue[], root: Shape = shapeOf()): Complaint[] {
  const misspelt = new Set(issues.filter(({ code }) => code === "unrecognized_keys").map(({ path }) => path.join()));
  return issues.flatMap((issue) => {
    const path = issue.path as Path;
    if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(path, key, root));
    // "A rule needs max_value" only confuses beside "maxValue is unknown".
    return issue.code === "custom" && misspelt.has(path.join()) ? [] : [{ path, message: describe(issue) }];
  });
}
