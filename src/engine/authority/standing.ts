import type { Approval, Effect, GrantSummary } from "../types.ts";

/** The calls that a standing approval covers. It is stored, so a change here needs a new entry format. */
export interface Coverage {
  tool: string;
  /** For a shell, the program and its subcommands. */
  command?: string;
  effect: Effect;
  /** The outside addresses, and the files and folders outside the workspace, that the calls may reach. */
  places: string[];
}

const DOING: Record<Effect, string> = {
  read: "read",
  fetch: "fetch",
  write: "make changes",
  send: "send",
  payment: "pay",
  grant: "give access",
  delete: "delete",
  exec: "run code",
};

function phraseOf({ tool, command, effect, places }: Coverage): string {
  const where =
    places.length > 0
      ? `reaching only ${places.map((place) => JSON.stringify(place)).join(", ")}`
      : "with no outside address";
  return `${JSON.stringify(command ?? tool)} to ${DOING[effect]}, ${where}`;
}

export const LONGEST_OFFER = 500;

/** A person can only agree to what one sentence can say in full, and a command that could not be parsed has no name. */
export function isOfferable(covers: Coverage[]): boolean {
  return covers.every(({ command }) => command !== "") && offerOf(covers).length <= LONGEST_OFFER;
}

/** The sentence that a person agrees to. */
export function offerOf(covers: Coverage[]): string {
  return `For the rest of this session, allow ${[...new Set(covers.map(phraseOf))].join("; and ")}.`;
}

interface Held {
  approval: Approval;
  covers: Coverage[];
  event: number;
}

/** The approvals that people gave for the rest of the session. */
export class StandingApprovals {
  readonly #held = new Map<string, Held>();

  add(approval: Approval, covers: Coverage[], event: number): void {
    this.#held.set(approval.id, { approval, covers, event });
  }

  withdraw(id: string): void {
    this.#held.delete(id);
  }

  covering(wanted: Coverage): GrantSummary | undefined {
    const fits = ({ tool, command, effect, places }: Coverage): boolean =>
      tool === wanted.tool &&
      command === wanted.command &&
      effect === wanted.effect &&
      wanted.places.every((place) => places.includes(place));
    for (const { approval, covers, event } of this.#held.values()) {
      if (covers.some(fits)) return { kind: "standing", by: "approver", event, approval: approval.id };
    }
    return undefined;
  }
}
