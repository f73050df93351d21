import type { JsonObject } from "../../engine/json.ts";
import type { Policy } from "../../engine/policy/schema.ts";
import { resolveAlias } from "../../engine/tools/names.ts";
import { exampleOf } from "./names.ts";

export interface Written {
  tool: string;
  args: JsonObject;
}

/** One way to write a call, given its arguments other than `action`. */
export type Spelling = (args: JsonObject) => Written;

/** Every way to write a tool's action. The first is the plain one. `aliases` are the true ones, known to the policy or not. */
export function spellingsOf(
  tool: string,
  action: string | undefined,
  aliases: Policy["aliases"],
  policy: Policy,
): Spelling[] {
  const aliasesOf = (name: string): string[] =>
    Object.keys(aliases).filter((alias) => resolveAlias(alias, aliases).toLowerCase() === name.toLowerCase());
  const byArgument =
    (name: string): Spelling =>
    (args) => ({ tool: name, args: action ? { action, ...args } : args });
  const byName =
    (name: string): Spelling =>
    (args) => ({ tool: name, args });
  const plain = byArgument(tool);
  const dispatched = policy.dispatchers.map(
    ({ tool: outer, name_arg: nameArg, args_arg: argsArg }): Spelling =>
      (args) => ({ tool: exampleOf(outer), args: { [nameArg]: tool, [argsArg]: plain(args).args } }),
  );
  return [
    plain,
    ...aliasesOf(tool).map(byArgument),
    ...(action ? [`${tool}.${action}`, ...aliasesOf(`${tool}.${action}`)].map(byName) : []),
    ...dispatched,
  ];
}
