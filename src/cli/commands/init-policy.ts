import { writeFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { InputError } from "../../engine/errors.ts";
import { PROFILES } from "../../engine/policy/profiles.ts";
import { causeOf } from "../files.ts";
import { print, printJson, visible } from "../terminal.ts";

interface Options {
  profile: string;
  force?: boolean;
  json?: boolean;
}

async function initPolicy(path: string, { profile, force, json }: Options): Promise<void> {
  const policy = PROFILES[profile] ?? "";
  if (path === "-") return json ? printJson({ profile, policy }) : print(policy.trimEnd());
  await writeFile(path, policy, { flag: force ? "w" : "wx" }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EEXIST" ? "it exists already. Add --force to replace it" : causeOf(error);
    throw new InputError("invalid_request", `Cannot write ${path}: ${cause}.`);
  });
  if (json) printJson({ profile, path });
  else print(visible(`Wrote the ${profile} policy to ${path}. Try it: taintline replay TRACE --policy ${path}`));
}

export function register(program: Command): void {
  program
    .command("init-policy")
    .description("Write a commented policy to start from")
    .argument("[file]", "where to write it, or - for standard output", "taintline.yaml")
    .addOption(new Option("--profile <name>", "the profile to copy").choices(Object.keys(PROFILES)).default("default"))
    .option("--force", "replace the file if it exists")
    .option("--json", "print JSON")
    .action(initPolicy);
}
