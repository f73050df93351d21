const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;
/** By then the session has most likely expired, and one that has opens again with a gap. */
const GIVE_UP_MS = 24 * 3_600_000;
/** A Worker drops the timers of a request that has ended. */
const OVERDUE_MS = 60_000;

export interface Debtor {
  /** Rejects if it is worth another try. */
  redeliver(): Promise<void>;
}

/**
 * A conversation's next turn may reach another process, so a gap cannot wait for this one's next step. One session is
 * tried at a time, so that a server that is down is asked no more often for there being many.
 */
export class Redelivery {
  /** In the order of their turns, each with the time at which it is given up. */
  readonly #debtors = new Map<Debtor, number>();
  #dueAt: number | undefined;

  add(debtor: Debtor): void {
    if (!this.#debtors.has(debtor)) this.#debtors.set(debtor, Date.now() + GIVE_UP_MS);
    if (this.#dueAt === undefined || Date.now() > this.#dueAt + OVERDUE_MS) this.#schedule(FIRST_PAUSE_MS);
  }

  #schedule(pauseMs: number): void {
    this.#dueAt = Date.now() + pauseMs;
    const timer = setTimeout(() => void this.#run(pauseMs), pauseMs * (0.5 + Math.random() / 2));
    // It must not keep a finished program alive. A Worker's timer is a number.
    timer.unref?.();
  }

  async #run(pauseMs: number): Promise<void> {
    for (const [debtor, giveUpAt] of this.#debtors) {
      this.#debtors.delete(debtor);
      this.#dueAt = Date.now();
      try {
        if (Date.now() < giveUpAt) await debtor.redeliver();
      } catch {
        this.#debtors.set(debtor, giveUpAt);
        return this.#schedule(Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
      }
    }
    this.#dueAt = undefined;
  }
}
