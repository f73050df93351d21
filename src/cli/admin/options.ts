import { type Command, InvalidArgumentError, Option } from "commander";

export interface ServerOptions {
  url: string;
  key?: string;
  json?: boolean;
}

export interface TenantOptions extends ServerOptions {
  tenant?: string;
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

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}
