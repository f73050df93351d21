import type { Numbered } from "../checkpoint.ts";
import type { Change } from "../entries.ts";
import { changeWeight, type Room } from "../weight.ts";

/** What an agent and its ledger cost before they hold anything. */
const AGENT = 2500;

interface Needs {
  parent?: Needs;
  opened?: Change;
  shared?: Change;
  /** Its own latest list, or the one that it inherited. */
  tools?: Change;
}

function changesOf(needs: Needs | undefined): Change[] {
  if (!needs) return [];
  return [needs.opened, needs.shared, needs.tools, ...changesOf(needs.parent)].filter((each) => each !== undefined);
}

/**
 * Keeps the root, the children that are `waiting` for a person, and those that were heard from last. Gives the changes
 * that they need, and who is left out.
 */
export function keepAgents(
  journal: Numbered[],
  old: ReadonlySet<Change>,
  { root, waiting, room }: { root: string; waiting: string[]; room: Room },
): { kept: Set<Change>; dropped: Set<string> } {
  const agents = new Map<string, Needs>([[root, {}]]);
  for (const { child: id = root, changes } of journal) {
    let needs = agents.get(id);
    for (const change of changes) {
      if (change.kind === "opened") {
        const parent = change.parent === undefined ? undefined : agents.get(change.parent);
        needs = { parent, opened: change, tools: parent?.tools };
      } else if (needs && (change.kind === "shared" || change.kind === "tools")) needs[change.kind] = change;
    }
    agents.delete(id);
    if (needs) agents.set(id, needs);
  }
  const [kept, dropped] = [new Set<Change>(), new Set<string>()];
  const weights = new Map<Change, number>();
  const weigh = (change: Change): number => {
    if (!weights.has(change)) weights.set(change, AGENT + changeWeight(change));
    return weights.get(change) ?? 0;
  };
  for (const id of new Set([root, ...waiting, ...[...agents.keys()].reverse()])) {
    const wanted = new Set(changesOf(agents.get(id)).filter((change) => old.has(change) && !kept.has(change)));
    const weight = [...wanted].reduce((sum, change) => sum + weigh(change), 0);
    if (id === root) room.spend(weight);
    if (id === root || weight === 0 || room.takes(weight)) for (const change of wanted) kept.add(change);
    else dropped.add(id);
  }
  return { kept, dropped };
}

/** Keeps the latest calls whose results have not come in. */
export function keepOpenCalls(journal: Numbered[], old: ReadonlySet<Change>, room: Room): Change[] {
  const returned = new Set(
    journal.flatMap(({ changes }) => changes.flatMap((change) => (change.kind === "returned" ? change.calls : []))),
  );
  return journal
    .toReversed()
    .flatMap(({ event, changes }) => (returned.has(event) ? [] : changes))
    .filter((change) => change.kind === "ran" && old.has(change) && room.takesChange(change));
}
