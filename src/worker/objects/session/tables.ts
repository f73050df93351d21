import { LOG_SCHEMA, Log } from "./log.ts";
import { OUTBOX_SCHEMA, Outbox } from "./outbox.ts";

const OPEN_SCHEMA = `CREATE TABLE IF NOT EXISTS open_questions (
  approval TEXT PRIMARY KEY, deadline INTEGER NOT NULL, origin TEXT NOT NULL) WITHOUT ROWID;`;

type OpenQuestion = { approval: string; deadline: number; origin: string };

/** The approvals that have been announced and whose end has not. */
class OpenQuestions {
  constructor(private readonly sql: SqlStorage) {}

  add({ approval, deadline, origin }: OpenQuestion): void {
    this.sql.exec("INSERT INTO open_questions VALUES (?, ?, ?)", approval, deadline, origin);
  }

  remove(approval: string): void {
    this.sql.exec("DELETE FROM open_questions WHERE approval = ?", approval);
  }

  all(): OpenQuestion[] {
    return this.sql.exec<OpenQuestion>("SELECT * FROM open_questions").toArray();
  }

  has(id: string): boolean {
    return this.all().some(({ approval }) => approval === id);
  }

  nextDeadline(): number {
    return Math.min(...this.all().map(({ deadline }) => deadline));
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

  create(): void {
    this.sql.exec(LOG_SCHEMA + OUTBOX_SCHEMA + OPEN_SCHEMA);
  }
}
