import { LOG_SCHEMA, Log } from "./log.ts";
import { OUTBOX_SCHEMA, Outbox } from "./outbox.ts";

const OPEN_SCHEMA = `CREATE TABLE IF NOT EXISTS open_questions (
  approval TEXT PRIMARY KEY, deadline INTEGER NOT NULL, origin TEXT NOT NULL, details TEXT NOT NULL) WITHOUT ROWID;`;

type OpenQuestion = { approval: string; deadline: number; origin: string };

/** The approvals that have been announced and whose end has not. Every decision asks, so they are kept in memory. */
class OpenQuestions {
  private known: OpenQuestion[] | undefined;

  constructor(private readonly sql: SqlStorage) {}

  add({ approval, deadline, origin }: OpenQuestion, details: string): void {
    this.forget();
    this.sql.exec("INSERT INTO open_questions VALUES (?, ?, ?, ?)", approval, deadline, origin, details);
  }

  remove(approval: string): void {
    this.forget();
    this.sql.exec("DELETE FROM open_questions WHERE approval = ?", approval);
  }

  all(): OpenQuestion[] {
    this.known ??= this.sql.exec<OpenQuestion>("SELECT approval, deadline, origin FROM open_questions").toArray();
    return this.known;
  }

  details(): Map<string, string> {
    return new Map(this.sql.exec("SELECT approval, details FROM open_questions").raw<[string, string]>());
  }

  has(id: string): boolean {
    return this.all().some(({ approval }) => approval === id);
  }

  nextDeadline(): number {
    return Math.min(...this.all().map(({ deadline }) => deadline));
  }

  forget(): void {
    this.known = undefined;
  }
}

/** A session's SQLite tables. They are created when it opens, so asking after an erased one stores nothing. */
export class Tables {
  readonly log: Log;
  readonly outbox: Outbox;
  readonly open: OpenQuestions;

  constructor(private readonly sql: SqlStorage) {
    this.log = new Log(sql);
    this.outbox = new Outbox(sql);
    this.open = new OpenQuestions(sql);
  }

  /** One statement at a time, since a cursor reports only the rows that its last statement wrote. */
  create(): void {
    for (const statement of (LOG_SCHEMA + OUTBOX_SCHEMA + OPEN_SCHEMA).split(/(?<=;)/)) this.sql.exec(statement);
  }

  /** Drops what is kept in memory. Call it when a transaction rolls back. */
  forget(): void {
    this.outbox.forget();
    this.open.forget();
  }
}
