import { createHash } from "node:crypto";

/** Seeded choices. Each user has dice of its own, so that its choices do not depend on how requests interleave. */
export class Dice {
  private thrown = 0;

  constructor(private readonly seed: string) {}

  below(bound: number): number {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.thrown++}`)
        .digest()
        .readUInt32BE() % bound
    );
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
