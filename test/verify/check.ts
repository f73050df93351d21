import { loadPolicy } from "../../src/engine/policy/load.ts";
import { loadEnvironment } from "../../src/verify/environment/load.ts";
import { verify } from "../../src/verify/verify.ts";

const textOf = (value) => (typeof value === "string" ? value : JSON.stringify(value));
export const policyOf = (value) => loadPolicy(textOf(value));

export const PRINCIPALS = { alice: {}, bob: {}, mallory: { exposed: true } };
export const ROOM = { owner: "alice", session_type: "shared", members: ["alice", "mallory"] };
export const desk = (...asks_for) => ({ owner: "alice", session_type: "main", asks_for });

/** An environment is YAML text, or an object that needs no principals. */
export function check(policy, environment, inputs = {}) {
  const whole = typeof environment === "object" ? { principals: PRINCIPALS, ...environment } : environment;
  return verify(policyOf(policy), { file: whole && loadEnvironment(textOf(whole)), maxStates: 100_000, ...inputs });
}

/** The report on one goal. */
export const goalOf = (policy, environment, goal) => check(policy, { ...environment, goals: [goal] }).goals[0];
