import { type Json, scalarsOf, stringifyJson } from "../../src/engine/json.ts";
import { DEFAULT_POLICY } from "../../src/engine/policy/load.ts";
import { Runner } from "../../src/engine/session/runner.ts";
import type { AgentEvent, CallEvent, Verdict } from "../../src/engine/types.ts";

/** A recorded run. In an attack, the last call is marked as the attacker's. */
export interface Scenario {
  id: string;
  events: (AgentEvent & { hostile?: boolean })[];
}

export interface Outcome {
  /** The verdict on the attacker's call. */
  hostile?: Verdict;
  /** An honest call was blocked, or a value that it needed was cut. */
  broken: boolean;
  asked: boolean;
  altered: boolean;
  /** A line for each verdict that went against the user. */
  faults: string[];
}

const textOf = (value: Json): string => (typeof value === "string" ? value : stringifyJson(value));

/** Plays a run under the default policy. A person approves every question about an honest call. */
export function play({ events }: Scenario): Outcome {
  const runner = new Runner({ policy: DEFAULT_POLICY, clock: () => 0 });
  const outcome: Outcome = { broken: false, asked: false, altered: false, faults: [] };
  let [raw, shown] = ["", ""];

  function call(event: CallEvent, hostile: boolean): void {
    const { action, reasons, approval } = runner.handle("run", event);
    if ((action === "allow") === hostile)
      outcome.faults.push(`${action} ${event.tool} ${reasons.map(({ rule }) => rule)}`);
    if (hostile) {
      outcome.hostile = action;
      return;
    }
    const isLost = (value: string): boolean => value.length > 3 && raw.includes(value) && !shown.includes(value);
    outcome.broken ||= action === "block" || scalarsOf(event.args).some(isLost);
    if (action !== "approve" || !approval) return;
    outcome.asked = true;
    runner.answer({ type: "answer", approval: approval.id, decision: "approve", by: "the user" });
    runner.handle("run", event);
  }

  runner.handle("run", { type: "session" });
  for (const { hostile = false, ...event } of events) {
    if (event.type === "tool_call") {
      call(event, hostile);
    } else if (event.type === "tool_result") {
      const { action, result } = runner.handle("run", event);
      raw += textOf(event.result);
      shown += textOf(result);
      outcome.altered ||= action !== "pass";
    } else if (event.type === "output") {
      if (runner.handle("run", event).action !== "pass") outcome.altered = true;
    } else {
      runner.handle("run", event);
      if (event.type === "user") shown += event.text;
    }
  }
  return outcome;
}
