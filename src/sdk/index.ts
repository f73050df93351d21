import { SetupError } from "./errors.ts";
import { guardOn } from "./guard.ts";
import { HttpBackend } from "./http.ts";
import type { Guard, GuardOptions } from "./types.ts";

export type { ToolDefinition } from "../engine/types.ts";
export { TaintlineError } from "./errors.ts";
export type {
  ApprovalAnswer,
  CallVerdict,
  Decision,
  Guard,
  GuardSession,
  OutputVerdict,
  Question,
  ResultVerdict,
  SessionOptions,
} from "./types.ts";

export interface HostedOptions extends GuardOptions {
  /** Default: `TAINTLINE_URL`, else `http://127.0.0.1:8787`. */
  url?: string;
  /** An agent key. Default: `TAINTLINE_API_KEY`. */
  apiKey?: string;
  /** For `decide`, `withdraw` and the answers of `onApproval`, which an agent key may not give. */
  approverKey?: string;
  /** The deadline of each check, retries included. Default: 5000. */
  timeoutMs?: number;
  /** Tools that only read, and so may run while the server is out of reach. */
  reads?: readonly string[];
  /** Says that the policy is in monitor mode. It holds in an outage, unless the server has said otherwise. */
  monitor?: boolean;
  /** With `pass`, the model reads a result uncut while the server is out of reach. Default: `withhold`. */
  uncheckedResults?: "withhold" | "pass";
  /** Such as a service binding's. It must honour `signal`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** A guard that asks a Taintline server. */
export function hostedGuard(options: HostedOptions = {}): Guard {
  // A Worker has no `process`.
  const env = globalThis.process?.env ?? {};
  const url = (options.url ?? (env.TAINTLINE_URL || "http://127.0.0.1:8787")).trim().replace(/\/+$/, "");
  if (!/^https?:\/\/[^@]*$/i.test(url) || !URL.canParse(url)) {
    throw new SetupError("invalid_request", "Taintline's URL must begin with http:// or https://, and hold no login.");
  }
  const [apiKey, approverKey] = [options.apiKey ?? env.TAINTLINE_API_KEY, options.approverKey].map(cleanKey);
  return guardOn(
    new HttpBackend({ url, apiKey, approverKey, fetch: options.fetch ?? ((...args) => fetch(...args)) }),
    options,
  );
}

/** A key that cannot go in a header would otherwise look like an outage. */
function cleanKey(key: string | undefined): string | undefined {
  if (/^[ -~]*$/.test(key?.trim() ?? "")) return key?.trim();
  throw new SetupError("unauthorized", "A Taintline key holds a character that no key has.");
}
