import { speechAround } from "../lang/speech.ts";
import { matchForm } from "../provenance/match-form.ts";
import type { TracedValue } from "../provenance/tracer.ts";
import { partyOf } from "../text/identifiers.ts";
import { resolvePath } from "../tools/paths.ts";
import { type Argument, isOutsideAddress } from "../tools/roles.ts";

export function isDestination({ argument }: TracedValue): boolean {
  return isOutsideAddress(argument) || argument.use === "recipient";
}

/** An id or a symbol that stands in somebody's sentence, and in no record or listing, chooses a place as an address does. */
export function isHearsay({ argument: { use, value }, detail, passage, wasSpoken }: TracedValue): boolean {
  const isId = use === undefined && /\d|^[A-Z]{3,8}$/.test(value);
  if (isId && wasSpoken) return true;
  return isId && detail === "prose" && passage !== undefined && speechAround(passage, matchForm(value)) !== undefined;
}

/** The name under which a standing approval covers a target. */
export function placeOf({ kind, use, value }: Argument): string {
  return kind ? partyOf({ kind, value }) : use === "path" ? resolvePath(value) : value.toLowerCase();
}
