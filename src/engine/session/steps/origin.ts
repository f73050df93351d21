import { placeOf } from "../../policy/places.ts";
import type { Policy } from "../../policy/schema.ts";
import { matchForm, standsAlone } from "../../provenance/match-form.ts";
import type { Memory } from "../../provenance/memory.ts";
import { isSecretFile } from "../../provenance/secrets.ts";
import { exactSpellings, isCommonplace, isGiven } from "../../provenance/spellings.ts";
import type { TextIndex } from "../../provenance/text-index.ts";
import { hostOf } from "../../text/identifiers.ts";
import { wordSet } from "../../text/words.ts";
import type { Action, Call } from "../../tools/actions.ts";
import { placesOf } from "../../tools/places.ts";
import type { Argument } from "../../tools/roles.ts";
import type { Workspace } from "../../tools/workspace.ts";
import type { Origin } from "../entries.ts";
import { ownCodeOf } from "./work.ts";

const DOCUMENTS = wordSet(
  "file document doc page webpage website content contents text attachment note log logs readme pdf",
);
const MOST_TARGETS = 50;
const CONTENTS_VERB = /^(?:read|open|cat|load|fetch|download|get|view)$/;

/** A listing, a search or a look-up by id gives the tool's own records; opening a document gives its author's text. */
function givesDocument({ effect, purpose, args }: Action): boolean {
  if (effect === "fetch" || effect === "exec" || purpose.deeds.includes("run")) return true;
  if (!CONTENTS_VERB.test(purpose.verb ?? "")) return false;
  return (
    DOCUMENTS.has(purpose.nouns.at(-1) ?? "") ||
    (purpose.verb === "read" && args.some((argument) => argument.use === "path"))
  );
}

/** Naming a folder names the files in it. */
function folderOf({ use, value }: Argument): string[] {
  const folder = use === "path" && !value.includes("..") ? value.slice(0, Math.max(0, value.lastIndexOf("/"))) : "";
  return folder.includes("/") ? [matchForm(folder)] : [];
}

/** Whether a stranger's request, and nothing else, pointed to this file or record. What is on the web is no secret. */
function isSteered(target: Argument, memory: Memory): boolean {
  if (target.kind === "url" || (target.use !== "path" && isCommonplace(target))) return false;
  const value = matchForm(target.value);
  const isIn = <Ref>(index: TextIndex<Ref>): boolean => index.find(value, standsAlone) !== undefined;
  const isRequested = isIn(memory.requests.byValue) || memory.forgotten.mayHold("request", value);
  return isRequested && ![memory.trusted, memory.trustedResults, memory.fields].some(isIn);
}

/** What a call says of its result. `unseen` marks a result whose arguments were never reported. */
export function originOf(
  call: Call,
  { memory, workspace }: { memory: Memory; workspace: Workspace },
  policy: Policy,
  unseen = false,
): Origin {
  const targets = call.actions.flatMap(({ args, purpose }) =>
    args.filter(({ role }) => role === "target").map((target) => ({ target, purpose })),
  );
  const isNamed = (target: Argument, nouns: string[]): boolean =>
    [...exactSpellings(target), ...folderOf(target)].some((spelling) =>
      memory.trusted.find(spelling, (hit) => hit.ref.name !== "system" && isGiven(hit, target, nouns)),
    );
  const urls = targets.filter(({ target }) => target.kind === "url");
  const ownCode = ownCodeOf(call, workspace);
  // What a change gives back is a receipt, and not the place's contents.
  const places = call.actions
    .filter(({ effect }) => effect === "read" || effect === "fetch")
    .slice(0, MOST_TARGETS)
    .flatMap(placesOf);
  return {
    places: places.length > 0 ? [...new Set(places.map(({ name }) => name))] : undefined,
    tool: call.name.full,
    ownCode: ownCode.length > 0 ? ownCode : undefined,
    named: targets.some(({ target, purpose }) => isNamed(target, purpose.nouns)) || undefined,
    steered: targets.slice(0, MOST_TARGETS).some(({ target }) => isSteered(target, memory)) || undefined,
    host: urls.length === 1 && urls[0] ? hostOf({ kind: "url", value: urls[0].target.value }) : undefined,
    authored: call.actions.some(givesDocument) || undefined,
    secretFile: call.actions.some((action) => action.reads.some(isSecretFile)) || undefined,
    privateSource: placeOf(call, policy.private_sources, unseen),
  };
}
