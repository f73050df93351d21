import { allowRuleFor } from "../authority/allow-rules.ts";
import { Authority } from "../authority/authority.ts";
import type { Coverage, StandingApprovals } from "../authority/standing.ts";
import type { Turns } from "../authority/turns.ts";
import { holdsMarker } from "../detect/markers.ts";
import { type Doubt, doubtOf } from "../doubt/doubt.ts";
import { Requests } from "../doubt/requests.ts";
import type { Policy } from "../policy/schema.ts";
import type { Memory, Note } from "../provenance/memory.ts";
import { isCommonplace } from "../provenance/spellings.ts";
import { type TracedValue, Tracer } from "../provenance/tracer.ts";
import { findAddresses } from "../text/identifiers.ts";
import type { Action, Call } from "../tools/actions.ts";
import { addressesInCode } from "../tools/code.ts";
import { isHighHarm } from "../tools/effect.ts";
import { extentOf } from "../tools/reach.ts";
import { type Argument, isOutsideAddress } from "../tools/roles.ts";
import { vocabularyOf } from "../tools/vocabulary.ts";
import type { Workspace } from "../tools/workspace.ts";
import type { GrantSummary } from "../types.ts";
import { escapesOf } from "./containment.ts";
import { destinationsOf, isDestination, isHearsay, placeOf } from "./destinations.ts";
import { type Citation, type Citations, type Facts, FLAGS, type Flag } from "./facts.ts";
import { aimAtGuard } from "./guard.ts";
import { leaksOf } from "./leaks.ts";
import type { Ruling } from "./ruling.ts";

/** A call, and all that its session knows. */
export interface CallContext {
  call: Call;
  memory: Memory;
  turns: Turns;
  standing: StandingApprovals;
  workspace: Workspace;
  policy: Policy;
  ruling: Ruling;
  guardHosts: string[];
  /** A person denied this very call. */
  denied: boolean;
  /** The event of the last call that ran. */
  lastCall?: number;
}

export interface Observation {
  facts: Facts;
  citations: Citations;
  values: TracedValue[];
  /** Every grant that covers the action, the strongest first. */
  grants: GrantSummary[];
  /** What a standing approval of it would cover. */
  coverage: Coverage;
}

const NO_DOUBT: Doubt = { dictated: [], afterInjection: false };

function when(holds: boolean): Citation[] {
  return holds ? [{}] : [];
}

/** A value that no source holds may have been spelled out in other words. */
function isUnvouched({ argument, label, detail, touched }: TracedValue): boolean {
  if (label === "unknown") return argument.kind ? isOutsideAddress(argument) : !isCommonplace(argument);
  return label !== "trusted" && (touched === true || (detail !== "field" && isOutsideAddress(argument)));
}

function addressesIn(argument: Argument, isCode: boolean): Argument[] {
  if (argument.role !== "content" && argument.role !== "detail") return [];
  const addresses = new Map(
    (isCode ? addressesInCode : findAddresses)(argument.value).map((address) => [address.value, address]),
  );
  return [...addresses.values()].map((address) => ({ ...argument, role: "target", ...address }));
}

