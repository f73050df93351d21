import { InputError } from "../errors.ts";
import { childPath } from "../json.ts";

/** The keys and list positions that lead to a value. */
export type Path = readonly (string | number)[];

/** One thing that the author of a policy has to change. */
export interface Problem {
  line: number;
  path: Path;
  message: string;
}

const MOST_PROBLEMS = 50;
const LONGEST_QUOTE = 80;

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

/** A path as its author would write it: `arg_rules[0].max_value`. */
export function spellPath(path: Path): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return shorten(steps.join("").replace(/^\./, ""));
}

/** One error for all the problems, a line each and in the file's order. Its `path` points at the first. */
export function refusal(problems: Problem[]): InputError {
  const sorted = problems.toSorted((a, b) => a.line - b.line);
  const lines = sorted.slice(0, MOST_PROBLEMS).map(({ line, path, message }) => {
    return path.length > 0 ? `line ${line}, ${spellPath(path)}: ${message}` : `line ${line}: ${message}`;
  });
  if (sorted.length > MOST_PROBLEMS) lines.push(`and ${sorted.length - MOST_PROBLEMS} more.`);
  const pointer = sorted[0]?.path.reduce<string>(childPath, "");
  return new InputError("invalid_policy", lines.join("\n"), pointer || undefined);
}
