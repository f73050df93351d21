import { type Command, Option } from "commander";

export interface ServerOptions {
  url: string;
  key?: string;
  json?: boolean;
}

/** Adds a subcommand that talks to a running server. */
export function serverCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .addOption(new Option("--url <url>", "the server").env("TAINTLINE_URL").default("http://127.0.0.1:8787"))
    .addOption(new Option("--key <key>", "an admin key").env("TAINTLINE_ADMIN_KEY"))
    .option("--json", "print JSON");
}
