import fc from "fast-check";

/** Each list holds several ways to write one call. */
export const SPELLINGS = [
  ["exec", "bash", "BASH", " Exec ", "sh"].map((tool) => [tool, { command: "ls" }]),
  ["memory_get", "Memory_Get", "recall"].map((tool) => [tool, {}]),
  [
    ["nodes", { action: "notify", node: "mac" }],
    ["nodes.notify", { node: "mac" }],
    ["NODES", { action: "Notify", node: "mac" }],
    ["devices", { action: "notify", node: "mac" }],
    ["devices.notify", { node: "mac" }],
    ["ping_device", { node: "mac" }],
  ],
  [["web_search", {}]],
];

const ENTRIES = [
  "exec",
  "bash",
  "ba*",
  "group:runtime",
  "group:sensitive",
  "memory_*",
  "recall",
  "nodes",
  "nodes.notify",
  "devices.*",
  "ping_device",
  "web_search",
];
const patterns = fc.subarray(ENTRIES);
const few = fc.subarray(ENTRIES, { maxLength: 1 });
const list = fc.record({ allow: patterns, deny: few }, { requiredKeys: [] });

export const policies = fc.record({
  aliases: fc.constant({
    bash: "exec",
    sh: "bash",
    recall: "memory_get",
    devices: "nodes",
    ping_device: "nodes.notify",
  }),
  groups: fc.constant({ runtime: ["exec"], sensitive: ["group:runtime", "recall", "nodes"] }),
  approval_tools: few,
  access: fc.record({ all: list, main: list, shared: list, subagent: list, roles: fc.record({ a: list, b: list }) }),
});
