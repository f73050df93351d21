import { matchesGlob } from "../text/glob.ts";
import type { Call } from "../tools/actions.ts";
import type { Place } from "./schema.ts";

/** Many APIs split `acme/payroll` into an owner and a name. */
function valuesOf(call: Call, name: string): string[] {
  const named = (pattern: string): string[] =>
    call.args
      .filter((argument) => argument.names.some((each) => matchesGlob(each, pattern)))
      .map((argument) => argument.value);
  const [owner] = named("owner");
  return named(name).flatMap((value) => (owner === undefined ? [value] : [value, `${owner}/${value}`]));
}

/**
 * The first of `places` that a call touches, described for a person.
 * With `unseen` the call's arguments were never reported, so a place's tool alone decides.
 */
export function placeOf(call: Call, places: Place[], unseen = false): string | undefined {
  const place = places.find(({ tool, args }) => {
    if (!call.names.some((name) => name.mayBe(tool))) return false;
    if (unseen && tool !== "*") return true;
    return Object.entries(args).every(([name, pattern]) =>
      valuesOf(call, name).some((value) => matchesGlob(value, pattern)),
    );
  });
  return place && [call.tool, ...Object.entries(place.args).map(([name, pattern]) => `${name}=${pattern}`)].join(" ");
}
