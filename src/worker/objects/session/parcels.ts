import { stringifyJson } from "../../../engine/json.ts";
import type { SessionEvent } from "../../../engine/types.ts";
import { type AuditRecord, CONTENT_FORMAT } from "../../../protocol/audit.ts";
import type { TraceLine } from "../../../protocol/trace-events.ts";
import type { ContentRow, RecordRow } from "../../stores/audit-writes.ts";
import { isoTime } from "../../time.ts";
import type { Log, TrailRow } from "./log.ts";
import type { Meta } from "./meta.ts";

/** Characters. Escaped and encoded, a parcel of twice this size is still under a row's and a parameter's 2 MB. */
const PARCEL_SIZE = 250_000;
/** With the `u` flag, no character is cut in two. */
const PART = /[\s\S]{1,100000}/gu;
const EVENTS_READ = 200;

/** One write to D1: a JSON array of rows. Writing it twice stores them once. */
export interface Parcel {
  lane: "audit" | "content";
  rows: string;
}

function* packed(lane: Parcel["lane"], rows: Iterable<RecordRow | ContentRow>): Iterable<Parcel> {
  let texts: string[] = [];
  let size = 0;
  for (const row of rows) {
    const text = JSON.stringify(row);
    texts.push(text);
    size += text.length;
    if (size < PARCEL_SIZE) continue;
    yield { lane, rows: `[${texts.join(",")}]` };
    [texts, size] = [[], 0];
  }
  if (texts.length > 0) yield { lane, rows: `[${texts.join(",")}]` };
}

/** A trace names an approval by the event that asked, since a replay's ids are its own. */
function traceLine(event: SessionEvent, session: string, at: number): TraceLine {
  const place = { session, at: isoTime(at) };
  if (event.type !== "answer" && event.type !== "withdraw") return { ...event, ...place };
  const { approval, ...answer } = event;
  return { ...answer, event: Number(approval.split(".").at(-1)), ...place };
}

function* contentRows(log: Log, { id, life, createdAt }: Meta, rows: TrailRow[]): Iterable<ContentRow> {
  for (const { event, at, child } of rows.filter(({ recorded }) => recorded)) {
    const line = stringifyJson(traceLine(log.source(event) as SessionEvent, child ?? id, at));
    for (const [part, text] of (line.match(PART) ?? []).entries()) {
      yield [createdAt, life, event, part, CONTENT_FORMAT, text];
    }
  }
}

/** What D1 is owed for the next few events after `cursor`, and the last of those events. */
export function parcelsAfter(log: Log, meta: Meta, cursor: number): { parcels: Iterable<Parcel>; last: number } {
  const rows = log.trailAfter(cursor, EVENTS_READ);
  const records = rows.flatMap(({ at, event, audit }): RecordRow[] => (audit ? [[at, meta.life, event, audit]] : []));
  function* parcels(): Iterable<Parcel> {
    yield* packed("audit", records);
    if (meta.recorded) yield* packed("content", contentRows(log, meta, rows));
  }
  return { parcels: parcels(), last: rows.at(-1)?.event ?? Infinity };
}

export function firstRecord(rows: string): AuditRecord {
  const [[, , , record]] = JSON.parse(rows) as [RecordRow];
  return JSON.parse(record);
}
