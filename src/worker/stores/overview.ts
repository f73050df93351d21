import type { Overview, OverviewQuery } from "../../protocol/audit.ts";
import { DAY, HOUR, isoTime } from "../time.ts";
import { migrate } from "./migrations.ts";

/** D1 runs one query at a time for all tenants, so an overview reads no more records than this. */
const RECORDS_READ = 100_000;
const ROWS_SHOWN = 20;
const BUCKETS_SHOWN = 400;

const STEPS = { hour: HOUR, day: DAY };
const STOPS = "('approve', 'block', 'sanitize', 'withhold', 'redact')";
const WINDOW = `(SELECT at, record FROM audit WHERE tenant = ?1 AND at >= ?2 ORDER BY at DESC LIMIT ${RECORDS_READ})`;

const TALLIES = `SELECT at - at % ?3 AS at, record ->> '$.action' AS action, record ->> '$.would' AS would,
  count(*) AS count FROM ${WINDOW} GROUP BY 1, 2, 3`;
const RULES = `SELECT rule.value AS rule, count(*) AS count, sum(coalesce(record ->> '$.would', '') IN ${STOPS}) AS monitored
  FROM ${WINDOW}, json_each(record, '$.rules') AS rule GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${ROWS_SHOWN}`;
const MONITORED = `SELECT record ->> '$.tool' AS tool, record ->> '$.would' AS would, record ->> '$.rules[0]' AS rule,
  count(*) AS count FROM ${WINDOW} WHERE record ->> '$.would' IN ${STOPS}
  GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1 LIMIT ${ROWS_SHOWN}`;

type Tally = { at: number; action: string | null; would: string | null; count: number };

function sum(tallies: Tally[], field: "action" | "would", value: string): number {
  return tallies.reduce((total, tally) => total + (tally[field] === value ? tally.count : 0), 0);
}

function verdictsOf(tallies: Tally[]): Omit<Overview["buckets"][number], "at"> {
  return {
    allow: sum(tallies, "action", "allow"),
    approve: sum(tallies, "action", "approve"),
    block: sum(tallies, "action", "block"),
    would_approve: sum(tallies, "would", "approve"),
    would_block: sum(tallies, "would", "block"),
  };
}

/** `since` is moved back to the start of its hour or day, and is a day ago when absent. */
export async function auditOverview(db: D1Database, tenant: string, query: OverviewQuery): Promise<Overview> {
  await migrate(db);
  const step = STEPS[query.step];
  const last = Math.floor(Date.now() / step);
  const asked = Math.floor((query.since ?? Date.now() - DAY) / step);
  const first = Math.min(last, Math.max(asked, last - BUCKETS_SHOWN + 1));
  const [tallies, rules, monitored] = (await db.batch([
    db.prepare(TALLIES).bind(tenant, first * step, step),
    db.prepare(RULES).bind(tenant, first * step),
    db.prepare(MONITORED).bind(tenant, first * step),
  ])) as [D1Result<Tally>, D1Result<Overview["rules"][number]>, D1Result<Overview["monitored"][number]>];
  const all = tallies.results;
  const times = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  const decisions = all.reduce((total, { count }) => total + count, 0);
  const cut = sum(all, "action", "sanitize") + sum(all, "action", "withhold");
  return {
    totals: { decisions, ...verdictsOf(all), cut, redacted: sum(all, "action", "redact") },
    buckets: times.map((at) => ({ at: isoTime(at), ...verdictsOf(all.filter((tally) => tally.at === at)) })),
    rules: rules.results,
    monitored: monitored.results,
    partial: decisions === RECORDS_READ || first > asked,
  };
}

type Counts = { decisions: number; asked: number; blocked: number };

/** Monitor mode's would-be verdicts count as real ones. */
export async function countBySession(
  db: D1Database,
  tenant: string,
  sessions: { id: string }[],
): Promise<(id: string, life: number) => Counts> {
  await migrate(db);
  const verdict = "coalesce(record ->> '$.would', record ->> '$.action', '')";
  const { results } = await db
    .prepare(
      `SELECT session, life, count(*) AS decisions, sum(${verdict} = 'approve') AS asked,
         sum(${verdict} = 'block') AS blocked
       FROM audit INDEXED BY audit_by_session WHERE tenant = ? AND session IN (SELECT value FROM json_each(?))
       GROUP BY 1, 2`,
    )
    .bind(tenant, JSON.stringify(sessions.map(({ id }) => id)))
    .all<Counts & { session: string; life: number }>();
  const counts = new Map(results.map(({ session, life, ...rest }) => [`${session}.${life}`, rest]));
  return (id, life) => counts.get(`${id}.${life}`) ?? { decisions: 0, asked: 0, blocked: 0 };
}
