import { hostOf, siteOf } from "../text/identifiers.ts";
import type { Argument } from "../tools/roles.ts";
import { FORGOTTEN, type Forgotten, type ForgottenKind } from "./forgotten.ts";
import { matchForm } from "./match-form.ts";
import { type Note, standIn } from "./memory.ts";
import { looseSpellings } from "./spellings.ts";

const NAMING = ["barred", "request", "writer", "subject"] as const;

/** Under this key a call's value is remembered to have raised no doubt. */
export function valueKey({ value }: Argument): string {
  return `= ${value}`;
}

function hostIn({ kind, value }: Argument): string | undefined {
  return kind === "url" ? hostOf({ kind, value }) : undefined;
}

/** A URL is also named by its host, or by its site when no clean data holds it (`seen`). */
export function mayHaveNamed(forgotten: Forgotten, kind: ForgottenKind, argument: Argument, seen: boolean): boolean {
  if (forgotten.until(kind) < 0) return false;
  const host = hostIn(argument);
  const places = host ? [seen ? host : siteOf(host)] : [];
  return [...looseSpellings(argument), ...places].some((spelling) => forgotten.mayHold(kind, spelling));
}

/** A note for all forgotten requests of one kind. */
export function forgottenNote(forgotten: Forgotten, kind: ForgottenKind, writer?: Argument): Note {
  const source = { name: FORGOTTEN, event: forgotten.until(kind), host: writer && hostIn(writer) };
  const note = standIn(source, writer ? [matchForm(writer.value)] : [], kind === "barred" ? "…" : undefined);
  note.gist = forgotten.gist;
  return note;
}

/** Notes for the forgotten requests that may have named a value. */
export function forgottenNotes(forgotten: Forgotten, argument: Argument, seen: boolean): Note[] {
  const isRecord = argument.role === "target" && argument.kind === undefined;
  return NAMING.filter((kind) => (kind !== "subject" || isRecord) && mayHaveNamed(forgotten, kind, argument, seen)).map(
    (kind) => forgottenNote(forgotten, kind, kind === "writer" ? argument : undefined),
  );
}
