/** Why the engine refused its input. Hosts map each code to an HTTP status or an exit status. */
export type ErrorCode = "invalid_json" | "invalid_policy" | "invalid_request" | "too_large" | "not_found" | "conflict";

/** A fault in the caller's input. The message names the field, line or limit, and never quotes a payload. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }
}
