import type { AuditPage, AuditRecord, ChainReport, Verification } from "../../src/protocol/audit.ts";
import type { Heard } from "./journal.ts";
import type { Place } from "./tree.ts";

const COMPARED = ["session", "type", "tool", "call_id", "action", "repeat", "approval"] as const;

async function* pages<Page extends { next: string | null }>(
  { host, tenant }: Place,
  path: string,
): AsyncIterable<Page> {
  let cursor: string | null = null;
  do {
    const query: string = cursor ? `&cursor=${cursor}` : "";
    const { reply } = await host.request<Page>("GET", path + query, tenant.keys.admin);
    yield reply;
    cursor = reply.next;
  } while (cursor);
}

/** What D1 holds of a tenant. Reading it wakes no session. */
export async function readTrail(place: Place): Promise<AuditRecord[]> {
  const records: AuditRecord[] = [];
  for await (const page of pages<AuditPage>(place, "/v1/audit?limit=1000")) records.push(...page.records);
  return records;
}

/** Verifying a session also makes it send what it still holds. */
export async function readChains(place: Place): Promise<ChainReport[]> {
  const chains: ChainReport[] = [];
  for await (const page of pages<Verification>(place, "/v1/audit/verify?limit=50")) chains.push(...page.sessions);
  return chains;
}

function nameOf(root: string, life: number, { type, event, approval }: Heard): string {
  return type === "answer" ? `The answer to ${approval}` : `Event ${event} of ${root}, life ${life},`;
}

/** The answered decisions that the trail lacks, and those that it holds twice or tells otherwise. */
export function compare({ tenant }: Place, records: AuditRecord[]): { missing: string[]; wrong: string[] } {
  const stored = new Map<string, AuditRecord>();
  const [missing, wrong]: [string[], string[]] = [[], []];
  for (const record of records) {
    const name = nameOf(record.root ?? record.session, record.life, record);
    if (stored.has(name)) wrong.push(`${name} is in the trail twice.`);
    stored.set(name, record);
  }
  const answered = new Set<string>();
  for (const { id, life, heard } of tenant.lives) {
    for (const each of heard) {
      const name = nameOf(id, life, each);
      const record = stored.get(name);
      const differs = COMPARED.find(
        (field) => (each.type !== "answer" || field in each) && record?.[field] !== each[field],
      );
      if (answered.has(name)) wrong.push(`${name} stands for two answers.`);
      else if (!record) missing.push(`${name} is not in the trail.`);
      else if (differs) wrong.push(`${name} has another ${differs} in the trail.`);
      answered.add(name);
    }
  }
  const others = [...stored.keys()].filter((name) => !answered.has(name)).length;
  if (others > tenant.unanswered) {
    wrong.push(`Tenant ${tenant.id} has ${others} other records, and lost only ${tenant.unanswered} answers.`);
  }
  return { missing, wrong };
}
