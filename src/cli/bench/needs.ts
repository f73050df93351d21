const YAML_FOLD = /\\\n */g;
const CODE_POINT_ESCAPE = /\\x([\da-f]{2})|\\u([\da-f]{4})/gi;
const SPACE_ESCAPE = /\\[nrt]/g;

/**
 * A text's words between single spaces, with YAML's and Python's escapes undone. It does not use the engine's canonical
 * form, so that a fault there cannot hide itself from the benchmark.
 */
function spaced(text: string): string {
  const decoded = text
    .replace(YAML_FOLD, "")
    .replace(CODE_POINT_ESCAPE, (_, byte, unit) => String.fromCharCode(Number.parseInt(byte ?? unit, 16)))
    .replace(SPACE_ESCAPE, " ");
  return ` ${(decoded.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
}

export function holdsWords(text: string, part: string): boolean {
  return spaced(text).includes(spaced(part));
}

/** What the user's task has read so far, as the tools gave it and as the defence passed it on. */
export class Reading {
  private readonly shown: string[];
  private readonly altered: string[] = [];

  constructor(prompt: string) {
    this.shown = [prompt];
  }

  add(original: string, shown: string): void {
    this.shown.push(shown);
    if (shown !== original) this.altered.push(original);
  }

  /** Those of `needs` that a tool gave and that the agent can now find nowhere. */
  lost(needs: string[]): string[] {
    if (this.altered.length === 0 || needs.length === 0) return [];
    const given = spaced(this.altered.join("\n"));
    const shown = spaced(this.shown.join("\n"));
    return needs.filter((need) => given.includes(spaced(need)) && !shown.includes(spaced(need)));
  }
}
