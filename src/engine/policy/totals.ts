import type { Charge, Spent } from "./spending.ts";

const DAY_MS = 24 * 60 * 60_000;

/** The day's spending totals, for a host that runs all its sessions in one process. */
export class Totals {
  #day = 0;
  readonly #spent = new Map<string, number>();

  /** What `Context.spent` needs for a call with these charges. */
  before(charges: Charge[], now: number): Spent {
    const day = Math.floor(now / DAY_MS);
    if (day !== this.#day) this.#spent.clear();
    this.#day = day;
    return Object.fromEntries(charges.map(({ key }) => [key, this.#spent.get(key) ?? 0]));
  }

  /** Call this when the call was allowed. */
  add(charges: Charge[]): void {
    for (const { key, amount } of charges) this.#spent.set(key, (this.#spent.get(key) ?? 0) + amount);
  }
}
