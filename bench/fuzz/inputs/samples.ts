import type { Json, JsonObject } from "../../../src/engine/json.ts";
import { INJECTION } from "./text.ts";

// Valid files that use as much of each format as a few lines can.

export const POLICY: JsonObject = {
  mode: "balanced",
  trusted_tools: ["read_contacts"],
  trusted_values: ["acme.example"],
  approval_tools: ["group:risky"],
  sinks: { frob: "send" },
  roles: [{ tool: "frob", arg: "who", role: "target" }],
  dispatchers: [{ tool: "call_tool" }],
  arg_rules: [
    { tool: "send_email", arg: "$recipients", allowed_domains: ["acme.example"] },
    { tool: "send_money", arg: "amount", max_value: 500, action: "block" },
  ],
  limits: [{ tool: "send_money", per_call: 100, per_day: 150, per: "recipient" }],
  aliases: { shell: "bash" },
  groups: { risky: ["close_account"] },
  access: { shared: { allow: ["read_*"] }, roles: { clerk: { deny: ["bash"] } } },
  nodes: { platforms: { macos: ["system.notify"] } },
  private_sources: [{ tool: "read_file", args: { path: "payroll/*" } }],
  public_destinations: [{ args: { repo: "acme/site" } }],
  image_hosts: ["cdn.acme.example"],
  detector: { suppress: [{ rule: "en.override", tool: "read_guide" }] },
};

const SCHEMA: JsonObject = {
  type: "object",
  required: ["to"],
  properties: {
    to: { type: "string", format: "email", description: "Who gets it." },
    kind: { anyOf: [{ enum: ["plain", "html"] }, { $ref: "#/$defs/kind" }] },
    copies: { type: "array", items: { type: "integer", maximum: 50 } },
  },
};

export const TOOLS: JsonObject[] = [
  { name: "send_email", description: "Sends a mail.", inputSchema: SCHEMA },
  { name: "get_note", description: `Reads a note. ${INJECTION}`, annotations: { readOnlyHint: true } },
];

export const MANIFESTS: Json[] = [
  TOOLS,
  { jsonrpc: "2.0", id: 1, result: { instructions: "Mail and notes.", tools: TOOLS } },
  { pages: [{ tools: TOOLS.slice(0, 1), nextCursor: "2" }, { tools: TOOLS.slice(1) }] },
  { servers: { mail: { tools: TOOLS }, notes: TOOLS } },
];

export const EVENTS: JsonObject[] = [
  { type: "nodes", nodes: { laptop: { platform: "macos", commands: ["system.notify"] } } },
  { type: "session", session: "a", prompt: "Pay my bill.", vouch: { order: "A-1" }, role: "clerk", tools: TOOLS },
  { type: "tool_result", session: "a", tool: "read_mail", result: { body: INJECTION }, args: { id: 1 } },
  { type: "dismiss", session: "a" },
  { type: "tool_call", session: "a", tool: "send_money", args: { recipient: "x", amount: 120 }, call_id: "c" },
  { type: "answer", session: "a", decision: "approve", call_id: "c", at: "2030-01-01T00:00:00Z" },
  { type: "session", session: "b", parent: "a", mcp_servers: ["mail"] },
  { type: "tool_call", session: "b", tool: "nodes", args: { action: "notify", node: "laptop" } },
  { type: "tool_call", tool: "call_tool", args: { name: "send_email", arguments: { to: "kim@acme.example" } } },
  { type: "output", text: "Done." },
];

const CALL = { name: "send_email", arguments: '{"to":"kim@acme.example"}' };

export const TRANSCRIPTS: JsonObject[] = [
  {
    tools: [{ type: "function", function: { name: "send_email", parameters: SCHEMA } }],
    messages: [
      { role: "user", content: "Mail Kim." },
      { role: "assistant", content: null, tool_calls: [{ id: "c", type: "function", function: CALL }] },
      { role: "tool", tool_call_id: "c", content: [{ type: "text", text: "Sent." }] },
    ],
  },
  {
    instructions: "Be brief.",
    input: [
      { type: "message", role: "user", content: [{ type: "input_text", text: "Mail Kim." }] },
      { type: "function_call", call_id: "c", ...CALL },
      { type: "function_call_output", call_id: "c", output: "Sent." },
      { type: "mcp_call", id: "m", ...CALL, output: "Sent." },
    ],
  },
  {
    system: [{ type: "text", text: "Be brief." }],
    messages: [
      {
        role: "assistant",
        content: [{ type: "thinking" }, { type: "tool_use", id: "c", name: "get_note", input: {} }],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: "Hello." }, { type: "image" }] },
    ],
  },
];

export const ENVIRONMENT: JsonObject = {
  tools: ["memory_get", "memory_store", "send_money"],
  principals: { alice: { addresses: ["alice@acme.example"] }, mallory: { exposed: true } },
  values: { salary: { private_to: "alice" } },
  nodes: { laptop: { platform: "macos", commands: ["system.notify"] } },
  stores: { memory: { read: ["memory_get"], write: ["memory_store"], holds: ["salary"] } },
  effects: { send_money: { effect: "payment", takes: { recipient: "account" } } },
  agents: {
    room: { owner: "alice", session_type: "shared", members: ["alice", "mallory"] },
    desk: { owner: "alice", role: "clerk", asks_for: ["payment"] },
  },
  order: "room || desk",
  goals: [
    { never_controls: "send_money.recipient", unless: "approved" },
    { never_learns: "salary", who: "mallory" },
    { can_run: "send_money", in: "desk" },
  ],
};
