import type { Policy } from "../policy/schema.ts";
import type { Call } from "../tools/actions.ts";
import { lookUp, ToolName } from "../tools/names.ts";

/** A paired device, as an admin registered it. Nothing that the device or the model says later changes this. */
export interface Node {
  platform: string;
  commands: string[];
}
export type Nodes = Readonly<Record<string, Node>>;

const RUN = "system.run";
/** The command behind each action of the nodes tool. `null` marks one that reaches no device. */
export const NODE_ACTIONS: Readonly<Record<string, string | null>> = {
  notify: "system.notify",
  camera_list: "camera.list",
  camera_snap: "camera.snap",
  camera_clip: "camera.clip",
  screen_record: "screen.record",
  location_get: "location.get",
  run: RUN,
  status: null,
  describe: null,
  pending: null,
  reject: null,
  approve: null,
};

export interface NodeRuling {
  /** The call as an action of the nodes tool, which is how access lists see `exec` on a node. */
  name: ToolName;
  /** Why the command may not run. */
  refusal?: string;
  /** Running a program, and pairing a device, always need a person. */
  needsPerson: boolean;
}

/** Why a node may not run a command. Commands are matched exactly, and deny wins. */
export function refuseCommand(command: string, node: Node | undefined, { nodes }: Policy): string | undefined {
  if (!node) return "The call names no registered node.";
  const defaults = lookUp(nodes.platforms, node.platform);
  if (!defaults) return "The policy does not list the node's platform.";
  if (nodes.deny_commands.includes(command)) return `The policy denies the node command ${command}.`;
  if (![...defaults, ...nodes.allow_commands].includes(command))
    return `The policy does not allow the node command ${command}.`;
  return node.commands.includes(command) ? undefined : `The node did not declare ${command}.`;
}

function nodeOf({ given }: Call, nodes: Nodes): Node | undefined {
  const ids = new Set([given.node, given.node_id, given.nodeId].filter((id) => id !== undefined && id !== null));
  const [id] = ids;
  return ids.size === 1 && typeof id === "string" && Object.hasOwn(nodes, id) ? nodes[id] : undefined;
}

/** Gates on the command that a call resolves to, by whichever tool. Gives nothing for a call that reaches no node. */
export function ruleOnNode(call: Call, policy: Policy, nodes: Nodes): NodeRuling | undefined {
  const { tool } = policy.nodes;
  const { host } = call.given;
  const runsOnNode = call.effect === "exec" && typeof host === "string" && host.trim().toLowerCase() === "node";
  // `kubectl` with the action `nodes` is not the nodes tool.
  const isOnlyAction = call.name.full === `${call.name.tool}.${tool}` && !new ToolName(call.tool, policy).mayBe(tool);
  if (!runsOnNode && (isOnlyAction || !call.name.mayBe(tool))) return undefined;

  const actions = runsOnNode
    ? ["run"]
    : Object.keys(NODE_ACTIONS).filter((action) => call.name.mayBe(`${tool}.${action}`));
  const [action] = actions;
  const name = runsOnNode ? new ToolName(`${tool}.run`, policy) : call.name;
  if (action === undefined || actions.length > 1)
    return { name, refusal: "The call names no known node action.", needsPerson: false };
  const command = NODE_ACTIONS[action];
  const refusal = command ? refuseCommand(command, nodeOf(call, nodes), policy) : undefined;
  return { name, refusal, needsPerson: command === RUN || action === "approve" };
}
