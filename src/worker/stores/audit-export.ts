import { stringify } from "csv-stringify/browser/esm/sync";
import type { AuditRecord, ExportQuery } from "../../protocol/audit.ts";
import type { Env } from "../env.ts";
import { describeError } from "../errors.ts";
import { download } from "../http/download.ts";
import { auditRecords, catchUp } from "./audit.ts";
import { sessionTrace } from "./recordings.ts";

export const EXPORT_TYPES = { jsonl: "application/jsonl", csv: "text/csv" } as const;

const CHUNK_LENGTH = 64_000;

const COLUMNS = `at session root life event type tool call_id action would effect risk rules provenance findings omitted
  repeat approval trusted dismissed by via key policy policy_version seq prev hash reach grants scope`.split(/\s+/);

// A tool's name is a stranger's text, and a spreadsheet would run one that begins as a formula does.
const CSV = { columns: COLUMNS, escape_formulas: true, quoted_string: true, record_delimiter: "windows" } as const;

function csvRow(record: AuditRecord): string {
  const { rules, provenance, findings, grants } = record;
  const lists = {
    rules: rules.join(" "),
    provenance: provenance?.map(({ path, label, source }) => [path, label, source ?? ""].join(" ").trim()).join(", "),
    findings: findings?.map(({ rule, path }) => `${rule} ${path}`.trim()).join(", "),
    grants: grants?.map(({ kind, by, approval = "" }) => `${kind} ${by} ${approval}`.trim()).join(", "),
  };
  return stringify([{ ...record, ...lists }], CSV);
}

async function* lines(env: Env, tenant: string, { format, ...filter }: ExportQuery): AsyncGenerator<string> {
  if (format === "csv") yield stringify([], { ...CSV, header: true });
  for await (const record of auditRecords(env.DB, tenant, filter)) {
    yield format === "csv" ? csvRow(record) : `${JSON.stringify(record)}\n`;
  }
}

async function* chunked(texts: AsyncIterable<string>): AsyncGenerator<string, void> {
  let chunk = "";
  for await (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk !== "") yield chunk;
}

/**
 * The first chunk is made before answering, so that an early fault has a status. A later one is the file's last line,
 * since the runtime ends a stream that throws as if it were whole.
 */
async function started(name: string, type: string, texts: AsyncIterable<string>): Promise<Response> {
  const chunks = chunked(texts);
  const first = await chunks.next();
  async function* whole(): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    try {
      yield* chunks;
    } catch (error) {
      yield `${JSON.stringify({ error: describeError(error) })}\n`;
    }
  }
  return download(name, `${type}; charset=utf-8`, whole());
}

export async function exportAudit(env: Env, tenant: string, query: ExportQuery): Promise<Response> {
  await catchUp(env, tenant, query.session);
  return started(`audit.${query.format}`, EXPORT_TYPES[query.format], lines(env, tenant, query));
}

export function exportTrace(env: Env, tenant: string, session: string, life?: number): Promise<Response> {
  return started("trace.jsonl", EXPORT_TYPES.jsonl, sessionTrace(env, tenant, session, life));
}
