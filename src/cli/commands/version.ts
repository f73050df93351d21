import type { Command } from "commander";
import { name, version } from "../../../package.json";
import { print, printJson } from "../terminal.ts";

export function register(program: Command): void {
  program.version(version, "-V, --version", "print the version number");
  program
    .command("version")
    .description("Print the version")
    .option("--json", "print JSON")
    .action((options: { json?: boolean }) =>
      options.json ? printJson({ name, version }) : print(`${name} ${version}`),
    );
}
