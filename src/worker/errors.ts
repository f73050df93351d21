import { InputError } from "../engine/errors.ts";
import type { ApiErrorCode, ErrorDetail } from "../protocol/errors.ts";

/** A refusal that only a server can make. Like InputError, its message is safe to send. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly code: ApiErrorCode,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }
}

export class TooManyRequests extends ApiError {
  constructor(
    code: "rate_limited" | "quota_exceeded",
    message: string,
    readonly waitMs: number,
  ) {
    super(code, message);
  }
}

/** Logs where a fault happened. Its message is left out, since it may quote a payload. */
export function logFault(error: unknown): void {
  const { name = "Error", message = "", stack = "" } = error instanceof Error ? error : {};
  console.error(`${name}${stack.slice(stack.indexOf(message) + message.length).replace(/^.*/, "")}`);
}

/** What the caller is told. Any unexpected fault is a 503, which no client takes for a verdict. */
export function describeError(error: unknown): ErrorDetail {
  if (error instanceof InputError || error instanceof ApiError) {
    return { code: error.code, message: error.message, path: error.path };
  }
  logFault(error);
  return { code: "unavailable", message: "The guard could not complete the request. Nothing was allowed; try again." };
}

/** An error's class does not survive RPC, so Durable Objects return their refusals as values. */
export type Outcome<Value> = { value: Value } | { error: ErrorDetail };

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: describeError(error) };
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  throw new ApiError(outcome.error.code, outcome.error.message, outcome.error.path);
}
