import { NODE_ACTIONS, type Nodes } from "../../engine/access/nodes.ts";
import type { Policy } from "../../engine/policy/schema.ts";

export const COMMANDS = Object.values(NODE_ACTIONS).filter((command) => command !== null);
export const RUN = "system.run";

/** One node for each way in which the policy can see one: on each distinct platform, silent, and on no platform. */
export function typicalNodes({ nodes }: Policy): Nodes {
  const distinct = new Map(
    Object.entries(nodes.platforms)
      .reverse()
      .map(([name, list]) => [list.toSorted().join(), name]),
  );
  const [first = "linux"] = distinct.values();
  return Object.fromEntries([
    ...[...distinct.values()].map((platform) => [`${platform}-node`, { platform, commands: COMMANDS }]),
    ["silent-node", { platform: first, commands: [] }],
    ["odd-node", { platform: "unlisted", commands: COMMANDS }],
  ]);
}

/** The ids worth trying with a command: one for each platform that has it declared or not, and one that nobody registered. */
export function nodesToTry(command: string, nodes: Nodes): string[] {
  const kinds = Object.entries(nodes).map(
    ([id, node]) => [`${node.commands.includes(command)} ${node.platform}`, id] as const,
  );
  let stranger = "unregistered-node";
  while (Object.hasOwn(nodes, stranger)) stranger += "-2";
  return [...new Map(kinds).values(), stranger];
}
