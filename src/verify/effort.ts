import { InputError } from "../engine/errors.ts";
import { toolReferences } from "../engine/policy/references.ts";
import type { Policy } from "../engine/policy/schema.ts";

/** Bounds the work that is not counted in states. A Worker's clock stands still while it computes, so this counts. */
export class Effort {
  #left: number;

  /** A unit is about one comparison of a name with a pattern. */
  constructor(units = Number.POSITIVE_INFINITY) {
    this.#left = units;
  }

  spend(units: number): void {
    this.#left -= units;
    if (this.#left >= 0) return;
    throw new InputError(
      "too_large",
      "The policy, its tools and the environment are too large to check on the server. Run `taintline verify`.",
    );
  }
}

/** What it costs to put one call to a policy. */
export function weightOf(policy: Policy): number {
  return 20 + toolReferences(policy).length + policy.trusted_values.length + Object.keys(policy.aliases).length ** 2;
}
