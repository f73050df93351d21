import { type Steps, Stride } from "../../steps.ts";
import type { Checkpoint, Numbered } from "../checkpoint.ts";
import type { Change } from "../entries.ts";
import type { State } from "../state.ts";
import { changeWeight, Room } from "../weight.ts";
import { keepAgents, keepOpenCalls } from "./agents.ts";
import { keepApprovals } from "./approvals.ts";
import { keepNotes, NOTHING_READ, type Read } from "./notes.ts";
import { fitted } from "./summary.ts";
import { keepTurns } from "./turns.ts";
import { keepValues } from "./values.ts";

/** The shares of its budget that a session gives to its latest entries, and to the last one if that alone is heavier. */
const [RECENT, LAST] = [0.35, 0.6];
/** The shares for what it keeps of the older ones. Few sessions fill any, and together they leave room to go on. */
const SHARES = {
  agents: 0.18,
  turns: 0.12,
  requests: 0.15,
  injections: 0.06,
  approvals: 0.07,
  values: 0.05,
  openCalls: 0.02,
  summary: 0.12,
};

/** These need their agent, or are in the summary. */
const OF_AGENT = new Set<Change["kind"]>(["opened", "shared", "tools", "ran", "returned"]);
const SUMMED_UP = new Set<Change["kind"]>(["gap", "worked", "carried out", "dismissed"]);

/** How many of the first entries are too old to stay whole. */
function countOld(weights: number[], budget: number): number {
  const room = new Room(RECENT * budget);
  const tooOld = weights.findLastIndex((weight) => !room.takes(weight)) + 1;
  return tooOld === weights.length && (weights.at(-1) ?? 0) <= LAST * budget ? tooOld - 1 : tooOld;
}

function withoutSummedUp(change: Change): Change[] {
  if (change.kind === "read") return [{ ...change, reading: { ...change.reading, secrets: [], marks: undefined } }];
  return SUMMED_UP.has(change.kind) ? [] : [change];
}

export interface Journal {
  entries: Numbered[];
  weights: number[];
}

/**
 * Works out what is left of a session that has passed its budget, and sketches the rest in its `forgotten`.
 * `keepsRecent` is false when what was left still had no room.
 */
export function* forget(
  { entries: journal, weights }: Journal,
  state: State,
  { budget, keepsRecent }: { budget: number; keepsRecent: boolean },
): Steps<Omit<Checkpoint, "forgotten">> {
  const { forgotten, injected } = state.memory;
  const roomFor = (part: keyof typeof SHARES): Room => new Room(SHARES[part] * budget);
  const count = keepsRecent ? countOld(weights, budget) : journal.length;
  const old = new Set(journal.slice(0, count).flatMap(({ changes }) => changes));
  const reads = journal
    .slice(0, count)
    .flatMap(({ event, changes }) =>
      changes.flatMap((each): [number, Read][] => (each.kind === "read" ? [[event, each]] : [])),
    );

  const waiting = state.approvals
    .all(journal.at(-1)?.at ?? 0)
    .flatMap(({ status, used, child }) =>
      status === "pending" || (status === "approved" && !used) ? (child ?? []) : [],
    );
  const agents = keepAgents(journal, old, { root: state.id, waiting, room: roomFor("agents") });
  const approvals = keepApprovals(journal, old, { approvals: state.approvals, room: roomFor("approvals") });
  const whole = new Set([...agents.kept, ...approvals.kept, ...keepOpenCalls(journal, old, roomFor("openCalls"))]);
  yield;
  const turns = yield* keepTurns(journal, old, { turns: state.turns, room: roomFor("turns"), forgotten });
  const rooms = { injections: roomFor("injections"), requests: roomFor("requests") };
  const notes = yield* keepNotes(reads, { ...rooms, injected, forgotten });

  // The result that has just come in is about to be used, so its data stays even if its requests had no room.
  const [lastEvent, last] = reads.at(-1) ?? [];
  const data = last && { ...last.reading, askers: [], cutNames: [], secrets: [], marks: undefined };
  const isNew = keepsRecent && last && data && !last.trusted && lastEvent === state.events - 1;
  const fresh = isNew && changeWeight({ ...last, reading: data }) <= LAST * budget ? last : undefined;
  const sketched = new Set([...old].filter((change) => change !== fresh));
  const kept = [...notes.values()].flatMap(({ askers }) => askers);
  const values = yield* keepValues(journal, sketched, { notes: kept, room: roomFor("values"), forgotten });

  const leftOf = (change: Change): Change[] => {
    if (!old.has(change) || whole.has(change)) return withoutSummedUp(change);
    if (change.kind !== "read") return turns.get(change) ?? [values.written.get(change) ?? []].flat();
    const [reading, asking] = [change === fresh ? data : values.readings.get(change), notes.get(change)];
    return reading || asking ? [{ ...change, reading: { ...(reading ?? NOTHING_READ), ...asking } }] : [];
  };
  const entries: Numbered[] = [];
  const stride = new Stride();
  for (const [index, entry] of journal.entries()) {
    const isDropped = entry.child !== undefined && agents.dropped.has(entry.child);
    const changes = entry.changes.filter(({ kind }) => !isDropped || !OF_AGENT.has(kind)).flatMap(leftOf);
    if (index < count && changes.length === 0) continue;
    const text = JSON.stringify({ ...entry, size: index < count ? 0 : entry.size, changes });
    entries.push(JSON.parse(text));
    if (stride.isOver(text.length / 8)) yield;
  }

  const summary = state.summary();
  const unfiled = journal.at(-1)?.changes.flatMap((each) => (each.kind === "read" ? each.reading.secrets : [])) ?? [];
  summary.secrets = [...new Set([...summary.secrets, ...unfiled])];
  const left = new Set(
    entries.filter(({ changes }) => changes.some(({ kind }) => kind === "read")).map(({ event }) => event),
  );
  // The last injection that had no room stands for them all.
  const lastLost = summary.injected.findLast((event) => !left.has(event));
  summary.injected = summary.injected.filter((event) => left.has(event) || event === lastLost);
  if (approvals.lostDenial) summary.flags.gaps++;
  yield;
  return {
    entries,
    summary: JSON.parse(JSON.stringify(fitted(summary, state, SHARES.summary * budget))),
    wholeFrom: journal[count]?.event ?? state.events - 1,
  };
}
