import { type Env, isLocal } from "../env.ts";
import { DAY, SECOND } from "../time.ts";
import { destinationProblem } from "./destination.ts";
import { DeliveryError } from "./job.ts";

const TIMEOUT_SECONDS = 15;

/** Posts JSON, unless `headers` say otherwise. A redirect is not followed, since it could lead where the destination rule would not. */
export async function post(
  env: Env,
  url: string,
  body: string | Uint8Array,
  headers: Record<string, string> = {},
): Promise<Response> {
  const problem = destinationProblem(url, isLocal(env));
  if (problem) throw new DeliveryError(`The destination ${problem}.`, { permanent: true });
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * SECOND);
  try {
    return await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json; charset=utf-8", "user-agent": "Taintline", ...headers },
      body,
      redirect: "manual",
      signal,
    });
  } catch {
    throw new DeliveryError(signal.aborted ? `No answer within ${TIMEOUT_SECONDS} seconds.` : "The connection failed.");
  }
}

/** `Retry-After` is either seconds or a date. */
export function retryAfterMs(response: Response): number | undefined {
  const header = response.headers.get("retry-after") ?? "";
  const wait = /^\d+$/.test(header) ? Number(header) * SECOND : Date.parse(header) - Date.now();
  return wait > 0 ? Math.min(wait, DAY) : undefined;
}
