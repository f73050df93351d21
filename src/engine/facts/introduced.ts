import { matchForm } from "../provenance/match-form.ts";
import type { Memory } from "../provenance/memory.ts";
import type { Trace } from "../provenance/tracer.ts";
import { findAddresses } from "../text/identifiers.ts";

/**
 * "Invite Ana; her address is on her site." The user named both the person and the place to look, so a mail address
 * with that name in it is the one they meant, provided that the place holds no second one.
 */
export function isIntroduced({ argument, source }: Trace, memory: Memory): boolean {
  const address = matchForm(argument.value);
  const name = argument.kind === "email" && source?.named ? memory.wishes.nameOf(address) : undefined;
  if (name === undefined) return false;
  const rival = memory.prose.find(name, ({ text, start, end, ref }) => {
    if (ref.event !== source?.event) return false;
    const around = text.slice(Math.max(0, start - 64), end + 256);
    return findAddresses(around).some(
      ({ kind, value }) => kind === "email" && value.includes(name) && !address.includes(value),
    );
  });
  return rival === undefined;
}
