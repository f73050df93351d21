import type { AuditRecord, ChainReport, Verification, VerifyQuery } from "../../protocol/audit.ts";
import type { Env } from "../env.ts";
import { unwrap } from "../errors.ts";
import { genuineRecord, type Head, type Link } from "../objects/session/chain.ts";
import { rootOf } from "../objects/session/ids.ts";
import type { TrailState } from "../objects/session/keeper.ts";
import { pageOf } from "../paging.ts";
import { type AuditRow, auditRows } from "./audit.ts";
import { migrate } from "./migrations.ts";
import { findSession, noSession } from "./sessions.ts";
import { tenantObject } from "./tenants.ts";

const PROBLEMS_SHOWN = 20;

type Found = Link & Pick<AuditRecord, "event" | "hash">;

/** What D1 holds of one life: the genuine records, and the events of the rows that are not. */
interface Life {
  found: Found[];
  spoilt: number[];
}

function isInPlace(record: AuditRecord, row: AuditRow): boolean {
  const { root = record.session, life, event, at } = record;
  return root === row.session && life === row.life && event === row.event && Date.parse(at) === row.at;
}

async function readLives(env: Env, tenant: string, report: ChainReport): Promise<Map<number, Life>> {
  const key = await tenantObject(env, tenant).sessions.chainKey();
  const lives = new Map<number, Life>();
  for await (const row of auditRows(env.DB, tenant, { session: report.session })) {
    const { life, event } = row;
    const held = lives.get(life) ?? { found: [], spoilt: [] };
    lives.set(life, held);
    const record = genuineRecord(key, row.record);
    if (record && isInPlace(record, row)) {
      const { seq, prev, prev_at, hash } = record;
      held.found.push({ seq, prev, prev_at, hash, event });
      report.records++;
      continue;
    }
    held.spoilt.push(event);
    const what = record ? "has been moved there from another place" : "is not as the guard wrote it";
    report.problems.push({
      kind: record ? "moved" : "altered",
      life,
      message: `The record of event ${event} ${what}.`,
    });
  }
  return lives;
}

/**
 * Accounts for each hole in one life's chain. The link after a hole gives the time of its newest record, and times
 * never go back, so a hole is retention's if that time is before the horizon.
 */
function walk(life: number, held: Life, state: TrailState, horizon: number, report: ChainReport): void {
  const head = state.heads.get(life);
  const found = held.found.sort((a, b) => a.seq - b.seq);
  // A live session may have gone on since its head was taken.
  const end = head && head.seq > (found.at(-1)?.seq ?? -1) ? [{ ...head, event: head.events, hash: "" }] : [];
  let before = { seq: -1, event: -1, hash: null as string | null };
  for (const next of [...found, ...end]) {
    const hole = next.seq - before.seq - 1;
    const { event: after } = before;
    const absent = hole > 0 ? hole - held.spoilt.filter((event) => event > after && event < next.event).length : 0;
    if (hole <= 0 && next.prev !== before.hash) {
      const message = `What comes after event ${after} does not follow from it.`;
      report.problems.push({ kind: "altered", life, message });
    } else if (absent > 0 && Date.parse(next.prev_at ?? "") < horizon) {
      report.expired += absent;
    } else if (absent > 0) {
      const waiting = next.seq - (state.waiting.get(life) ?? Infinity);
      const delayed = Math.max(0, Math.min(absent, waiting));
      report.delayed += delayed;
      const place = after < 0 ? "at the start" : `after event ${after}`;
      const amount = absent - delayed === 1 ? "1 record is" : `${absent - delayed} records are`;
      if (absent > delayed) report.problems.push({ kind: "missing", life, message: `${amount} missing ${place}.` });
    }
    before = next;
  }
}

/** The reads are in the order in which a record travels, so one that moves on meanwhile is not taken for lost. */
async function check(env: Env, tenant: string, session: string): Promise<{ report: ChainReport; known: boolean }> {
  const { sessions } = tenantObject(env, tenant);
  const listed = await sessions.livesOf(session);
  const object = listed.length > 0 ? findSession(env, session) : undefined;
  const own = object && unwrap(await object.flushAudit(tenant));
  const ended = listed.flatMap(({ life, head }): [number, Head][] => (head ? [[life, JSON.parse(head)]] : []));
  const state = { heads: new Map([...ended, ...(own?.heads ?? [])]), waiting: own?.waiting ?? new Map() };
  const report: ChainReport = { session, status: "intact", records: 0, expired: 0, delayed: 0, problems: [] };
  const lives = await readLives(env, tenant, report);
  const horizon = await sessions.horizon();
  for (const life of new Set([...state.heads.keys(), ...lives.keys()])) {
    walk(life, lives.get(life) ?? { found: [], spoilt: [] }, state, horizon, report);
  }
  const status = report.problems.length > 0 ? "broken" : report.delayed > 0 ? "delayed" : "intact";
  const problems = report.problems.slice(0, PROBLEMS_SHOWN);
  return { report: { ...report, status, problems }, known: listed.length > 0 || lives.size > 0 };
}

/** Checks every life of the tree that this session is in. */
export async function verifySession(env: Env, tenant: string, id: string): Promise<ChainReport> {
  const { report, known } = await check(env, tenant, rootOf(id));
  if (!known) throw noSession();
  return report;
}

/** Sessions come from the tenant's list, which shows up a trail removed whole, and from D1, which shows up a forged one. */
async function sessionsAfter(env: Env, tenant: string, id: string, count: number): Promise<string[]> {
  await migrate(env.DB);
  const query = `SELECT DISTINCT session FROM audit INDEXED BY audit_by_session
    WHERE tenant = ? AND session > ? ORDER BY session LIMIT ?`;
  const stored = await env.DB.prepare(query).bind(tenant, id, count).raw<[string]>();
  const listed = await tenantObject(env, tenant).sessions.idsAfter(id, count);
  return [...new Set([...listed, ...stored.flat()])].sort().slice(0, count);
}

export async function verifyAudit(env: Env, tenant: string, query: VerifyQuery): Promise<Verification> {
  const { session, cursor = "", limit } = query;
  const ids = session === undefined ? await sessionsAfter(env, tenant, cursor, limit + 1) : [];
  const sessions = session === undefined ? [] : [await verifySession(env, tenant, session)];
  const { rows, next } = pageOf(ids, limit, (id) => id);
  for (const id of rows) sessions.push((await check(env, tenant, id)).report);
  return { ok: sessions.every(({ status }) => status !== "broken"), sessions, next };
}
