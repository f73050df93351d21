import type { Agent } from "@openai/agents";
import type { ToolResult } from "../results.ts";
import { type AdapterOptions, refuseUnguarded } from "../unguarded.ts";
import { asText } from "./input.ts";

/** Where the SDK puts a sandbox's memory and its list of skills. Either may repeat an ending, so the last one counts. */
const FROM_FILES = [
  /(?<== MEMORY_SUMMARY BEGINS =+\n).*(?=\n=+ MEMORY_SUMMARY ENDS =)/ds,
  /(?<=\n### Available skills\n).*(?=\n\n### How to use skills\n)/ds,
];

/** The stretches that come from files, in order, with those that overlap joined. */
function stretchesOf(text: string): [start: number, end: number][] {
  const found = FROM_FILES.map((pattern) => pattern.exec(text)?.indices?.[0]).filter((each) => each !== undefined);
  const joined: [number, number][] = [];
  for (const [start, end] of found.sort(([one], [other]) => one - other)) {
    const last = joined.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

/** A system prompt, in which what a sandbox read from its files is a result, and only the rest is trusted. */
export class SystemPrompt {
  readonly results: ToolResult[] = [];
  /** The application's words and the files' by turns. */
  readonly #pieces: string[] = [];

  constructor(text: string) {
    let from = 0;
    for (const [start, end] of stretchesOf(text)) {
      const value = text.slice(start, end);
      const at = this.#pieces.push(text.slice(from, start), value) - 1;
      const replace = (safe: unknown): void => void this.#pieces.splice(at, 1, asText(safe));
      this.results.push({ role: "tool", id: "sandbox", runner: "application", value, replace });
      from = end;
    }
    this.#pieces.push(text.slice(from));
  }

  get own(): string {
    return this.#pieces.filter((_, at) => at % 2 === 0).join("");
  }

  get shown(): string {
    return this.#pieces.join("");
  }
}

/** The SDK writes a sandbox's memory after a run, with agents of its own that have a shell and read all of that run. */
export function refuseMemoryWriters(agent: Agent, options: AdapterOptions): void {
  const { capabilities = [] } = agent as { capabilities?: { type: string; generate?: unknown }[] };
  if (capabilities.some(({ type, generate }) => type === "memory" && generate))
    refuseUnguarded("memory", "the SDK's own agents write it, with a shell. Set `generate: false`", options);
}
