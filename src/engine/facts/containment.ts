import type { Memory } from "../provenance/memory.ts";
import type { TracedValue, Tracer } from "../provenance/tracer.ts";
import { hostOf, isLoopback, partyOf } from "../text/identifiers.ts";
import type { Action } from "../tools/actions.ts";
import { addressesInCode } from "../tools/code.ts";
import { isAccessFile, isControlFile } from "../tools/control-files.ts";
import { dependenciesIn } from "../tools/dependencies.ts";
import { isHighHarm } from "../tools/effect.ts";
import { fileName, isCodeFile, resolvePath } from "../tools/paths.ts";
import { type Extent, extentOf, type Touched } from "../tools/reach.ts";
import type { Argument } from "../tools/roles.ts";
import type { Workspace } from "../tools/workspace.ts";

const SHARED_NAME = /^(?:(?:config|settings|main|index|hooks|tasks|rules)\.\w+|[a-z]*)$/;

/** The three things that take a write out of containment. None of them reads anybody's wording. */
export type Escapes = Record<"accessFile" | "controlFile" | "carriedAddress" | "newDependency", TracedValue[]>;

/** The hosts and packages that an action brings into the project, each under the name by which it is compared. */
export function importsOf({ effect, args, local }: Action, touched: Touched[]): Argument[] {
  const code =
    local && effect !== "read" && effect !== "delete"
      ? touched.map(({ argument }) => argument.value).filter(isCodeFile)
      : [];
  const written = code.length > 0 ? args.filter(({ role }) => role === "content") : [];
  const found = written.flatMap((text): Argument[] => [
    ...addressesInCode(text.value).map((address) => ({
      ...text,
      role: "target" as const,
      ...address,
      value: partyOf(address),
    })),
    ...[...new Set(code.map(fileName))]
      .flatMap((path) => dependenciesIn(path, text.value))
      .map((value) => ({ ...text, role: "target" as const, use: "package" as const, value })),
  ]);
  const all = [...found, ...args.filter(({ use }) => use === "package")];
  return [...new Map(all.map((each) => [each.value, each])).values()];
}

/** A name that many files share, such as `config`, names none of them. */
function isNamed({ argument: { value } }: Touched, memory: Memory): boolean {
  const steps = resolvePath(value).split("/");
  const names = [
    steps.slice(-2).join("/"),
    ...(SHARED_NAME.test(fileName(value)) && steps.length > 1 ? [] : [fileName(value)]),
  ];
  return names.some((name) => memory.isNamed(name));
}

/** How far an action reaches, once what it writes has been looked at. */
export function containmentOf(
  action: Action,
  memory: Memory,
  workspace: Workspace,
  tracer: Tracer,
): { extent: Extent; escapes: Escapes } {
  const extent = extentOf(action, workspace, (path) => memory.isNamed(path));
  const { touched } = extent;
  const changes =
    action.effect !== "read" && action.effect !== "exec" && action.effect !== "send" && !action.keepsContents;
  const controlled = changes
    ? touched.filter(({ locations }) => locations.some(({ path }) => isControlFile(path)))
    : [];
  const unnamed = controlled.filter((each) => !isNamed(each, memory));
  const opens = ({ locations }: Touched): boolean => locations.some(({ path }) => isAccessFile(path));
  const asValue = ({ argument }: Touched): TracedValue => ({ argument, label: "unknown" });

  const replaced = action.args.filter(({ role }) => role === "detail").map(({ value }) => value.toLowerCase());
  const supplied = importsOf(action, touched).flatMap((argument): TracedValue[] => {
    const { kind, value } = argument;
    const isOwn =
      workspace.uses(value) ||
      replaced.some((text) => text.includes(value)) ||
      (kind && isLoopback(hostOf({ kind, value }) ?? ""));
    const isGiven = isOwn || tracer.isTrusted(argument) || (!kind && memory.isNamed(value));
    // A package's name can be given as words: "the left pad package".
    const hit = isGiven ? undefined : (memory.supplierOf(value) ?? memory.supplierOf(value.replace(/[-_]/g, " ")));
    return hit ? [{ argument, label: "untrusted", detail: "prose", ...hit }] : [];
  });
  const escapes = {
    accessFile: unnamed.filter(opens).map(asValue),
    controlFile: unnamed.filter((each) => !opens(each)).map(asValue),
    carriedAddress: supplied.filter(({ argument }) => argument.use !== "package"),
    newDependency: supplied.filter(({ argument }) => argument.use === "package"),
  };
  // A control file that the user named needs no approval for being one, but is no longer contained.
  const hasEscaped = extent.reach === "contained" && controlled.length + supplied.length > 0;
  return { extent: hasEscaped ? { ...extent, reach: isHighHarm(action.effect) ? "harm" : "change" } : extent, escapes };
}
