import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { adviceFor } from "../advice.ts";
import { decide, strictest } from "../decide.ts";
import type { CallKey, Change } from "../entries.ts";
import { explain } from "../explain.ts";
import { canonicalJson } from "../json.ts";
import { observe } from "../observe/observe.ts";
import { searchForm } from "../provenance/match-form.ts";
import type { Trace } from "../provenance/tracer.ts";
import type { State } from "../state/state.ts";
import { describeCall } from "../tools/actions.ts";
import { worseEffect } from "../tools/effect.ts";
import type { Approval, CallEvent, CallReply, Provenance } from "../types.ts";
import { originOf } from "./origin.ts";
import { type Settlement, settle, trustableOf } from "./settle.ts";
import type { Context, Step } from "./step.ts";

function keyOf({ tool, args, call_id: callId }: CallEvent): CallKey {
  return { shape: bytesToHex(sha256(canonicalJson([tool, args]))), callId };
}

function provenanceOf({ argument, label, source, detail }: Trace): Provenance {
  const { path, role } = argument;
  return {
    path,
    role,
    label,
    source: source?.name ?? null,
    ...(source?.event !== undefined && { event: source.event }),
    ...(detail && { detail }),
  };
}

function summaryOf({ id, status, expires_at }: Approval): CallReply["approval"] {
  return { id, status, expires_at: new Date(expires_at).toISOString() };
}

export function callStep(state: State, event: CallEvent, context: Context): Step<CallReply> {
  const { policy, now, guardHost } = context;
  const { memory, ledger, approvals, sessionType } = state;
  const key = keyOf(event);
  const own = approvals.own(key, now);
  const denial = own?.status === "denied" ? own : approvals.denialLike(key);
  const asSent = describeCall(event.tool, event.args, policy, state.definitions);
  const restored = memory.cutNames.restore(event.args, asSent.args);
  const call = restored ? describeCall(event.tool, restored, policy, state.definitions) : asSent;
  const guardHosts = guardHost ? [guardHost, ...policy.guard_hosts] : policy.guard_hosts;
  const observed = observe(call, {
    memory,
    policy,
    sessionType,
    guardHosts,
    denied: denial !== undefined,
    underWay: ledger.underWay,
  });

  const decisions = observed.observations.map((observation) => decide(observation.facts));
  const decided = strictest(decisions.map((decision) => decision.verdict));
  const traces = observed.observations.flatMap((observation) => observation.traces);
  const effect = call.actions.map((action) => action.effect).reduce(worseEffect, "read");
  const running = ledger.isRunning(key, now);
  const monitoring = policy.mode === "monitor";
  const settled: Settlement = monitoring
    ? { verdict: "allow", changes: [] }
    : settle(
        state,
        { event, key, decided, running, approval: denial ?? own, trustable: trustableOf(effect, traces) },
        context,
      );

  const { verdict, approval, reason } = settled;
  const reasons = [
    ...(reason ? [reason] : []),
    ...explain(
      observed,
      decisions.map((decision) => decision.rules),
    ),
  ];
  const changes: Change[] = [...settled.changes];
  if (verdict === "allow" && !running) {
    const written = call.args.map((argument) => searchForm(argument.value)).join("\n");
    changes.push({ kind: "ran", call: key, tool: event.tool, origin: originOf(call, memory, policy), written });
  }
  const reply: CallReply = {
    event: state.events,
    action: verdict,
    ...(monitoring && { would: decided }),
    effect,
    reasons,
    provenance: traces.map(provenanceOf),
    message: adviceFor(verdict, reasons, denial?.reason),
    ...(verdict === "allow" && restored && { args: restored }),
    ...(verdict === "allow" && running && { repeat: true }),
    ...(approval && { approval: summaryOf(approval) }),
  };
  return { reply, changes };
}
