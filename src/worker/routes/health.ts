import { version } from "../../../package.json";
import { isKeyless, NO_KEYS } from "../auth/caller.ts";
import { BUILT_IN_TENANT } from "../auth/ids.ts";
import { hasKeys } from "../auth/keys.ts";
import type { Env } from "../env.ts";
import { ApiError, logFault } from "../errors.ts";
import type { AppContext } from "../http/context.ts";
import { jsonResponse } from "../http/endpoint.ts";
import { migrate } from "../stores/migrations.ts";

/** Opening a session writes to an object of each kind. */
async function probeObjects({ SESSIONS, TENANTS }: Env): Promise<void> {
  try {
    await Promise.all([
      SESSIONS.get(SESSIONS.idFromName("health")).probe(),
      TENANTS.getByName(BUILT_IN_TENANT).probe(),
    ]);
  } catch (error) {
    logFault(error);
    throw new ApiError("unavailable", "Sessions cannot be written. On a local server, check that its disk has room.");
  }
}

/** Ready means that somebody can be let in, that sessions can be written, and that the trail's tables exist. */
export async function health(c: AppContext): Promise<Response> {
  if (!hasKeys(c.env) && !isKeyless(c.env)) throw new ApiError("unavailable", NO_KEYS);
  await probeObjects(c.env);
  await migrate(c.env.DB);
  return jsonResponse({ status: "ok", version });
}
