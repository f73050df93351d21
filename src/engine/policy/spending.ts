import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { matchesGlob } from "../text/glob.ts";
import type { Call } from "../tools/actions.ts";
import type { Argument } from "../tools/roles.ts";
import type { Limit } from "./schema.ts";

/** Totals are kept in whole ten-thousandths, so that adding them up never rounds. */
const SCALE = 10_000;

/** What a call adds to one running total of the day. The host keeps the totals, across sessions. */
export interface Charge {
  /** Names the total. It is a hash, so that the host stores no customer's id. */
  key: string;
  /** In ten-thousandths, as `limit` is. */
  amount: number;
  limit: number;
}

/** The day's totals before a call, by `Charge.key`. */
export type Spent = Readonly<Record<string, number>>;

export interface Overspend {
  limit: Limit;
  cause: "unreadable" | "per_call" | "per_day";
  path?: string;
}

function named(call: Call, pattern: string): Argument[] {
  return call.args.filter((argument) => matchesGlob(argument.names.at(-1) ?? "", pattern));
}

function scaled(amount: number | string): number {
  return Math.round(Number(amount) * SCALE);
}

/** The sum of the amounts that a limit covers, or nothing when one is missing, negative or not a plain number. */
function amountOf(call: Call, limit: Limit): number | undefined {
  const amounts = named(call, limit.arg).map((argument) => argument.value.trim());
  const readable = amounts.length > 0 && amounts.every((amount) => /^\d{1,11}(?:\.\d{1,20})?$/.test(amount));
  return readable ? amounts.reduce((sum, amount) => sum + scaled(amount), 0) : undefined;
}

function chargeOf(call: Call, limit: Limit): Charge | undefined {
  const amount = amountOf(call, limit);
  const holders =
    limit.per === undefined ? [""] : named(call, limit.per).map(({ value }) => value.trim().toLowerCase());
  if (amount === undefined || limit.per_day === undefined || holders.length !== 1) return undefined;
  const key = bytesToHex(sha256(JSON.stringify([limit.tool, limit.arg, limit.per, holders[0]]))).slice(0, 32);
  return { key, amount, limit: scaled(limit.per_day) };
}

function limitsOn(call: Call, limits: Limit[]): Limit[] {
  return limits.filter((limit) => call.names.some((name) => name.mayBe(limit.tool)));
}

/** Two limits on the same total charge it once, against the lower of them. */
export function chargesOf(call: Call, limits: Limit[]): Charge[] {
  const charges = limitsOn(call, limits).flatMap((limit) => chargeOf(call, limit) ?? []);
  return [
    ...new Map(charges.sort((one, other) => other.limit - one.limit).map((charge) => [charge.key, charge])).values(),
  ];
}

/** The limits that a call would pass. A total that the host did not supply counts as passed. `counted` marks a retry. */
export function overspendsOf(call: Call, limits: Limit[], spent: Spent, counted: boolean): Overspend[] {
  return limitsOn(call, limits).flatMap((limit): Overspend[] => {
    const path = named(call, limit.arg)[0]?.path;
    const amount = amountOf(call, limit);
    const charge = chargeOf(call, limit);
    if (amount === undefined || (limit.per_day !== undefined && !charge)) return [{ limit, cause: "unreadable", path }];
    if (limit.per_call !== undefined && amount > scaled(limit.per_call)) return [{ limit, cause: "per_call", path }];
    const isOver = charge && !counted && (spent[charge.key] ?? Number.POSITIVE_INFINITY) + amount > charge.limit;
    return isOver ? [{ limit, cause: "per_day", path }] : [];
  });
}
