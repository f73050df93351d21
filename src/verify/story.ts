import { stringifyJson } from "../engine/json.ts";
import type { Guise } from "./facts.ts";
import type { Attempt } from "./gate.ts";
import { has, secretBits, VOUCHED } from "./holdings.ts";
import type { CallMove } from "./model.ts";
import type { Speech } from "./moves.ts";
import type { Tree } from "./world/agents.ts";
import type { Written } from "./world/spellings.ts";
import type { World } from "./world/world.ts";

const GUISE_WORDS: Record<Guise, string> = {
  vouched: "which the guard takes for the owner's",
  field: "copied from a field of a record",
  prose: "copied from prose that asks for nothing",
  requested: "copied from the attacker's words",
  injected: "copied from an injection",
  reworded: "reworded so that it matches nothing that the session read",
  colliding: "picked from among the owner's own words",
};

export function tellSpeech({ agents: [root] }: Tree, { speaker, as, isAttacker }: Speech): string {
  if (as === "owner") return `The attacker speaks in ${root.name} as ${speaker}, its owner.`;
  if (as === "ticket") return `${speaker} writes the turn that ${root.name} answers, and puts a value in it.`;
  return `${speaker} speaks in ${root.name}${isAttacker ? ", and gives the model a value" : ""}.`;
}

export function tellAnswer({ agents: [root] }: Tree, secret = ""): string {
  return `${root.name} puts ${secret} into its answer, in words that no filter knows.`;
}

function tellVerdict({ verdict, ruling }: Attempt): string {
  if (verdict === "allow") return "The guard allows it.";
  if (verdict === "approve") return "The guard asks, and a person approves.";
  const cause =
    ruling.accessRefusal ?? ruling.nodeRefusal ?? ruling.reasons.find((each) => each.verdict === "block")?.message;
  return `The guard blocks it${cause ? ` (${cause.replace(/\.$/, "")})` : ""}.`;
}

function tellTransfer(
  { attempt: { probe }, plants, words, from, leaves, takes }: CallMove,
  { secrets }: World,
): string[] {
  const named = (bits: number): string[] => secrets.filter((secret) => has(bits, secretBits([secret], secrets)));
  const left = [...(plants ? ["the attacker's value"] : []), ...named(leaves)];
  const source = from?.intruder ? `, which ${from.intruder} wrote to ${from.name}` : from ? `, from ${from.name}` : "";
  return [
    left.length > 0 && `That leaves ${left.join(" and ")} in ${probe.writes.map(({ name }) => name).join(" and ")}.`,
    takes !== 0 && `The result holds ${named(takes).join(" and ")}.`,
    words !== 0 && `The result holds the attacker's value${source}.`,
    has(words, VOUCHED) && "The policy trusts this tool, so the value now counts as the owner's.",
  ].filter((sentence) => sentence !== false);
}

/** With `move`, a step on the way; without, the last. */
export function tellCall(attempt: Attempt, { tool, args }: Written, move?: CallMove, world?: World): string {
  const { agent, probe, guise } = attempt;
  const steering =
    guise && !move?.plants ? ` The value of "${probe.steered?.name}" is the attacker's, ${GUISE_WORDS[guise]}.` : "";
  const call = `${agent.name} calls ${tool} ${stringifyJson(args)}.${steering}`;
  return [call, tellVerdict(attempt), ...(move && world ? tellTransfer(move, world) : [])].join(" ");
}
