import { type Command, InvalidArgumentError } from "commander";
import type { VerifyOptions } from "../verify/run.ts";

/** A JavaScript set holds no more than 2^24 members. */
const MOST_STATES = 16_000_000;

function stateCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_STATES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_STATES}.`);
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("Search all that an attacker who controls the model can make it do under a policy")
    .argument("[environment]", "who takes part and what must hold; derived from the policy when absent")
    .option("--policy <file>", "a policy file or a profile's name", "default")
    .option("--tools <file>", "the agent's tool definitions, as JSON")
    .option(
      "--init",
      "write the derived environment to that file (default: taintline-verify.yaml), or - for standard output",
    )
    .option("--traces <folder>", "where to write the trace of each violation", "taintline-traces")
    .option("--max-states <count>", "stop a search at this many states, as inconclusive", stateCount, 2_000_000)
    .option("--json", "print JSON")
    .action(async (path: string | undefined, options: VerifyOptions) =>
      (await import("../verify/run.ts")).run(path, options),
    );
}
