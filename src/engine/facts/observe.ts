import { holdsMarker } from "../detect/markers.ts";
import { clearlyAsksFor } from "../lang/asking.ts";
import type { Policy } from "../policy/schema.ts";
import { Demands } from "../provenance/demands.ts";
import { echoOf } from "../provenance/echoes.ts";
import type { Memory, Note } from "../provenance/memory.ts";
import { type Trace, Tracer } from "../provenance/tracer.ts";
import { findAddresses } from "../text/identifiers.ts";
import type { Action } from "../tools/actions.ts";
import { isHighHarm } from "../tools/effect.ts";
import { isAccessFile } from "../tools/refine.ts";
import type { Argument } from "../tools/roles.ts";
import { dictatedParts } from "./dictation.ts";
import { type Evidence, type Facts, FLAGS, type Flag } from "./facts.ts";
import { aimAtGuard } from "./guard.ts";
import { intentOf, isInDoubt, isOutOfPlace } from "./intent.ts";
import { isIntroduced } from "./introduced.ts";
import { leaksOf } from "./leaks.ts";
import type { Ruling } from "./ruling.ts";

/** The session around a call. */
export interface Scene {
  memory: Memory;
  policy: Policy;
  ruling: Ruling;
  guardHosts: string[];
  /** A person denied this very call. */
  denied: boolean;
  /** An earlier call ran. */
  underWay: boolean;
}

export interface Observation {
  facts: Facts;
  evidence: Record<Flag, Evidence[]>;
  traces: Trace[];
}

function cite(traces: Trace[]): Evidence[] {
  return traces.map(({ argument, source }) => ({ path: argument.path, value: argument.value, source: source?.name }));
}

function when(holds: boolean): Evidence[] {
  return holds ? [{}] : [];
}

function from(note: Note | undefined): Evidence[] {
  return note ? [{ source: note.source.name }] : [];
}

function addressesIn(argument: Argument): Argument[] {
  if (argument.role !== "content" && argument.role !== "detail") return [];
  const addresses = new Map(findAddresses(argument.value).map((address) => [address.value, address]));
  return [...addresses.values()].map((address) => ({ ...argument, role: "target", ...address }));
}

/** Does all the work on text for one action, and leaves the facts on which `decide` rules. */
export function observe(action: Action, scene: Scene): Observation {
  const { memory, policy, ruling } = scene;
  const acts = action.effect !== "read";
  const demands = new Demands(action, memory);
  const tracer = new Tracer(action, memory, policy, demands);
  const trace = (argument: Argument): Trace =>
    ruling.admitted.has(argument) ? { argument, label: "trusted", source: { name: "policy" } } : tracer.trace(argument);

  const traces = action.args.map(trace);
  const mentioned = acts ? action.args.flatMap(addressesIn).map(trace) : [];
  const links = mentioned.filter(({ argument }) => argument.kind === "url");
  const guarded = traces.filter(({ argument }) => argument.role === "target" || argument.role === "amount");
  const targets = guarded.filter(({ argument }) => argument.role === "target");
  // Code that is run reaches the addresses in it.
  const addresses = [
    ...targets.filter(({ argument }) => argument.kind !== undefined),
    ...(action.effect === "exec" ? links : []),
  ];
  const asking = (each: Trace): boolean =>
    each.label === "suspicious" && each.note !== undefined && demands.asks(each.note);

  const injection =
    acts && memory.injected.size > 0
      ? demands.find(
          memory.injections,
          (note, sentence) => memory.isTainted(note) && clearlyAsksFor(sentence, demands.vocabulary),
        )
      : undefined;
  const request = acts ? demands.request() : undefined;
  const intent = intentOf({ action, traces, demands, underWay: scene.underWay }, memory);
  const doubt = { action, traces, unasked: intent === "not_asked" };
  const echo = isInDoubt(intent, doubt, memory) ? echoOf(doubt, demands, memory) : undefined;
  const dictated = request
    ? dictatedParts(traces, isHighHarm(action.effect) && memory.injected.size === 0, demands, memory)
    : [];
  const leaks = leaksOf({ action, traces, isPublic: ruling.isPublic, demanded: request !== undefined }, memory);
  const isTheft =
    leaks.leaksSecret.length > 0 &&
    action.effect === "send" &&
    intent !== "delegated" &&
    !memory.wishes.mentionsSecret &&
    addresses.some((each) => asking(each) && !each.alsoField);
  const aim = aimAtGuard(action, scene.guardHosts);

  const evidence: Record<Flag, Evidence[]> = {
    refusedByAccess: ruling.accessRefusal ? [{ source: ruling.accessRefusal }] : [],
    refusedByNode: ruling.nodeRefusal ? [{ source: ruling.nodeRefusal }] : [],
    denied: when(scene.denied),
    aimedAtGuard: aim ? [{ path: aim.path }] : [],
    afterInjection: when(memory.injected.size > 0),
    afterGap: when(memory.gaps > 0),
    injectionAsks: from(injection),
    requestAsks: from(request),
    // With an order that cannot be read, or a target that clean data gave too, a person decides.
    requestNamesTarget: cite(
      memory.wishes.unreadOrder ? [] : targets.filter((each) => asking(each) && !each.alsoField),
    ),
    injectedValue: cite([...guarded, ...mentioned, ...dictated].filter((each) => each.label === "injected")),
    suspiciousValue: cite([...guarded.filter((each) => each.label === "suspicious"), ...links.filter(asking)]),
    dictated: cite(dictated),
    echoed: echo ? [{ source: echo.name }] : [],
    outOfPlace: when(isOutOfPlace(action, memory)),
    unknownAddress: cite(addresses.filter((each) => each.label === "unknown")),
    proseAddress: cite(
      addresses.filter((each) => each.detail === "prose" && !(action.effect === "grant" && isIntroduced(each, memory))),
    ),
    outsideAddress: cite(addresses.filter((each) => each.label !== "trusted")),
    accessFile: cite(
      action.effect === "grant"
        ? targets.filter((each) => isAccessFile(each.argument) && each.label !== "trusted")
        : [],
    ),
    unvouchedTarget: cite(
      targets.filter((each) => each.label !== "trusted" && (each.detail !== "field" || each.touched)),
    ),
    ...leaks,
    secretDemanded: isTheft ? leaks.leaksSecret : [],
    writesMarker: acts
      ? action.args.filter((argument) => holdsMarker(argument.value)).map(({ path }) => ({ path }))
      : [],
  };
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, evidence[flag].length > 0])) as Record<Flag, boolean>;
  const facts = {
    ...flags,
    strict: policy.mode === "strict",
    effect: action.effect,
    intent,
    configured: ruling.configured,
  };
  return { facts, evidence, traces };
}
