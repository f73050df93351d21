/**
 * Long work, cut into steps between which a host may serve others. A step changes nothing that others can see, and the
 * outcome does not depend on when the steps are taken.
 */
export type Steps<Outcome = void> = Generator<void, Outcome, void>;

/** Takes all the steps at once. */
export function finish<Outcome>(steps: Steps<Outcome>): Outcome {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A step reads about this many characters, which takes some milliseconds. */
export const STEP = 65_536;
/** What a value costs beyond its characters. */
const EACH_VALUE = 32;

/** Tells a loop when its step is over. Clocks stand still in a Worker, so work is counted by size. */
export class Stride {
  #done = 0;

  isOver(characters: number): boolean {
    this.#done += characters + EACH_VALUE;
    if (this.#done < STEP) return false;
    this.#done = 0;
    return true;
  }
}