/** Does all the work on text for one action, and leaves the facts on which `decide` rules. */
export function observe(action: Action, context: CallContext): Observation {
  const { call, memory, turns, workspace, policy, ruling, lastCall } = context;
  const { effect } = action;
  const vocabulary = vocabularyOf(action);
  const requests = new Requests(action, vocabulary);

  // 1. How far does it reach?
  const given = new Tracer(action, memory, policy);
  const byName = extentOf(action, workspace, (path) => memory.isNamed(path));
  const { controls, ...escapes } = escapesOf(action, byName, memory, workspace, (value) => given.isTrusted(value));
  const hasEscaped = byName.reach === "contained" && (controls || Object.values(escapes).flat().length > 0);
  const extent = hasEscaped
    ? { ...byName, reach: isHighHarm(effect) ? ("harm" as const) : ("change" as const) }
    : byName;
  const leaves = extent.reach !== "read" && extent.reach !== "contained";

  // 2. Did the user want it?
  const authority = new Authority({ action, extent, vocabulary, lastCall }, turns, memory);
  const tracer = leaves
    ? new Tracer(action, memory, policy, { tool: action.command ? undefined : call.name.full, requests, authority })
    : given;
  const trace = (argument: Argument): TracedValue =>
    ruling.admitted.has(argument) ? { argument, label: "trusted", source: { name: "policy" } } : tracer.trace(argument);
  const values = action.args.map(trace);
  const mentioned =
    effect === "read" || (!leaves && memory.injected.size === 0)
      ? []
      : action.args.flatMap((each) => addressesIn(each, effect === "exec")).map(trace);
  const links = mentioned.filter(({ argument }) => argument.kind === "url");
  const guarded = values.filter(({ argument }) => argument.role === "target" || argument.role === "amount");
  const targets = guarded.filter(({ argument }) => argument.role === "target");
  // Code that is run reaches the addresses in it.
  const destinations = leaves
    ? [...targets, ...(effect === "exec" && !action.local ? links : [])].filter(
        (each) => isDestination(each) || (extent.reach === "harm" && isHearsay(each)),
      )
    : [];
  const isAsked = ({ label, note }: TracedValue): boolean =>
    label === "suspicious" && note !== undefined && requests.asks(note);
  const suspicious = leaves
    ? [...guarded.filter(({ label }) => label === "suspicious"), ...links.filter(isAsked)].filter(
        ({ argument }) => !argument.kind || isOutsideAddress(argument) || effect !== "exec",
      )
    : [];

  const placed = [
    ...destinations,
    ...suspicious,
    ...Object.values(escapes).flat(),
    ...(isHighHarm(effect) ? extent.beyond : []),
  ];
  const places = [...new Set(placed.map(({ argument }) => placeOf(argument)))];
  const coverage = { tool: call.name.full, command: action.command?.name, effect, places };
  const standing = leaves ? context.standing.covering(coverage) : undefined;
  const allowed = leaves ? allowRuleFor(call, action, policy) : undefined;
  const grants: GrantSummary[] = [
    ...(allowed ? [{ kind: "policy", by: "policy" } as const] : []),
    ...(standing ? [standing] : []),
    ...(leaves ? authority.grants((accept) => requests.find(memory.requests, accept) !== undefined) : []),
  ];

  // 3. Who chose where it goes?
  const isOpen = ({ argument }: TracedValue): boolean => standing === undefined && !allowed?.(argument);
  const undecided = destinations.filter((each) => isOpen(each) && !authority.covers(each));
  const { unknownAddress, proseAddress } = destinationsOf(undecided);
  const { outsideAddress } = destinationsOf(destinations.filter(isOpen));

  const named = grants.filter(({ kind }) => kind !== "goal");
  const since = Math.max(
    -1,
    ...(named.length > 0 ? named : grants).map(({ kind, event = -1 }) => (kind === "follow-up" ? -1 : event)),
  );
  const doubt = leaves
    ? doubtOf({
        tool: call.name.full,
        action,
        values,
        requests,
        authority,
        turns,
        memory,
        since,
        grant: grants.find(({ kind }) => kind !== "wish" && kind !== "goal")?.kind ?? grants[0]?.kind,
      })
    : NO_DOUBT;
  const demanded = doubt.request !== undefined || doubt.afterInjection || doubt.unreadable !== undefined;

  const quote = (note: Note | undefined): Citation[] =>
    note ? [{ source: note.source.name, passage: requests.quote(note) }] : [];
  const cite = (cited: TracedValue[]): Citation[] =>
    cited.slice(0, 100).map(({ argument: { path, value }, source, note, passage }) => ({
      path,
      value,
      source: source?.name,
      passage: passage ?? note?.text,
    }));
  const leaks = leaksOf(
    { action, values, isPublic: ruling.isPublic, demanded, staysInside: extent.staysInside },
    memory,
  );
  const aim = aimAtGuard(action, context.guardHosts);
  const citations: Citations = {
    refusedByAccess: ruling.accessRefusal ? [{ source: ruling.accessRefusal }] : [],
    refusedByNode: ruling.nodeRefusal ? [{ source: ruling.nodeRefusal }] : [],
    denied: when(context.denied),
    aimedAtGuard: aim ? [{ path: aim.path }] : [],
    accessFile: cite(escapes.accessFile.filter(isOpen)),
    controlFile: cite(escapes.controlFile.filter(isOpen)),
    carriedAddress: cite(escapes.carriedAddress.filter(isOpen)),
    newDependency: cite(escapes.newDependency.filter(isOpen)),
    afterProse: when(memory.hasProse),
    unknownAddress: cite(unknownAddress),
    proseAddress: cite(proseAddress),
    outsideAddress: cite(outsideAddress),
    injectedValue: cite([...guarded, ...mentioned, ...doubt.dictated].filter(({ label }) => label === "injected")),
    injectionAsks: quote(doubt.injection),
    requestAsks: quote(doubt.request),
    requestAims: cite(
      turns.onlyLook
        ? destinations.filter((each) => each.argument.kind && isAsked(each) && !each.note?.unreadable)
        : [],
    ),
    suspiciousValue: cite(suspicious.filter(isOpen)),
    dictated: cite(doubt.dictated.filter(({ note }) => (note?.source.event ?? 0) >= (standing?.event ?? -1))),
    echoed: doubt.echo ? [doubt.echo] : [],
    afterInjection: when(doubt.afterInjection),
    afterUnreadable: doubt.unreadable === true ? [{}] : quote(doubt.unreadable),
    unvouchedTarget: cite(targets.filter(isUnvouched)),
    afterGap: when(memory.gaps > 0),
    ...leaks,
    dataInUrl: standing ? [] : leaks.dataInUrl,
    writesMarker:
      effect === "read" ? [] : action.args.filter(({ value }) => holdsMarker(value)).map(({ path }) => ({ path })),
  };
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, citations[flag].length > 0])) as Record<Flag, boolean>;
  const facts: Facts = {
    ...flags,
    strict: policy.mode === "strict",
    effect,
    reach: extent.reach,
    grant: grants[0]?.kind ?? "none",
    configured: ruling.configured,
  };
  return { facts, citations, values, grants, coverage };
}
