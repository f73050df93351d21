import { DAY } from "../../time.ts";
import { Part } from "./part.ts";

const CACHED_TOTALS = 10_000;

// A row for each charge, and none for the total, so that a charge can be made twice or taken back and still count once.
const SCHEMA = `CREATE TABLE IF NOT EXISTS charges (day INTEGER NOT NULL, key TEXT NOT NULL, ticket TEXT NOT NULL,
  amount INTEGER NOT NULL, PRIMARY KEY (day, key, ticket)) WITHOUT ROWID;`;

/** By `Charge.key`, in the same units. */
export type Amounts = Record<string, number>;

/** What a request's calls may add to one total: the smallest of their amounts, and the sum. */
export interface Want {
  key: string;
  limit: number;
  least: number;
  most: number;
  /** A person may have let one of the calls through, whatever the limit. */
  granted: boolean;
}

export interface Hold {
  ticket: string;
  day: number;
  /** The totals without this hold. */
  before: Amounts;
  held: Amounts;
}

/** What a ticket really spent. A total that it names with 0 gets back what was held. */
export interface Settlement {
  ticket: string;
  day: number;
  amounts: Amounts;
}

/**
 * The day's spending totals, across sessions. Money is held before a call is decided, so two calls never share the
 * same room under a limit, and a crash can leave a total too high but never too low.
 */
export class Spending extends Part {
  private day = 0;
  private readonly totals = new Map<string, number>();

  constructor(storage: DurableObjectStorage) {
    super(storage, SCHEMA);
  }

  /** Holds as much as could be allowed without asking again. A call that cannot fit takes no room from others. */
  reserve(ticket: string, wants: Want[]): Hold {
    const hold: Hold = { ticket, day: this.today(), before: {}, held: {} };
    for (const { key, limit, least, most, granted } of wants) {
      this.charge(key, ticket, 0);
      const before = this.total(key);
      const fitting = before + least > limit ? 0 : Math.min(most, limit - before);
      const held = granted ? most : fitting;
      this.charge(key, ticket, held);
      hold.before[key] = before;
      hold.held[key] = held;
    }
    return hold;
  }

  settle({ ticket, day, amounts }: Settlement): void {
    if (day !== this.today()) return;
    for (const [key, amount] of Object.entries(amounts)) this.charge(key, ticket, amount);
  }

  private today(): number {
    const day = Math.floor(Date.now() / DAY);
    if (day > this.day) {
      this.sql.exec("DELETE FROM charges WHERE day < ?", day);
      this.totals.clear();
      this.day = day;
    }
    return this.day;
  }

  private total(key: string): number {
    const sum = "SELECT total(amount) AS total FROM charges WHERE day = ? AND key = ?";
    return this.totals.get(key) ?? this.sql.exec<{ total: number }>(sum, this.day, key).one().total;
  }

  /** Sets what a ticket adds to a total. */
  private charge(key: string, ticket: string, amount: number): void {
    const total = this.total(key);
    const remove = "DELETE FROM charges WHERE day = ? AND key = ? AND ticket = ? RETURNING amount";
    const [earlier] = this.sql.exec<{ amount: number }>(remove, this.day, key, ticket).toArray();
    if (amount > 0) this.sql.exec("INSERT INTO charges VALUES (?, ?, ?, ?)", this.day, key, ticket, amount);
    if (this.totals.size >= CACHED_TOTALS) this.totals.clear();
    this.totals.set(key, total - (earlier?.amount ?? 0) + amount);
  }
}
