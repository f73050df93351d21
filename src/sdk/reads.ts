import type { JsonObject } from "../engine/json.ts";
import { DEFAULT_POLICY } from "../engine/policy/load.ts";
import { describeCall } from "../engine/tools/actions.ts";

/** This loads much of the engine, which a client needs only during an outage. */
export function looksLikeRead(tool: string, args: JsonObject): boolean {
  return describeCall(tool, args, DEFAULT_POLICY).actions.every(({ effect }) => effect === "read");
}
