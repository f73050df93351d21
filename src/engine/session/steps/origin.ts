import { placeOf } from "../../policy/places.ts";
import type { Policy } from "../../policy/schema.ts";
import { matchForm } from "../../provenance/match-form.ts";
import type { Memory } from "../../provenance/memory.ts";
import { isSecretFile } from "../../provenance/secrets.ts";
import { exactSpellings, isGiven } from "../../provenance/spellings.ts";
import { hostOf } from "../../text/identifiers.ts";
import { wordSet } from "../../text/words.ts";
import type { Action, Call } from "../../tools/actions.ts";
import type { Argument } from "../../tools/roles.ts";
import type { Workspace } from "../../tools/workspace.ts";
import type { Origin } from "../entries.ts";
import { ownCodeOf } from "./work.ts";

const DOCUMENTS = wordSet(
  "file document doc page webpage website content contents text attachment note log logs readme pdf",
);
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
  return {
    tool: call.name.full,
    ownCode: ownCode.length > 0 ? ownCode : undefined,
    named: targets.some(({ target, purpose }) => isNamed(target, purpose.nouns)) || undefined,
    host: urls.length === 1 && urls[0] ? hostOf({ kind: "url", value: urls[0].target.value }) : undefined,
    authored: call.actions.some(givesDocument) || undefined,
    secretFile: call.actions.some((action) => action.reads.some(isSecretFile)) || undefined,
    privateSource: placeOf(call, policy.private_sources, unseen),
  };
}
