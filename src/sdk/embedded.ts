import type { Nodes } from "../engine/access/nodes.ts";
import { InputError } from "../engine/errors.ts";
import { stringifyJson } from "../engine/json.ts";
import { loadPolicy } from "../engine/policy/load.ts";
import type { Policy } from "../engine/policy/schema.ts";
import { mcpCheck } from "../mcp/check.ts";
import { parseLockfile } from "../mcp/lockfile.ts";
import { faultOf } from "./errors.ts";
import { guardOn } from "./guard.ts";
import { LocalBackend, profile } from "./local.ts";
import { trailLine } from "./trail.ts";
import type { Decision, Guard, GuardOptions } from "./types.ts";

export interface EmbeddedOptions extends GuardOptions {
  /** A profile's name, a policy's YAML or JSON text, or the same as an object. Default: the `default` profile. */
  policy?: string | object;
  /** The text of a lockfile from `taintline scan-mcp --lock`. */
  lockfile?: string;
  /** The registered nodes, by id. */
  nodes?: Nodes;
  /** Takes a line of JSON for each decision. A file's write stream will do. */
  trail?: { write(line: string): unknown };
}

function policyOf(policy: string | object = "default"): Policy {
  if (typeof policy !== "string") return loadPolicy(stringifyJson(policy, 2));
  if (/^[^\n{]*\.(ya?ml|json)$/i.test(policy) && !policy.includes(": ")) {
    throw new InputError("invalid_policy", "`policy` takes a file's text, not its path. Read the file first.");
  }
  return /^[\w-]+$/.test(policy) ? profile(policy) : loadPolicy(policy);
}

/** A guard that decides in this process, with no server. Its sessions are in memory. */
export function embeddedGuard({ policy, lockfile, nodes, trail, ...callbacks }: EmbeddedOptions = {}): Guard {
  async function onDecision(decision: Decision): Promise<void> {
    await Promise.all([trail?.write(trailLine(decision, new Date())), callbacks.onDecision?.(decision)]);
  }
  try {
    const mcp = mcpCheck(lockfile === undefined ? [] : parseLockfile(lockfile));
    const backend = new LocalBackend({ policy: policyOf(policy), mcp, nodes, clock: () => Date.now() });
    return guardOn(backend, { ...callbacks, onDecision });
  } catch (error) {
    throw faultOf(error);
  }
}
