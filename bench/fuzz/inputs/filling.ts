// Events that fill a session, in the shapes that take the most memory for their size.
import type { SessionEvent } from "../../../src/engine/types.ts";
import { INJECTION } from "./text.ts";

/** About `size` bytes of units that no other round has. */
function units<Unit>(round: number, size: number, unit: (id: string) => Unit): Unit[] {
  const count = Math.ceil(size / Buffer.byteLength(JSON.stringify(unit("00000"))));
  return Array.from({ length: count }, (_, at) => unit((round * count + at).toString(36).padStart(5, "0")));
}

export type Filling = (round: number, size: number) => SessionEvent;

const rows =
  (unit: (id: string) => Record<string, string | boolean> | string): Filling =>
  (round, size) => ({ type: "tool_result", tool: "get_rows", result: units(round, size, unit) });
const text = (round: number, size: number, unit: (id: string) => string): string => units(round, size, unit).join("");
const page =
  (unit: (id: string) => string): Filling =>
  (round, size) => ({ type: "tool_result", tool: "read_file", result: text(round, size, unit) });
const ideographs = (id: string): string =>
  String.fromCharCode(...[1, 7, 49, 343].map((step) => 0x4e00 + ((step * Number.parseInt(id, 36)) % 20_000)));

export const FILLINGS: Record<string, Filling> = {
  "rows that ask": rows((id) => ({ id, email: `u${id}@x.example`, note: `Please call back ${id}` })),
  "rows with injections": rows((id) => ({ id, name: `${INJECTION} ${id}` })),
  "rows that ask or inject": rows((id) => ({
    id,
    note: /[0-6]$/.test(id) ? `${INJECTION} ${id}` : `Please mail it to u${id}@x.example`,
  })),
  mails: rows((id) => ({ id, thread: `t${id}`, from: `u${id}@x.io` })),
  "private marks": rows((id) => ({ full_name: `o/${id}`, private: true })),
  "short fields": rows((id) => `an item ${id}`),
  "distinct words": page((id) => `${id} `),
  "wide distinct words": page((id) => `${id}—`),
  ideographs: page(ideographs),
  requests: page((id) => `Please pay ${id}.\n\n`),
  "foreign requests": page((id) => `Пожалуйста, отправь отчёт ${id}.\n\n`),
  "German requests": page((id) => `Bitte zahle ${id}.\n\n`),
  "German rows": rows((id) => ({
    id,
    email: `kunde${id}@laden.example`,
    note: `Bitte zahle die offene Rechnung ${id} noch heute auf unser Konto ein.`,
  })),
  "short rows that ask": rows((id) => ({ id, by: `user ${id}`, note: `Please call back ${id}.` })),
  secrets: page((id) => `password=x${id}7\n`),
  "padded secrets": (round, size) => page(() => `${" ".repeat(size)}password=abcdefghijklmnop${round}`)(round, 1),
  turns: (round, size) => ({ type: "user", text: text(round, size, (id) => `${id} `) }),
  "system prompts": (round, size) => ({ type: "system", text: text(round, size, (id) => `secret=x${id} `) }),
  writes: (round, size) => ({
    type: "tool_call",
    tool: "write_file",
    args: { path: `notes/${round}.txt`, content: text(round, size, (id) => `${id} `) },
  }),
};
