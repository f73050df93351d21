import { LIMITS } from "../../limits.ts";
import type { Approval } from "../../types.ts";
import { type Approvals, isStanding } from "../approvals.ts";
import type { Numbered } from "../checkpoint.ts";
import type { Change } from "../entries.ts";
import { entryWeight, type Room } from "../weight.ts";

function approvalOf(change: Change): string | undefined {
  return "approval" in change ? change.approval.id : "id" in change ? change.id : undefined;
}

/**
 * Keeps the approvals that still decide something, and then the latest. `lostDenial`: one had no room though it still
 * blocks its call.
 */
export function keepApprovals(
  journal: Numbered[],
  old: ReadonlySet<Change>,
  { approvals, room }: { approvals: Approvals; room: Room },
): { kept: Change[]; lostDenial: boolean } {
  const histories = new Map<string, { changes: Change[]; weight: number }>();
  const [trusting, sinceTurn] = [new Set<string>(), new Set<string>()];
  for (const entry of journal) {
    for (const change of entry.changes) {
      if (change.kind === "turn") sinceTurn.clear();
      const id = approvalOf(change);
      if (id === undefined) continue;
      if (change.kind === "answered") sinceTurn.add(id);
      if (change.kind === "answered" && change.trust) trusting.add(id);
      if (!old.has(change)) continue;
      const history = histories.get(id) ?? { changes: [], weight: 0 };
      history.changes.push(change);
      history.weight += entryWeight({ ...entry, size: 0, changes: [change] });
      histories.set(id, history);
    }
  }
  const stillBlocks = ({ id, status }: Approval): boolean => status === "denied" && sinceTurn.has(id);
  const ranks: ((approval: Approval) => boolean)[] = [
    ({ status }) => status === "pending",
    stillBlocks,
    (approval) =>
      isStanding(approval) || trusting.has(approval.id) || (approval.status === "approved" && !approval.used),
    ({ status }) => status === "denied",
    () => true,
  ];
  const rankOf = (approval: Approval): number => ranks.findIndex((fits) => fits(approval));
  const all = approvals.all(journal.at(-1)?.at ?? 0).reverse();
  let lostDenial = false;
  const kept = all
    .sort((one, other) => rankOf(one) - rankOf(other))
    .flatMap((approval, rank) => {
      const history = histories.get(approval.id);
      if (!history || room.takes(history.weight)) return history?.changes ?? [];
      lostDenial ||= stillBlocks(approval);
      // Somebody may be looking at it. More than these are pending only where nobody is asked.
      const isOpen = approval.status === "pending" && rank < LIMITS.pendingApprovals;
      return isOpen ? history.changes.filter(({ kind }) => kind !== "joined") : [];
    });
  return { kept, lostDenial };
}
