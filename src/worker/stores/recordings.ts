import { type JsonObject, parseJson } from "../../engine/json.ts";
import { CONTENT_FORMAT } from "../../protocol/audit.ts";
import type { Env } from "../env.ts";
import { ApiError, unwrap } from "../errors.ts";
import { checkFormat } from "../objects/format.ts";
import type { Head } from "../objects/session/chain.ts";
import { rootOf } from "../objects/session/ids.ts";
import type { LifeRow } from "../objects/tenant/lives.ts";
import { migrate } from "./migrations.ts";
import { noSession, sessionById } from "./sessions.ts";
import { tenantConfig, tenantObject } from "./tenants.ts";

const PAGE = 200;

type Part = {
  opened_at: number;
  session: string;
  life: number;
  event: number;
  part: number;
  format: number;
  text: string;
};

/** One life of a tree, with all that D1 would take of it sent. */
export interface Recording extends Omit<LifeRow, "head"> {
  lives: number[];
  events: number;
}

/** With no `life`, the latest. */
export async function findRecording(env: Env, tenant: string, id: string, life?: number): Promise<Recording> {
  const rows = await tenantObject(env, tenant).sessions.livesOf(rootOf(id));
  const row = rows.findLast((each) => each.life === (life ?? each.life));
  if (!row) throw rows.length > 0 ? new ApiError("not_found", "The session has no such life.", "/life") : noSession();
  const { heads } = unwrap(await sessionById(env, id).flushAudit(tenant));
  const head: Head | null = heads.get(row.life) ?? JSON.parse(row.head ?? "null");
  return { ...row, lives: rows.map((each) => each.life), events: head?.events ?? 0 };
}

async function* parts(db: D1Database, tenant: string, of: Recording | undefined): AsyncGenerator<Part> {
  await migrate(db);
  const key = "opened_at, session, life, event, part";
  const statement = db.prepare(
    `SELECT ${key}, format, text FROM content WHERE tenant = ? AND (${key}) > (?, ?, ?, ?, ?)
       AND (opened_at, session, life) <= (?, ?, ?) ORDER BY ${key} LIMIT ${PAGE}`,
  );
  const last = of ? [of.opened_at, of.id, of.life] : [Number.MAX_SAFE_INTEGER, "", 0];
  let after = [...(of ? last : [0, "", 0]), -1, 0];
  for (;;) {
    const { results } = await statement.bind(tenant, ...after, ...last).all<Part>();
    yield* results;
    const end = results[PAGE - 1];
    if (!end) return;
    after = [end.opened_at, end.session, end.life, end.event, end.part];
  }
}

/** Each stored event as a trace line, of one life or else of the whole tenant. */
export async function* recordedLines(db: D1Database, tenant: string, of?: Recording): AsyncGenerator<Part> {
  let line: Part | undefined;
  for await (const part of parts(db, tenant, of)) {
    checkFormat("recorded event", part.format, CONTENT_FORMAT);
    if (line && part.part > 0) {
      line.text += part.text;
      continue;
    }
    if (line) yield line;
    line = part;
  }
  if (line) yield line;
}

/** For a tenant's export. Each is a trace line with its `life` and `number`. */
export async function* recordedEvents(env: Env, tenant: string): AsyncGenerator<JsonObject> {
  for await (const { life, event, text } of recordedLines(env.DB, tenant)) {
    yield { ...(parseJson(text) as JsonObject), life, number: event };
  }
}

/** The size of a trace in characters. One with a hole would replay with other verdicts, so it is refused. */
export async function traceSize(db: D1Database, tenant: string, recording: Recording): Promise<number> {
  const { id, life, opened_at, recorded, events } = recording;
  if (!recorded) {
    throw new ApiError(
      "conflict",
      "This session's content was not stored. Turn on store_content in PUT /v1/settings/audit for later sessions.",
    );
  }
  await migrate(db);
  const query = `SELECT total(part = 0) AS count, total(length(text)) AS size FROM content
    WHERE tenant = ? AND opened_at = ? AND session = ? AND life = ? AND event < ?`;
  const stored = await db
    .prepare(query)
    .bind(tenant, opened_at, id, life, events)
    .first<{ count: number; size: number }>();
  if (stored?.count === events && events > 0) return stored.size;
  throw new ApiError(
    "conflict",
    `Only ${stored?.count} of this session's ${events} events are stored. The rest have expired, or came while content was not being stored.`,
  );
}

/** The lines of a trace that `traceSize` has passed. A live session's later events are left out. */
export async function* traceLines(db: D1Database, tenant: string, recording: Recording): AsyncGenerator<string> {
  for await (const { event, text } of recordedLines(db, tenant, recording)) {
    if (event < recording.events) yield text;
  }
}

/** A session and its children as JSON Lines for `replay`, after the nodes that are registered now. */
export async function* sessionTrace(env: Env, tenant: string, id: string, life?: number): AsyncGenerator<string> {
  const recording = await findRecording(env, tenant, id, life);
  await traceSize(env.DB, tenant, recording);
  const { nodes } = await tenantConfig(env, tenant);
  if (Object.keys(nodes).length > 0) yield `${JSON.stringify({ type: "nodes", nodes })}\n`;
  for await (const line of traceLines(env.DB, tenant, recording)) yield `${line}\n`;
}

/** Deletes the stored content of every life of this session's tree, and stores no more of it. Its records stay. */
export async function deleteRecording(env: Env, tenant: string, id: string): Promise<void> {
  const { sessions } = tenantObject(env, tenant);
  const root = rootOf(id);
  const lives = await sessions.livesOf(root);
  if (lives.length === 0) throw noSession();
  unwrap(await sessionById(env, root).stopRecording(tenant));
  await migrate(env.DB);
  await env.DB.prepare(
    "DELETE FROM content WHERE tenant = ? AND opened_at IN (SELECT value FROM json_each(?)) AND session = ?",
  )
    .bind(tenant, JSON.stringify(lives.map(({ opened_at }) => opened_at)), root)
    .run();
  await sessions.markUnrecorded(root);
}
