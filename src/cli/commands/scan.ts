import { type Command, Option } from "commander";
import type { ScanOptions } from "../scan/run.ts";

export function register(program: Command): void {
  program
    .command("scan")
    .description("Look for instructions aimed at a model in files, folders, standard input or quoted text")
    .argument("[inputs...]", "files, folders, quoted text, or - for standard input (the default)")
    .option(
      "--text <text>",
      "scan this as text, even if it looks like a path",
      (text, all: string[]) => [...all, text],
      [],
    )
    .option("--policy <file>", "a policy file or a profile's name, for its suppressed rules")
    .option("--tool <name>", "apply the rules that the policy keeps for this tool", "")
    .option("--json", "print JSON")
    .addOption(new Option("--sarif", "print SARIF 2.1.0").conflicts("json"))
    .action(async (inputs: string[], options: ScanOptions) => (await import("../scan/run.ts")).scan(inputs, options));
}
