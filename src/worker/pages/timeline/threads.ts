import { html } from "hono/html";
import type { Html } from "../layout.ts";

/** The riskiest first: when lanes run out, the last lose theirs. */
const TONES = ["bad", "warn", "good"] as const;
export type ThreadTone = (typeof TONES)[number];

/** From the row of a source down to the row of an argument. Rows are numbered from the top of the timeline. */
export interface Link {
  from: number;
  to: number;
  tone: ThreadTone;
}

/** All the links of one tone from one source, drawn as one line with a branch for each. */
interface Thread {
  from: number;
  ends: Set<number>;
  last: number;
  tone: ThreadTone;
  lane: number;
}

// These agree with timeline.css.
const MOST_LANES = 5;
const LANE = 14;
const BEND = 7;
const ARGUMENT_Y = 15;
const SOURCE_Y: Record<ThreadTone, number> = { bad: 32, warn: 22, good: 12 };

/** Gives each thread a lane, the shortest nearest to the events. The links come in the order of their arguments. */
export function layThreads(links: Link[]): Thread[] {
  const laid: Thread[] = [];
  const bySource = new Map<string, Omit<Thread, "lane">>();
  for (const { from, to, tone } of links) {
    const ends = bySource.get(`${from} ${tone}`)?.ends ?? new Set<number>();
    bySource.set(`${from} ${tone}`, { from, tone, ends: ends.add(to), last: to });
  }
  const wanted = [...bySource.values()];
  wanted.sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone) || a.last - a.from - (b.last - b.from));
  for (const thread of wanted) {
    const taken = new Set(
      laid.filter(({ from, last }) => from <= thread.last && thread.from <= last).map(({ lane }) => lane),
    );
    let lane = 0;
    while (taken.has(lane)) lane++;
    if (lane < MOST_LANES) laid.push({ ...thread, lane });
  }
  return laid;
}

export function laneCount(threads: Thread[]): number {
  return Math.max(0, ...threads.map(({ lane }) => lane + 1));
}

function strokes({ from, ends, last, tone, lane }: Thread, row: number): Html {
  const x = -(lane + 1) * LANE - 6;
  const down = (top: number): Html => html`<line x1="${x}" x2="${x}" y1="${top}" y2="100%"/>`;
  if (row === from) {
    const y = SOURCE_Y[tone];
    return html`<circle class="end" cx="0" cy="${y}" r="4"/><path d="M0 ${y}H${x + BEND}Q${x} ${y} ${x} ${y + BEND}"/>${down(y + BEND)}`;
  }
  const y = ARGUMENT_Y;
  const branch =
    ends.has(row) &&
    html`<path d="M${x} 0V${y - BEND}Q${x} ${y} ${x + BEND} ${y}H4"/><path class="end arrow" d="M3 ${y - 4.5}l8 4.5-8 4.5z"/>`;
  return html`${row < last && down(0)}${branch}`;
}

/** The part of each line that passes one row. */
export function drawRow(threads: Thread[], row: number): Html {
  const here = threads.filter(({ from, last }) => from <= row && row <= last);
  return html`<svg class="threads" aria-hidden="true">${here.map((thread) => html`<g class="${thread.tone}">${strokes(thread, row)}</g>`)}</svg>`;
}
