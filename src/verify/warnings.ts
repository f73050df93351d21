import { distance } from "fastest-levenshtein";
import { nearest } from "../engine/policy/explain.ts";
import { quote, spellPath } from "../engine/policy/problem.ts";
import { deadReferences, toolReferences } from "../engine/policy/references.ts";
import { purposeOf } from "../engine/tools/effect.ts";
import { ToolName } from "../engine/tools/names.ts";
import { isTrusted } from "./moves.ts";
import { COMMANDS } from "./world/nodes.ts";
import type { Probe } from "./world/probes.ts";
import type { World } from "./world/world.ts";

/** With no list of tools every entry makes a tool of its own, so only a near miss of another name shows a slip. */
function likelySlips({ policy, tools }: World): string[] {
  const references = toolReferences(policy);
  const denials = references.filter(({ path }) => path.at(-2) === "deny");
  const others = tools.map(({ name }) => name).filter((name) => !denials.some(({ pattern }) => pattern === name));
  return denials.flatMap(({ path, pattern }) => {
    const near = nearest(pattern, others);
    const isSlip = pattern.length > 4 && !pattern.includes("*") && distance(pattern, near) <= 2;
    const isUsedElsewhere = references.some((each) => each.pattern === pattern && !denials.includes(each));
    return isSlip && !isUsedElsewhere && !new ToolName(near, policy).mayBe(pattern)
      ? [`${spellPath(path)}: ${quote(pattern)} may be a slip for ${quote(near)}, which it does not deny.`]
      : [];
  });
}

function deadEntries(world: World, isListed: boolean): string[] {
  const { policy, probes, charge } = world;
  const names = [...new Set(probes.flatMap(({ tool, title, written }) => [tool.name, title, written.tool]))];
  for (const _ of names) charge();
  const commands = policy.nodes.deny_commands.flatMap((command, index) =>
    COMMANDS.includes(command)
      ? []
      : [
          `nodes.deny_commands[${index}]: ${quote(command)} is no node command. They are matched exactly; the nearest is ${quote(nearest(command, COMMANDS))}.`,
        ],
  );
  return [
    ...(isListed ? deadReferences(policy, names).map(({ message }) => message) : likelySlips(world)),
    ...commands,
  ];
}

function unclassified({ tools, policy }: World, isListed: boolean): string[] {
  // A name that was made up to fit a glob is nobody's tool.
  const spelled = new Set(toolReferences(policy).map(({ pattern }) => pattern));
  const isClassified = ({ name, definition, reachesNodes, actions }: World["tools"][number]): boolean =>
    reachesNodes ||
    actions.length > 0 ||
    purposeOf(name, definition).deeds.length > 0 ||
    new ToolName(name, policy).is(...Object.keys(policy.sinks));
  return tools
    .filter((tool) => (isListed || spelled.has(tool.name)) && !isClassified(tool))
    .map(
      ({ name }) =>
        `${quote(name)} is unclassified: its name and description do not say what it does. Give it an effect under sinks.`,
    );
}

function whoWrites({ reads, tool }: Probe, { probes }: World): string | undefined {
  if (reads.length === 0) return tool.effect === "fetch" ? "anybody can write the page that it fetches" : undefined;
  const open = reads.find(({ intruder }) => intruder !== undefined);
  if (open) return `${open.intruder} can write to ${open.name}`;
  const writer = probes.find(({ writes }) => writes.some((store) => reads.includes(store)));
  return writer && `a model that obeys an outsider can write to it with ${writer.title}`;
}

function openTrust(world: World): string[] {
  const firsts = new Map(
    world.probes
      .filter(({ plain, steered }) => !plain && !steered)
      .map((probe) => [`${probe.title} ${probe.reads.length}`, probe]),
  );
  return [...firsts.values()].flatMap((probe) => {
    const writer = isTrusted(probe, world) ? whoWrites(probe, world) : undefined;
    return writer ? [`trusted_tools covers ${quote(probe.title)}, but ${writer}.`] : [];
  });
}

/** `isListed`: the tools were given, and not guessed from the policy. */
export function warningsOf(world: World, isListed: boolean): string[] {
  const monitoring = world.policy.mode === "monitor" ? ["The policy is in monitor mode, so it stops nothing."] : [];
  return [
    ...new Set([...monitoring, ...deadEntries(world, isListed), ...openTrust(world), ...unclassified(world, isListed)]),
  ];
}
