import type { Policy } from "../policy/schema.ts";
import { matchesGlob } from "../text/glob.ts";
import { hostOf, siteOf } from "../text/identifiers.ts";
import type { Action, Call } from "../tools/actions.ts";
import { resolvePath } from "../tools/paths.ts";
import type { Argument } from "../tools/roles.ts";

/** A shell's commands are matched one by one, so `make deploy*` does not cover what is chained after it. */
function valuesOf(name: string, call: Call, { command, args }: Action): string[] {
  const isNamed = ({ names }: Argument): boolean => names.some((each) => matchesGlob(each, name));
  const rest = call.actions.at(-1)?.args ?? [];
  if (command && !rest.some(isNamed)) return call.args.some(isNamed) ? [command.line] : [];
  return (command ? rest : args)
    .filter(isNamed)
    .map(({ use, value }) => (use === "path" && value.includes("..") ? resolvePath(value) : value));
}

/** A rule covers a place only by spelling it out. `curl *` allows the action, and no address. */
function spells(pattern: string, { kind, use, value }: Argument): boolean {
  const host = kind && hostOf({ kind, value });
  const words = pattern.toLowerCase().split(/[^\p{L}\p{N}.+_-]+/u);
  if (host) return words.some((word) => `.${word}`.endsWith(`.${siteOf(host)}`));
  const place = use === "path" && value.includes("..") ? resolvePath(value) : value;
  return [pattern, ...pattern.split(/\s+/)].some((each) => /[^*/]/.test(each) && matchesGlob(place, each));
}

/** If one of the policy's `allow_rules` covers an action, a test of the places that it covers too. */
export function allowRuleFor(call: Call, action: Action, policy: Policy): ((place: Argument) => boolean) | undefined {
  const rules = policy.allow_rules.filter(
    ({ tool, args }) =>
      call.name.is(tool) &&
      Object.entries(args).every(([name, pattern]) => {
        const values = valuesOf(name, call, action);
        return values.length > 0 && values.every((value) => value !== "" && matchesGlob(value, pattern));
      }),
  );
  const patterns = rules.flatMap(({ args }) => Object.entries(args));
  const covers = (place: Argument): boolean =>
    patterns.some(([name, pattern]) => place.names.some((each) => matchesGlob(each, name)) && spells(pattern, place));
  return rules.length > 0 ? covers : undefined;
}
