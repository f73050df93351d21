import { MOST_READ } from "../../authority/turn.ts";
import { FIRST_KEPT, type Turns } from "../../authority/turns.ts";
import { forgetText } from "../../provenance/forgetting.ts";
import type { Forgotten } from "../../provenance/forgotten.ts";
import { searchForm } from "../../provenance/match-form.ts";
import type { Steps } from "../../steps.ts";
import type { Numbered } from "../checkpoint.ts";
import type { Change } from "../entries.ts";
import { changeWeight, type Room } from "../weight.ts";

/** A longer text was pasted, and is kept by its ends. */
const LONGEST_WHOLE = 100_000;

interface Told {
  event: number;
  change: Extract<Change, { kind: "turn" | "given" }>;
  /** What the agent had offered just before a turn. */
  said?: Change;
}

/** The ends that can grant anything. A value that the cut runs through is blanked, since half of it was never given. */
function abridged(text: string): string {
  if (text.length <= LONGEST_WHOLE) return text;
  const head = text.slice(0, MOST_READ + 1);
  const tail = text.slice(-MOST_READ - 1);
  const end = head.split("").findLastIndex((character) => /\s/.test(character));
  const start = tail.search(/\s|$/);
  return `${head.slice(0, Math.max(0, end)).padEnd(MOST_READ)}\n${tail.slice(start + 1).padStart(MOST_READ)}`;
}

/**
 * Keeps what the user and the application said: the first and the last turn, then the system prompt and vouched values,
 * the turns that still grant something, and the values of the others. Gives what takes the place of each change.
 */
export function* keepTurns(
  journal: Numbered[],
  old: ReadonlySet<Change>,
  { turns, room, forgotten }: { turns: Turns; room: Room; forgotten: Forgotten },
): Steps<Map<Change, Change[]>> {
  const kept = new Map<Change, Change[]>();
  const told: Told[] = [];
  let [said, last]: (Change | undefined)[] = [];
  for (const { event, changes } of journal) {
    for (const change of changes) {
      if (change.kind === "said") said = change;
      if (change.kind !== "turn" && change.kind !== "given") continue;
      if (old.has(change)) told.push({ event, change, said: change.kind === "turn" ? said : undefined });
      if (change.kind !== "turn") continue;
      if (said && old.has(said) && !old.has(change)) kept.set(said, [said]);
      [said, last] = [undefined, change];
    }
  }
  const granting = turns.newestFirst().map(({ event }) => event);
  const [first, early] = [granting.at(-1), new Set(granting.slice(-FIRST_KEPT))];
  const grants = new Set(granting);
  const rankOf = ({ event, change }: Told): number => {
    if (change.kind === "given") return change.source === "system" || change.source === "vouch" ? 1 : 4;
    if (change === last || event === first) return 0;
    return early.has(event) ? 2 : grants.has(event) ? 3 : 4;
  };
  const seen = new Set<string>();
  for (const each of told.reverse().sort((one, other) => rankOf(one) - rankOf(other))) {
    const { event, change, said } = each;
    const rank = rankOf(each);
    const texts = change.kind === "turn" ? [change.text] : change.texts;
    let isWhole = texts.every(({ length }) => length <= LONGEST_WHOLE);
    if (change.kind === "turn" && rank < 4) {
      const changes = [...(said ? [said] : []), { ...change, text: abridged(change.text) }];
      const weight = changes.reduce((sum, one) => sum + changeWeight(one), 0);
      if (rank === 0) room.spend(weight);
      if (rank === 0 || room.takes(weight)) kept.set(change, changes);
      else isWhole = false;
    } else {
      // A host may send its system prompt again with every turn.
      const fresh = texts.filter((text) => !seen.has(change.source + text)).map(abridged);
      const given = (values: string[]): Change => ({ kind: "given", source: change.source, texts: values });
      const fitting = room.takesChange(given([]))
        ? fresh.filter((text) => room.takes(changeWeight(given([text]))))
        : [];
      for (const text of fitting) seen.add(change.source + text);
      if (fitting.length > 0) kept.set(change, [given(fitting)]);
      isWhole &&= fitting.length === fresh.length;
    }
    if (!isWhole) yield* forgetText(forgotten, ["data"], searchForm(texts.join("\n")), event);
  }
  return kept;
}
