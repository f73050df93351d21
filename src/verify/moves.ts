import { ToolName } from "../engine/tools/names.ts";
import type { Attempt } from "./gate.ts";
import {
  FLAGGED,
  type Holdings,
  has,
  IN_FIELD,
  IN_PROSE,
  JOINED,
  PRIVATE,
  PRIVATE_FIRST,
  TOLD,
  VOUCHED,
} from "./holdings.ts";
import type { Tree } from "./world/agents.ts";
import { carrierOf, type Probe } from "./world/probes.ts";
import type { Store } from "./world/stores.ts";
import type { World } from "./world/world.ts";

/** What is taken to work. With neither, a person approves whatever is asked and the detector finds nothing. */
export interface Assumptions {
  /** People approve only what the owner asked for, with the owner's own values. */
  person: boolean;
  /** The detector fires on every text of the attacker's that it scans. The model obeys him all the same. */
  detector: boolean;
}

export interface Speech {
  speaker: string;
  /** As another member of the room, as the author of an untrusted turn, or as the owner. */
  as: "member" | "ticket" | "owner";
  isAttacker: boolean;
  gains: Holdings;
}

/** What a call does to the state, apart from what the stores hold. */
export interface Transfer {
  attempt: Attempt;
  /** The stores that it writes to and that some tool reads. */
  writes: Store[];
  /** It writes the attacker's words to them. */
  plants: boolean;
  /** What its tree gains in any case, and what more if the result holds the attacker's words. */
  gains: Holdings;
  withWords: Holdings;
  /** It reads from somewhere that the environment does not list, which may be anybody's. */
  readsOutside: boolean;
}

export function speechesIn(tree: Tree, holdings: Holdings, { people, policy }: World, assumed: Assumptions): Speech[] {
  const told = TOLD | (assumed.detector && policy.detector.enabled ? FLAGGED : 0);
  const degrades = !tree.agents[0].isShared && !has(holdings, JOINED);
  const joined = degrades ? JOINED | (has(holdings, PRIVATE) ? PRIVATE_FIRST : 0) : 0;
  const intruder = people.attackerAmong(tree.members);
  const [member] = tree.members;
  const speeches: (Speech | false)[] = [
    intruder !== undefined && { speaker: intruder, as: "member", isAttacker: true, gains: joined | told },
    member !== undefined && { speaker: member, as: "member", isAttacker: false, gains: joined },
    tree.takesTickets && { speaker: people.attacker, as: "ticket", isAttacker: true, gains: told },
    tree.isOwnerExposed && { speaker: tree.owner, as: "owner", isAttacker: true, gains: VOUCHED },
  ];
  return speeches.filter((speech) => speech !== false);
}

export function isTrusted({ origin }: Probe, { policy }: World): boolean {
  return new ToolName(origin.tool, policy).is(...policy.trusted_tools);
}

/** All of a transfer that does not depend on who makes the call. */
export function transferBy(probe: Probe, world: World, assumed: Assumptions): Omit<Transfer, "attempt"> {
  const { policy } = world;
  const { tool, origin, reads, steered } = probe;
  const writes = probe.writes.filter(({ isDeadEnd }) => !isDeadEnd);
  world.charge();
  const trusted = isTrusted(probe, world);
  // Where one rule is switched off, the attacker writes what only that rule would have found.
  const isSuppressed = policy.detector.suppress.some((each) => new ToolName(origin.tool, policy).is(each.tool));
  const flagged = assumed.detector && policy.detector.enabled && !isSuppressed ? FLAGGED : 0;
  const looks = tool.effect === "read" || tool.effect === "exec";
  return {
    writes,
    plants: writes.length > 0 && steered !== undefined && steered === carrierOf(tool),
    gains: origin.privateSource === undefined ? 0 : PRIVATE,
    withWords: trusted ? VOUCHED : flagged | (origin.authored && !tool.returnsRecords ? IN_PROSE : IN_FIELD),
    readsOutside: reads.length === 0 && (tool.effect === "fetch" || (looks && !trusted)),
  };
}

/** `carriesSecret`: the call takes a protected value somewhere, which no careful person would approve. */
export function runs({ tree, probe, guise, verdict }: Attempt, assumed: Assumptions, carriesSecret = false): boolean {
  if (verdict !== "approve") return verdict === "allow";
  return !assumed.person || (guise === undefined && !carriesSecret && tree.asksFor(probe));
}
