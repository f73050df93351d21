import { InputError } from "../engine/errors.ts";
import type { Policy } from "../engine/policy/schema.ts";
import { Effort } from "./effort.ts";
import { loadEnvironment, refuse } from "./environment/load.ts";
import type { Report } from "./report.ts";
import { type Inputs, verify } from "./verify.ts";

export const HOSTED_STATES = 100_000;
const HOSTED_EFFORT = 1_000_000;

export interface HostedInputs extends Pick<Inputs, "nodes" | "tools"> {
  /** The text of an environment file. */
  environment?: string;
}

/** `verify` within a server's means. Too many states give `inconclusive`, and too large an input an InputError. */
export function verifyHosted(policy: Policy, { environment, nodes, tools }: HostedInputs): Report {
  try {
    const file = environment === undefined ? undefined : loadEnvironment(environment);
    if (typeof file?.environment.tools === "string" && !tools)
      throw refuse([{ path: ["tools"], message: 'the server reads no files. Send the definitions as "tools".' }], file);
    return verify(policy, { file, tools, nodes, maxStates: HOSTED_STATES, effort: new Effort(HOSTED_EFFORT) });
  } catch (error) {
    if (!(error instanceof InputError) || error.code === "too_large" || environment === undefined) throw error;
    throw new InputError("invalid_request", `In the environment:\n${error.message}`, "/environment");
  }
}
