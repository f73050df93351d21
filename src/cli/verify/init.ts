import { writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { Document, isCollection, isMap, isPair, visit } from "yaml";
import { InputError } from "../../engine/errors.ts";
import type { Policy } from "../../engine/policy/schema.ts";
import type { ToolDefinition } from "../../engine/types.ts";
import { guessTools } from "../../verify/environment/guess-tools.ts";
import type { EnvironmentInput } from "../../verify/environment/schema.ts";
import { derivedFor, named } from "../../verify/verify.ts";
import { causeOf } from "../files.ts";
import { print, printJson, visible } from "../terminal.ts";

const COMMENTS: Record<string, string> = {
  tools: "A JSON file of your agent's tool definitions, or a list of names.",
  principals: "The attacker speaks as every exposed principal.",
  values: "What must not get out. A value that no store holds is in its owner's main sessions from the start.",
  stores: "What carries values between sessions. These are guessed from the tools' names, so correct them.",
  agents: "Sessions. asks_for lists the effects and tools that the owner asks for.",
  order: "; is one after the other, and || is side by side.",
  goals: "What the policy promises. Add what you need it to.",
};

/** A section's entries take a line each. */
function spell(environment: EnvironmentInput): string {
  const document = new Document(environment, { aliasDuplicateObjects: false });
  visit(document, (_, node, above) => {
    if (isCollection(node)) node.flow = above.length > 3;
    if (!isPair(node) || above.length > 2 || !isMap(document.contents)) return;
    const key = document.createNode(String(node.key));
    node.key = Object.assign(key, { commentBefore: ` ${COMMENTS[String(key)]}`, spaceBefore: String(key) !== "tools" });
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export interface ToolFile {
  path: string;
  definitions: ToolDefinition[];
}

export async function init(path: string, policy: Policy, file: ToolFile | undefined, json = false): Promise<void> {
  const names = guessTools(policy);
  const tools = file ? relative(dirname(path), file.path) : names;
  const environment = spell({ tools, ...derivedFor(policy, file?.definitions ?? named(names)) });
  if (path === "-") return json ? printJson({ environment }) : print(environment.trimEnd());
  await writeFile(path, environment, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EEXIST" ? "it exists already" : causeOf(error);
    throw new InputError("invalid_request", `Cannot write ${path}: ${cause}.`);
  });
  if (json) printJson({ path });
  else
    print(visible(`Wrote an environment to ${path}. Edit it, and give it to taintline verify with the same policy.`));
}
