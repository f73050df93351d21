import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Coverage } from "../../authority/standing.ts";
import { decide, strictest } from "../../decide.ts";
import { explain } from "../../facts/explain.ts";
import { observe } from "../../facts/observe.ts";
import { ruleOn } from "../../facts/ruling.ts";
import { canonicalJson, type JsonObject } from "../../json.ts";
import { type Charge, chargesOf } from "../../policy/spending.ts";
import type { Trace } from "../../provenance/tracer.ts";
import { type Action, type Call, describeCall } from "../../tools/actions.ts";
import { isHighHarm, worseEffect } from "../../tools/effect.ts";
import type { Approval, CallEvent, CallReply, GrantSummary, Provenance, Reason, Verdict } from "../../types.ts";
import { adviceFor } from "../advice.ts";
import type { CallKey, Change } from "../entries.ts";
import { originOf } from "./origin.ts";
import { type Settlement, settle, trustableOf } from "./settle.ts";
import { knowledgeIn, pinOf, type Setting, type Step } from "./step.ts";
import { writtenChange } from "./turns.ts";

/** The session's id is a part of the hash, so an approval works in no other session of the tree. */
function keyOf({ tool, args, call_id: callId }: CallEvent, { agent }: Setting): CallKey {
  return { shape: bytesToHex(sha256(canonicalJson([agent.id, tool, args]))), callId };
}

function provenanceOf({ argument: { path, role }, label, source, detail }: Trace): Provenance {
  const event = source?.event;
  return {
    path,
    role,
    label,
    source: source?.name ?? null,
    ...(event !== undefined && { event }),
    ...(detail && { detail }),
  };
}

function summaryOf({ id, status, expires_at, offer }: Approval): CallReply["approval"] {
  return { id, status, expires_at: new Date(expires_at).toISOString(), ...(offer && { offer }) };
}

/** The call as it will run: with any name that was cut made whole. */
function describe({ tool, args }: CallEvent, setting: Setting): { call: Call; restored?: JsonObject } {
  const know = knowledgeIn(setting);
  const call = describeCall(tool, args, setting.policy, know);
  const restored = setting.state.memory.cutNames.restore(args, call.args);
  return restored ? { call: describeCall(tool, restored, setting.policy, know), restored } : { call };
}

const LIFTED = /^(?:suspicious-value|requested-action|echoed-action|unasked-change|not-asked|unknown-address)$/;

/** The table's word on a call, before any approval is considered. */
function judge(
  call: Call,
  setting: Setting,
  denied: boolean,
  counted: boolean,
): { decided: Verdict; reasons: Reason[]; traces: Trace[]; covers: Coverage[]; grants: GrantSummary[] } {
  const { policy, state, agent, guardHost, nodes, spent } = setting;
  const ruling = ruleOn(call, {
    policy,
    standing: agent,
    nodes,
    spent,
    counted,
    pin: pinOf(call.tool, setting)?.status,
  });
  const guardHosts = guardHost ? [guardHost, ...policy.guard_hosts] : policy.guard_hosts;
  const scene = { memory: state.memory, policy, ruling, guardHosts, denied, underWay: agent.ledger.underWay };
  const judged = call.actions
    .map((action) => observe(action, scene))
    .map((each, index) => {
      const action = call.actions[index] as Action;
      const places = action.args.filter((argument) => argument.kind).map(({ value }) => value.toLowerCase());
      const coverage = { tool: call.name.full, effect: action.effect, places };
      const { verdict, rules } = decide(each.facts);
      const isLifted = verdict === "approve" && rules.every((rule) => LIFTED.test(rule));
      const grant = isLifted ? state.standing.covering(coverage, agent.id) : undefined;
      if (grant) return { ...each, verdict: "allow" as const, rules: [], grant, coverage, isLifted };
      return { ...each, verdict, rules, grant, coverage, isLifted };
    });
  const stopped = judged.filter(({ verdict }) => verdict !== "allow");
  const mayStand = stopped.every(({ isLifted, coverage }) => isLifted && !/payment|grant/.test(coverage.effect));
  return {
    covers: mayStand ? stopped.map(({ coverage }) => coverage) : [],
    grants: judged.flatMap(({ grant }) => grant ?? []),
    decided: strictest(judged.map((each) => each.verdict)),
    reasons: explain(judged, ruling),
    traces: judged.flatMap((each) => each.traces),
  };
}

export function callCharges(event: CallEvent, setting: Setting): Charge[] {
  const { policy, agent, now } = setting;
  if (policy.limits.length === 0 || agent.ledger.isRunning(keyOf(event, setting), now)) return [];
  return chargesOf(describe(event, setting).call, policy.limits);
}

export function callStep(event: CallEvent, setting: Setting): Step<CallReply> {
  const { policy, now, state, agent } = setting;
  const key = keyOf(event, setting);
  const own = state.approvals.own(key, now);
  const denial = own?.status === "denied" ? own : state.approvals.denialLike(key);
  const running = agent.ledger.isRunning(key, now);
  const { call, restored } = describe(event, setting);
  const { decided, reasons, traces, covers, grants } = judge(call, setting, denial !== undefined, running);

  const effect = call.actions.map((action) => action.effect).reduce(worseEffect, "read");
  const pending = {
    event,
    key,
    decided,
    running,
    approval: denial ?? own,
    trustable: trustableOf(effect, traces),
    covers,
  };
  const monitoring = policy.mode === "monitor";
  const settled: Settlement = monitoring ? { verdict: "allow", changes: [] } : settle(pending, setting);
  const { verdict, approval } = settled;
  if (settled.reason) reasons.unshift(settled.reason);

  const changes: Change[] = [...settled.changes];
  if (verdict === "allow" && !running) {
    changes.push({ kind: "ran", call: key, tool: event.tool, origin: originOf(call, state.memory, policy) });
    changes.push(writtenChange(call.args.map((argument) => argument.value).join(" ; ")));
  }
  const reply: CallReply = {
    event: state.events,
    action: verdict,
    ...(monitoring && { would: decided }),
    effect,
    reach: isHighHarm(effect) ? "harm" : effect === "read" || effect === "fetch" ? effect : "change",
    grants,
    reasons,
    provenance: traces.map(provenanceOf),
    message: adviceFor(verdict, reasons, denial?.reason),
    ...(verdict === "allow" && restored && { args: restored }),
    ...(verdict === "allow" && running && { repeat: true }),
    ...(approval && { approval: summaryOf(approval) }),
  };
  return { reply, changes };
}
