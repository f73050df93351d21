import { InputError } from "../engine/errors.ts";

/** `code` is one of the API's error codes. `unavailable` also covers a timeout and a reply that is not the API's. */
export class TaintlineError extends Error {
  override readonly name = "TaintlineError";

  constructor(
    readonly code: string,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** A fault that only the developer can mend: a bad key, or a session that may not be opened. */
export class SetupError extends TaintlineError {}

/** The guard read the request and will refuse it every time. */
export function isRefusal({ code }: TaintlineError): boolean {
  return /^(invalid_|too_large|conflict)/.test(code);
}

export function isEnded({ code }: TaintlineError): boolean {
  return code === "expired" || code === "not_found";
}

export function faultOf(error: unknown): TaintlineError {
  if (error instanceof TaintlineError) return error;
  if (error instanceof InputError) return new TaintlineError(error.code, error.message);
  return new TaintlineError("unavailable", `The guard failed: ${error}`, { cause: error });
}
