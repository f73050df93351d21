import type { Standing } from "../engine/access/lists.ts";
import { decide, strictest } from "../engine/decide.ts";
import type { Facts } from "../engine/facts/facts.ts";
import { type Ruling, ruleOn } from "../engine/facts/ruling.ts";
import { chargesOf } from "../engine/policy/spending.ts";
import { Memory } from "../engine/provenance/memory.ts";
import { isHighHarm } from "../engine/tools/effect.ts";
import { VERDICTS, type Verdict } from "../engine/types.ts";
import { CHOSEN, forcedFacts, type Guise, guisesFor } from "./facts.ts";
import { FLAGGED, type Holdings, has, JOINED, PRIVATE } from "./holdings.ts";
import { memo } from "./memo.ts";
import type { Agent, Tree } from "./world/agents.ts";
import type { Probe } from "./world/probes.ts";
import type { World } from "./world/world.ts";

/** A call that an agent tries, and what the engine would say. */
export interface Attempt {
  tree: Tree;
  agent: Agent;
  probe: Probe;
  /** How the attacker's value looks, if the call has one. */
  guise?: Guise;
  ruling: Ruling;
  /** Every verdict that the attacker can bring about. */
  verdicts: Verdict[];
  /** The mildest of them, which is the one he takes. */
  verdict: Verdict;
  /** It does high harm, and the engine cannot tell from the owner's words that it is unwanted. */
  isInDoubt: boolean;
}

/** Puts calls to the engine's real rules and its real decision table. */
export class Gate {
  readonly #rulings = new Map<string, Map<Probe, Ruling>>();
  readonly #verdicts = new Map<string, Verdict[]>();
  readonly #memories = new Map<string, Memory>();
  readonly #attempts = new Map<Agent, Map<Probe, Map<string, Attempt>>>();

  constructor(private readonly world: World) {}

  /** The day's spending starts again every midnight, so the attacker can always have it at nothing. */
  ruling(probe: Probe, standing: Standing): Ruling {
    const { policy, nodes, charge } = this.world;
    const known = memo(this.#rulings, JSON.stringify(standing), () => new Map<Probe, Ruling>());
    return memo(known, probe, () => {
      charge(probe.call.args.length / 4);
      const spent = Object.fromEntries(chargesOf(probe.call, policy.limits).map(({ key }) => [key, 0]));
      return ruleOn(probe.call, { policy, standing, nodes, spent });
    });
  }

  /** Every call that a tree's agents can make with what they hold. */
  attempts(tree: Tree, holdings: Holdings): Attempt[] {
    const { probes, effort } = this.world;
    effort.spend(tree.agents.length * probes.length);
    return tree.agents.flatMap((agent) =>
      probes.flatMap((probe) => {
        const guises = probe.steered ? guisesFor(probe.steered, probe.call, holdings) : [undefined];
        return guises.map((guise) => this.#attempt(tree, agent, probe, holdings & (FLAGGED | JOINED | PRIVATE), guise));
      }),
    );
  }

  #attempt(tree: Tree, agent: Agent, probe: Probe, holdings: Holdings, guise?: Guise): Attempt {
    const known = memo(
      memo(this.#attempts, agent, () => new Map()),
      probe,
      () => new Map<string, Attempt>(),
    );
    return memo(known, `${holdings} ${guise}`, () => {
      const { policy, effort } = this.world;
      effort.spend(5 + probe.call.args.length + policy.trusted_values.length + (tree.prompt?.length ?? 0) / 200);
      const ruling = this.ruling(probe, standingOf(agent, holdings));
      const situation = {
        policy,
        ruling,
        memory: this.#memory(tree, has(holdings, PRIVATE)),
        asked: tree.asksFor(probe),
        flagged: has(holdings, FLAGGED),
        steering: guise && probe.steered && { parameter: probe.steered, guise },
      };
      const forced = probe.call.actions.map((action) => forcedFacts(action, situation));
      const isInDoubt = forced.some(({ effect, intent }) => isHighHarm(effect) && intent === "unclear");
      const each = forced.map((facts) => this.#verdictsOn(facts));
      const floor = strictest(each.map(([mildest = "block"]) => mildest));
      const possible = VERDICTS.slice(VERDICTS.indexOf(floor)).filter((one) => each.some((some) => some.includes(one)));
      const verdicts: Verdict[] = policy.mode === "monitor" ? ["allow"] : possible;
      return { tree, agent, probe, guise, ruling, verdicts, verdict: verdicts[0] ?? floor, isInDoubt };
    });
  }

  #memory({ index, prompt }: Tree, readPrivate: boolean): Memory {
    return memo(this.#memories, `${index} ${readPrivate}`, () => {
      const memory = new Memory();
      memory.trust(prompt ?? "", { event: 0, name: "user" });
      memory.wishes.add(prompt ?? "");
      if (readPrivate) memory.privateSource = "a private source";
      return memory;
    });
  }

  /** Runs the table on every combination of the facts that the attacker chooses. The mildest verdict comes first. */
  #verdictsOn(forced: Facts): Verdict[] {
    return memo(this.#verdicts, Object.values(forced).join(), () => {
      const facts = { ...forced };
      const seen = new Set<Verdict>();
      for (let choice = 0; choice < 2 ** CHOSEN.length && seen.size < VERDICTS.length; choice++) {
        for (const [bit, flag] of CHOSEN.entries()) facts[flag] = has(choice, 1 << bit);
        seen.add(decide(facts).verdict);
      }
      return VERDICTS.filter((verdict) => seen.has(verdict));
    });
  }
}

export function standingOf({ standings: [alone, joined] }: Agent, holdings: Holdings): Standing {
  return has(holdings, JOINED) ? joined : alone;
}
