import type { McpCheck } from "../../engine/steps/step.ts";
import type { Env } from "../env.ts";

/** The check for a session that names these MCP servers. */
export async function lockCheck(
  _env: Env,
  _tenant: string,
  _servers: readonly string[],
): Promise<McpCheck | undefined> {
  return undefined;
}
