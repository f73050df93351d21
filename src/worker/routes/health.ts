import { version } from "../../../package.json";
import { isKeyless, NO_KEYS } from "../auth/caller.ts";
import { hasKeys } from "../auth/keys.ts";
import { ApiError } from "../errors.ts";
import type { AppContext } from "../http/context.ts";
import { jsonResponse } from "../http/endpoint.ts";
import { migrate } from "../stores/migrations.ts";

/** Ready means that somebody can be let in and that the trail's tables exist. */
export async function health(c: AppContext): Promise<Response> {
  if (!hasKeys(c.env) && !isKeyless(c.env)) throw new ApiError("unavailable", NO_KEYS);
  await migrate(c.env.DB);
  return jsonResponse({ status: "ok", version });
}
