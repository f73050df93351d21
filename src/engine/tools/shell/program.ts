import type { Effect } from "../../types.ts";
import type { Invocation } from "./invocation.ts";
import type { ArgRole } from "./roles.ts";
import type { Arg } from "./types.ts";

/** What is known about a program or a subcommand. Lists of options and of names are separated by spaces. */
export interface Program {
  /** Its effect before any argument raises it. A wrapper has none of its own. */
  effect?: Effect;
  /** The role of each operand in turn. The last repeats. */
  operands?: ArgRole[];
  /** Options that take a value, by the value's role. */
  options?: Partial<Record<ArgRole, string>>;
  /** Options that take no value, by the effect that they add. */
  switches?: Partial<Record<Effect, string>>;
  /** Options with which it only reports: a dry run, a listing. */
  reports?: string;
  /** An operand that is not listed here leaves the program with its own `effect`. */
  subcommands?: Programs;
  /** It runs the command that follows its options and this many operands. */
  wraps?: number;
  /** Its options end at its first operand, as an interpreter's do. */
  optionsFirst?: true;
  /** Takes the operands itself, where their roles depend on each other or on the options given. */
  custom?: (call: Invocation, operands: Arg[], given: ReadonlySet<string>) => void;
  /** Takes all the arguments itself, where they follow no usual syntax. */
  raw?: (call: Invocation, args: Arg[], run: Run) => void;
}

/** Follows a command as a part of an invocation. */
export type Run = (call: Invocation, words: Arg[]) => void;

export type Programs = ReadonlyMap<string, Program>;

/** Builds a table from rows that each describe several names. */
export function programs(rows: Record<string, Program>): Programs {
  return new Map(Object.entries(rows).flatMap(([names, program]) => names.split(" ").map((name) => [name, program])));
}

export const READS: Program = { effect: "read" };
export const WRITES: Program = { effect: "write" };
export const UNKNOWN: Program = { effect: "exec", operands: ["unknown"] };

/** A program that has this effect on the things that it names. */
export function onNames(effect: Effect): Program {
  return { effect, operands: ["name"] };
}
