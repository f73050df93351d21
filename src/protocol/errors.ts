import * as z from "zod";

/** Every error code of the API, with its HTTP status. */
export const ERROR_STATUS = {
  invalid_json: 400,
  invalid_policy: 400,
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  suspended: 403,
  not_found: 404,
  conflict: 409,
  expired: 410,
  too_large: 413,
  rate_limited: 429,
  quota_exceeded: 429,
  unavailable: 503,
} as const;

export type ApiErrorCode = keyof typeof ERROR_STATUS;

export const errorSchema = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_STATUS) as ApiErrorCode[]),
    message: z.string(),
    path: z.string().optional().describe("A JSON Pointer to the field at fault."),
  }),
});

export type ErrorDetail = z.output<typeof errorSchema>["error"];
