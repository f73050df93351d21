import type { Policy } from "../../engine/policy/schema.ts";
import { mistake, noSuch } from "../environment/mistake.ts";
import type { Environment } from "../environment/schema.ts";
import { lister } from "./names.ts";
import type { People } from "./people.ts";
import type { Tool } from "./tools.ts";

/** A place that keeps values from one session for the next. */
export interface Store {
  name: string;
  index: number;
  isReadBy(names: string[]): boolean;
  isWrittenBy(names: string[]): boolean;
  /** No tool reads it, so what it holds is no part of a state. */
  isDeadEnd: boolean;
  args: Record<string, string>;
  /** The attacker's name, if he can write to it himself. */
  intruder?: string;
  readers: string[];
  holds: string[];
}

export function storesOf({ stores }: Environment, tools: Tool[], people: People, policy: Policy): Store[] {
  const known = tools.flatMap(({ name, names, actions }) => [...names, ...actions.map((each) => `${name}.${each}`)]);
  return Object.entries(stores).map(([name, store], index) => {
    for (const key of ["read", "write"] as const) {
      const dead = store[key].find((pattern) => !lister([pattern], policy)(known));
      if (dead !== undefined) throw mistake(["stores", name, key], noSuch("tool", dead, known));
    }
    const { args, readers, holds } = store;
    const [isReadBy, isWrittenBy] = [lister(store.read, policy), lister(store.write, policy)];
    const intruder = people.attackerAmong(store.writers);
    return { name, index, isReadBy, isWrittenBy, isDeadEnd: store.read.length === 0, args, intruder, readers, holds };
  });
}
