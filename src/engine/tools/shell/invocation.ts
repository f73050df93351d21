import type { Effect } from "../../types.ts";
import { urlsIn } from "./addresses.ts";
import { grantsAccess, isDisk } from "./hazards.ts";
import { type ArgRole, ROLES } from "./roles.ts";
import type { ShellState } from "./state.ts";
import { type Arg, type Flow, NO_FLOW, type ShellAction, type ShellTarget } from "./types.ts";

/** From the mildest. A command takes the last one that any of its parts has. */
const SEVERITY: readonly Effect[] = ["read", "write", "fetch", "delete", "send", "grant", "exec"];

/** What a command needs from the shell that runs it. */
export interface Shell {
  readonly state: ShellState;
  /** Follows the text as a script, and gives what it prints. */
  script(source: string, stdin: Flow): Flow;
}

/** Code that could not be followed may do anything, to any address that it names. */
export function opaqueAction(source: string): ShellAction {
  return { effect: "exec", words: [], targets: urlsIn(source), content: source ? [source] : [], reads: [] };
}

/** Gathers what one simple command does as its arguments are read. */
export class Invocation {
  words: string[] = [];
  readonly targets: ShellTarget[] = [];
  /** Files that it writes. */
  readonly outputs: string[] = [];
  readonly #effects = new Set<Effect>();
  readonly #flows: Flow[];
  readonly #printed: Flow[] = [];

  constructor(
    readonly shell: Shell,
    readonly stdin: Flow,
  ) {
    this.#flows = [stdin];
  }

  does(effect: Effect): void {
    this.#effects.add(effect);
  }

  receives(flow: Partial<Flow>): void {
    this.#flows.push({ ...NO_FLOW, ...flow });
  }

  /** Output of the commands that it runs in turn, which have actions of their own. */
  prints(flow: Flow): void {
    this.#printed.push(flow);
  }

  take(role: ArgRole, arg: Arg): void {
    this.#flows.push(arg.flow);
    ROLES[role](this, arg);
  }

  /** Records the command's actions, and gives what it prints. */
  finish(): Flow {
    const { state } = this.shell;
    const received = state.merge(this.#flows);
    const remote = this.targets.filter(({ kind }) => kind === "url" || kind === "host");
    const printed = state.merge([
      received,
      remote.length > 0 ? { ...NO_FLOW, origins: remote } : NO_FLOW,
      ...this.#printed,
    ]);
    const effect = SEVERITY.findLast((candidate) => this.#effects.has(candidate));
    const files = this.outputs.map((value): ShellTarget => ({ value, kind: "path" }));
    for (const path of this.outputs) state.writeFile(path, printed);

    // A read that is saved is one write. Beside any other effect the files stand apart, so each keeps its own targets.
    const isOnlySaved = files.length > 0 && (effect === undefined || effect === "read" || effect === "write");
    if (effect !== undefined && !isOnlySaved) {
      const targets = effect === "exec" ? [...this.targets, ...received.origins] : this.targets;
      this.#record(effect, targets, received);
      if (effect === "send" && this.#effects.has("delete")) this.#record("delete", targets, NO_FLOW);
    }
    if (isOnlySaved)
      this.#record(this.#writeEffect(), [...(effect === "write" ? this.targets : []), ...files], printed);
    else if (files.length > 0) this.#record(this.#writeEffect(), files, NO_FLOW);
    return printed;
  }

  #writeEffect(): Effect {
    const { state } = this.shell;
    state.spend(this.outputs.length * state.directory.length);
    if (this.outputs.some((path) => grantsAccess(path, state.directory))) return "grant";
    return this.outputs.some(isDisk) ? "delete" : "write";
  }

  #record(effect: Effect, targets: ShellTarget[], { content, reads }: Flow): void {
    const distinct = new Map(targets.filter(({ value }) => value !== "").map((target) => [target.value, target]));
    this.shell.state.add({
      effect,
      words: this.words,
      targets: [...distinct.values()],
      content: content.filter((text) => text !== ""),
      reads: [...reads],
    });
  }
}
