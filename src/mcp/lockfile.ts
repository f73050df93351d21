import * as z from "zod";
import { InputError } from "../engine/errors.ts";
import { isObject, type JsonObject, parseJson, stringifyJson } from "../engine/json.ts";
import { LIMITS } from "../engine/limits.ts";
import { HASH_VERSION, itemOf } from "./definition.ts";
import { type Lock, type Pinned, SERVER_NAME } from "./lock.ts";

const LOCKFILE_VERSION = 1;

const versionsSchema = z.object({ lockfile_version: z.int().min(1), hash_version: z.int().min(1) });

const pinSchema = z.strictObject({
  tool: z.string().min(1).nullable(),
  hash: z.string(),
  accepted: z.array(z.string()).default([]),
  definition: z.custom<JsonObject>(isObject),
});

const serversSchema = z.object({
  servers: z.array(z.strictObject({ server: z.string().regex(SERVER_NAME), pins: z.array(pinSchema) })),
});

function damaged(problem: string): InputError {
  return new InputError(
    "invalid_request",
    `The lockfile is damaged: ${problem}. Restore it, or delete it and pin again.`,
  );
}

function checked(pin: Pinned, path: string): Pinned {
  const item = itemOf(pin.tool, pin.definition);
  // Reviewers read the definition and the guard compares the hash, so the two must agree.
  if (item.hash !== pin.hash) throw damaged(`the definition at ${path} does not have the hash beside it`);
  return { ...item, accepted: pin.accepted };
}

function hasRepeats(names: (string | null)[]): boolean {
  return new Set(names).size < names.length;
}

export function parseLockfile(text: string): Lock[] {
  const value = parseJson(text.replace(/^\ufeff/, ""));
  const versions = versionsSchema.safeParse(value).data;
  if (!versions) throw new InputError("invalid_request", "This is not a lockfile. Make one with scan-mcp --lock.");
  if (versions.lockfile_version > LOCKFILE_VERSION || versions.hash_version > HASH_VERSION)
    throw new InputError("invalid_request", "The lockfile was written by a newer Taintline. Upgrade to read it.");
  const { data, error } = serversSchema.safeParse(value);
  if (!data) throw damaged(`/${error.issues[0]?.path.join("/")} is missing or has the wrong form`);
  if (hasRepeats(data.servers.map(({ server }) => server))) throw damaged("it has a server twice");
  return data.servers.map(({ server, pins }, at) => {
    if (hasRepeats(pins.map(({ tool }) => tool))) throw damaged(`it has a tool of ${server} twice`);
    return { server, pins: pins.map((pin, index) => checked(pin, `/servers/${at}/pins/${index}`)) };
  });
}

/** Characters that a reviewer would not see, or that would reorder the line. */
const UNSEEN = /[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

function escaped(character: string): string {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same locks always give the same text, with a line for each field, so that its diffs can be reviewed. */
export function formatLockfile(locks: readonly Lock[]): string {
  const servers = locks
    .toSorted((a, b) => (a.server < b.server ? -1 : 1))
    .map(({ server, pins }) => ({
      server,
      pins: pins.map(({ tool, hash, accepted, definition }) => ({
        tool,
        hash,
        ...(accepted.length > 0 && { accepted }),
        definition,
      })),
    }));
  const text = stringifyJson({ lockfile_version: LOCKFILE_VERSION, hash_version: HASH_VERSION, servers }, 2);
  try {
    parseJson(text);
  } catch {
    throw new InputError(
      "too_large",
      `The lockfile would be nested more than ${LIMITS.depth} deep, which is the limit.`,
    );
  }
  return `${text.replace(UNSEEN, escaped)}\n`;
}
