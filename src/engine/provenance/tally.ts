import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

/** Counts what a result's reading holds one by one, and so takes many times its text in memory. */
export class Tally {
  #count = 0;

  add(count: number): void {
    this.#count += count;
    if (this.#count <= LIMITS.resultNotes) return;
    const limit = `${LIMITS.resultNotes} records with requests and sentences that are not English`;
    throw new InputError("too_large", `Too large, not scanned: it holds more than ${limit}, which is the limit.`);
  }
}
