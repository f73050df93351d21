import type { Summary } from "../checkpoint.ts";
import type { State } from "../state.ts";
import { filedWeight, Room } from "../weight.ts";

/** How many lists a summary has, each with an equal share of its room. Secrets have three. */
const SHARES = 12;

/** Holds a summary to `weight`. What would tighten a verdict, and has no room, is sketched. */
export function fitted(summary: Summary, { memory, workspace }: State, weight: number): Summary {
  const { forgotten, secrets } = memory;
  const first = <Item>(items: Item[], forget?: (item: Item) => void, shares = 1): Item[] => {
    const room = new Room((shares * weight) / SHARES);
    return items.filter((item) => room.takes(filedWeight(item)) || forget?.(item));
  };
  const latest = <Item>(items: Item[], forget?: (item: Item) => void): Item[] =>
    first(items.toReversed(), forget).reverse();
  const { places, work } = summary;
  return {
    ...summary,
    secrets: first(summary.secrets, (secret) => secrets.forget(secret), 3),
    places: {
      private: latest(places.private, (name) => forgotten.add("private place", name)),
      public: latest(places.public, (name) => forgotten.add("public place", name)),
      read: latest(places.read, (name) => forgotten.add("read place", name)),
    },
    opened: latest(summary.opened, ([host]) => forgotten.add("opened host", host)),
    work: {
      calls: [...work.calls.slice(0, 1), ...first(work.calls.slice(1))],
      made: latest(work.made),
      uses: latest(work.uses),
      scripts: latest(work.scripts, (path) => workspace.forget("script", path)),
      downloads: latest(work.downloads, ([path]) => workspace.forget("download", path)),
      shellFolders: work.shellFolders,
    },
  };
}

export function summaryWeight({ secrets, places, opened, work }: Summary): number {
  const lists: unknown[][] = [secrets, opened, ...Object.values(places), ...Object.values(work)];
  return lists.flat().reduce((weight: number, item) => weight + filedWeight(item), 0);
}
