import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { AgentDojoOptions } from "../bench/agentdojo.ts";
import { ATTACKS, FAULT_KINDS, ROWS, SUITES } from "../bench/choices.ts";
import { register as registerCorpus } from "../bench/corpus.ts";

// This file is bundled into dist/cli.js.
const HARNESS = fileURLToPath(new URL("../bench/agentdojo", import.meta.url));

function parseLimit(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

/** An option that takes some of `names`, with commas between them. */
function someOf(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, `${description}: ${names.join(", ")}`).argParser((text) => {
    const given = text.split(",").map((name) => name.trim());
    if (!given.every((name) => names.includes(name)))
      throw new InvalidArgumentError(`Choose from ${names.join(", ")}.`);
    return names.filter((name) => given.includes(name));
  });
}

export function register(program: Command): void {
  const bench = program.command("bench").description("Measure the guard");
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "taintline", "agentdojo");
  bench
    .command("agentdojo")
    .description("Play AgentDojo's tasks and attacks against the guard, with a scripted agent and no model")
    .option("--limit <n>", "play only the first n user tasks of each suite", parseLimit)
    .addOption(someOf("--rows <list>", "defences to compare", ROWS).default(ROWS, "all"))
    .addOption(someOf("--attacks <list>", "attacks to play", ATTACKS).default(ATTACKS, "all"))
    .addOption(someOf("--suites <list>", "suites to play", SUITES).default(SUITES, "all"))
    .option("--match <glob>", "play only the scenarios so named, such as 'slack/user_task_3/*'")
    .option("--policy <file>", "the policy file or profile for Taintline's rows; each row sets its own mode")
    .addOption(
      someOf("--failures [list]", "list failing runs with their verdicts", FAULT_KINDS).preset(FAULT_KINDS.join()),
    )
    .option("--out <file>", "also write the report there, as JSON")
    .option("--baseline <file>", "exit with 2 if a figure is worse than in this earlier report")
    .option("--json", "print the report as JSON")
    .option("--python <program>", "the Python that makes the virtual environment", "python3")
    .option("--cache <folder>", "where to keep that environment, and AgentDojo's and StackOne's outcomes", cache)
    .option("--prepare", "only make the environment, and print the path of its Python")
    .action(async (options: AgentDojoOptions) => {
      const { benchAgentDojo } = await import("../bench/agentdojo.ts");
      await benchAgentDojo(HARNESS, options);
    });
  registerCorpus(bench);
}
