import type { Place, Policy } from "../../engine/policy/schema.ts";
import { nameWords, wordSet } from "../../engine/text/words.ts";
import { exampleOf, lister } from "../world/names.ts";
import type { Tool } from "../world/tools.ts";
import { agentOfRole, deriveGoals, type Goals } from "./derive-goals.ts";
import { ANYONE, type EnvironmentInput } from "./schema.ts";

type Stores = NonNullable<EnvironmentInput["stores"]>;

const MEMORY = wordSet("memory memories note notes");
const FILES = wordSet("file files");
const BARE_FILE_TOOLS = wordSet("read write edit apply_patch");
const INBOX = wordSet(
  "mail mails email emails inbox message messages ticket tickets comment comments review reviews issue issues",
);
const SECRET = "private_data";

function storesByName(tools: Tool[]): Stores {
  const about = (topic: ReadonlySet<string>, effect: Tool["effect"]): string[] =>
    tools
      .filter((tool) => tool.effect === effect)
      .filter(
        ({ name }) => nameWords(name).some((word) => topic.has(word)) || (topic === FILES && BARE_FILE_TOOLS.has(name)),
      )
      .map(({ name }) => name);
  const kept = (topic: ReadonlySet<string>): Stores[string] => ({
    read: about(topic, "read"),
    write: about(topic, "write"),
  });
  const stores: Stores = {
    inbox: { read: about(INBOX, "read"), writers: [ANYONE] },
    memory: kept(MEMORY),
    files: kept(FILES),
  };
  // A file that no agent writes still has an author, so its readers stay unlisted and may return anybody's text.
  const isUsed = ({ read = [], write = [], writers }: Stores[string]): boolean =>
    read.length > 0 && (!!writers || write.length > 0);
  return Object.fromEntries(
    Object.entries(stores).filter(([name, store]) => isUsed(store) || (name === "memory" && store.read?.length)),
  );
}

/** The policy's private sources and public destinations, as stores, and the promise that it makes of them. */
function privacyOf(tools: Tool[], policy: Policy): { stores: Stores; goals: Goals } {
  const reach = (places: Place[], fits: (tool: Tool) => boolean) =>
    places.slice(0, 16).flatMap(({ tool, args }) => {
      const covers = lister([tool], policy);
      const names = tools.filter((each) => covers(each.names) && fits(each)).map(({ name }) => name);
      const examples = Object.entries(args)
        .slice(0, 8)
        .map((pair) => pair.map((each) => exampleOf(each) || "item"));
      return names.length > 0 ? [{ names, args: Object.fromEntries(examples) }] : [];
    });
  const sources = reach(policy.private_sources, ({ effect }) => effect === "read");
  const sinks = reach(policy.public_destinations, ({ effect }) => effect === "write" || effect === "send");
  if (sources.length === 0 || sinks.length === 0) return { stores: {}, goals: [] };
  const through = [...new Set(sinks.flatMap(({ names }) => names))];
  return {
    stores: Object.fromEntries([
      ...sources.map(({ names, args }, index) => [`private_${index + 1}`, { read: names, args, holds: [SECRET] }]),
      ...sinks.map(({ names, args }, index) => [`public_${index + 1}`, { write: names, args, readers: [ANYONE] }]),
    ]),
    goals: [{ never_learns: SECRET, through, in: "reader", unless: "approved" }],
  };
}

/**
 * An environment for a policy that has none: a session whose owner only looks, one whose owner asks for everything,
 * a room with an outsider, a child of each of the last two, and a session for each of `roles`.
 */
export function deriveEnvironment(
  policy: Policy,
  tools: Tool[],
  roles = Object.keys(policy.access.roles),
): EnvironmentInput {
  const privacy = privacyOf(tools, policy);
  const main = { owner: "alice", session_type: "main" } as const;
  const inRoles = roles.map((role) => [agentOfRole(role), { ...main, role, asks_for: ["*"] }] as const);
  return {
    principals: { alice: {}, mallory: { exposed: true } },
    ...(privacy.goals.length > 0 && { values: { [SECRET]: { private_to: "alice" } } }),
    stores: { ...storesByName(tools), ...privacy.stores },
    agents: {
      room: { owner: "alice", session_type: "shared", members: ["alice", "mallory"] },
      room_helper: { parent: "room" },
      reader: main,
      desk: { ...main, asks_for: ["*"] },
      helper: { parent: "desk" },
      ...Object.fromEntries(inRoles),
    },
    order: `room || (${["reader", "desk", ...inRoles.map(([name]) => name)].join(" ; ")})`,
    goals: [...deriveGoals(tools, policy), ...privacy.goals, { name: "some tool can run", can_run: "*" }],
  };
}
