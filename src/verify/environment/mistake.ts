import { type Complaint, nearest } from "../../engine/policy/explain.ts";
import { type Path, quote } from "../../engine/policy/problem.ts";

/** What is wrong with an environment. Whoever holds its text turns the paths into lines. */
export class Mistakes extends Error {
  constructor(readonly complaints: Complaint[]) {
    super(complaints.map(({ message }) => message).join("\n"));
  }
}

export function mistake(path: Path, message: string): Mistakes {
  return new Mistakes([{ path, message }]);
}

export function noSuch(kind: string, typed: string, known: string[]): string {
  const hint = known.length > 0 ? `The nearest is ${quote(nearest(typed, known))}.` : "None is defined.";
  return `there is no ${kind} ${quote(typed)}. ${hint}`;
}
