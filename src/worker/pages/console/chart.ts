import { html } from "hono/html";
import type { Html } from "../layout.ts";
import { figure, type Tone } from "./parts.ts";

export interface Series {
  label: string;
  tone: Tone;
}

export interface Column {
  label: string;
  /** One for each series, from the bottom up. */
  values: number[];
  address?: string;
}

const TOP = 10;
const PLOT = 190;
const LABELS = 6;
/** One block among a million calls must still show. */
const THINNEST = 2;

/** A round number that is no less than `most`, and whose half is whole. */
function ceilingOf(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return ([2, 3, 4, 5, 6, 8].find((step) => step * power >= most && (step * power) % 2 === 0) ?? 10) * power;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** Stacked bars. Widths are shares and heights are pixels, so the chart fits any screen and its text keeps its size. */
export function barChart(title: string, series: Series[], columns: Column[]): Html {
  const ceiling = ceilingOf(Math.max(...columns.map(({ values }) => values.reduce((sum, value) => sum + value, 0))));
  const width = 1 / columns.length;
  const every = Math.ceil(columns.length / LABELS);
  const bars = columns.map(({ label, values, address }, index) => {
    let top = TOP + PLOT;
    const parts = values.map((value, layer) => {
      const height = value === 0 ? 0 : Math.max(THINNEST, (value / ceiling) * PLOT);
      top -= height;
      return html`<rect class="part ${series[layer]?.tone}" x="${percent((index + 0.16) * width)}" width="${percent(0.68 * width)}" y="${top.toFixed(1)}" height="${height.toFixed(1)}"/>`;
    });
    const told = series.map((each, layer) => `${each.label} ${figure(values[layer] ?? 0)}`).join(", ");
    const bar = html`<g><title>${label}: ${told}</title><rect class="slot" x="${percent(index * width)}" width="${percent(width)}" y="${TOP}" height="${PLOT}"/>${parts}</g>`;
    const tick =
      index % every === 0 &&
      html`<text class="tick" x="${percent((index + 0.5) * width)}" y="${TOP + PLOT + 20}">${label}</text>`;
    return html`${address ? html`<a href="${address}" tabindex="-1">${bar}</a>` : bar}${tick}`;
  });
  const grid = [0, 0.5, 1].map((share) => {
    const y = TOP + PLOT * (1 - share);
    const amount = (ceiling * share).toLocaleString("en-US", { notation: "compact" });
    return html`<line x1="0" x2="100%" y1="${y}" y2="${y}"/><text class="scale" x="-8" y="${y + 4}">${amount}</text>`;
  });
  return html`<div class="chart"><svg width="100%" height="${TOP + PLOT + 26}" role="img" aria-label="${title}">${grid}${bars}</svg></div>`;
}

export function legend(series: Series[]): Html {
  return html`<ul class="legend">${series.map(({ label, tone }) => html`<li class="${tone}">${label}</li>`)}</ul>`;
}

export function dayLabel(iso: string): string {
  return new Date(iso).toLocaleString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
}

/** Names in order of their counts, each over a bar. */
export function ranking(rows: { label: Html; amount: number }[]): Html {
  const most = Math.max(1, ...rows.map(({ amount }) => amount));
  const items = rows.map(
    ({ label, amount }) => html`<li><div class="spread">${label}<strong>${figure(amount)}</strong></div>
      <svg width="100%" height="6" aria-hidden="true"><rect class="part" width="${percent(amount / most)}" height="6" rx="3"/></svg></li>`,
  );
  return html`<ol class="ranking">${items}</ol>`;
}
