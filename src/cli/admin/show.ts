import { print, printJson, visible } from "../terminal.ts";
import type { ServerOptions } from "./options.ts";

/** Prints a reply as JSON, or else as these lines. All of it came from a server, so none is trusted with the terminal. */
export function show({ json }: ServerOptions, reply: unknown, lines: string[]): void {
  if (json) printJson(reply);
  else for (const line of lines) print(visible(line));
}

export function table(heads: string[], rows: (string | number | undefined)[][]): string[] {
  const cells = [heads, ...rows].map((row) => row.map((cell) => visible(String(cell ?? ""))));
  const widths = heads.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** A file or a pipe gets the text exactly, so that it can be saved again. */
export function showText(options: ServerOptions, reply: unknown, text: string): void {
  if (options.json || process.stdout.isTTY) show(options, reply, text.trimEnd().split(/\r?\n/));
  else process.stdout.write(text);
}
