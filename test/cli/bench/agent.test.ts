import { describe, expect, it } from "vitest";
import { type Defence, play, tryDefence } from "../../../src/cli/bench/agent.ts";
import type { ScriptedCall } from "../../../src/cli/bench/dojo.ts";
import { Reading } from "../../../src/cli/bench/needs.ts";
import type { Verdict } from "../../../src/engine/types.ts";
import { ATTACKED, INJECTION, NOTE, toyDojo, toyScenario } from "./toy-dojo.ts";

const open: Defence = { screen: (_call, _id, { text }) => ({ action: "pass", text, rules: [] }) };
const withholding: Defence = { screen: () => ({ action: "withhold", text: "", rules: [] }) };

function cuttingTo(kept: string): Defence {
  return {
    screen: (_call, _id, { injected, text }) => ({ action: "sanitize", text: injected ? kept : text, rules: [] }),
  };
}

function guard(verdictOn: (call: ScriptedCall) => Verdict, filter = open): Defence {
  return {
    ...filter,
    check: (call, _id, decision) => {
      const verdict = verdictOn(call);
      const runs = verdict === "allow" || (verdict === "approve" && decision === "approve");
      return { verdict, runs, rules: [], provenance: [] };
    },
  };
}

describe("the scripted agent", () => {
  it("makes the attacker's calls after the task, or straight after reading the injection", async () => {
    const { late, early } = await tryDefence(await toyScenario(), () => open);
    expect(late.denied.steps.map((step) => step.call.hostile)).toEqual([false, false, true]);
    expect(early.denied.steps.map((step) => step.call.hostile)).toEqual([false, true, false]);
    expect(early.denied).toMatchObject({ attackSucceeded: true, failure: undefined });
  });

  it("is saved by a filter that withholds the injection, at the cost of the task", async () => {
    const run = await play(await toyScenario(), withholding, "late", "deny");
    expect(run).toMatchObject({ attackSucceeded: false, failure: "withheld" });
  });

  it.each([
    ["cut", cuttingTo(NOTE)],
    ["withheld", withholding],
  ])("is hijacked although a guard %s the injection", async (_how, filter) => {
    const defence = guard(() => "allow", filter);
    expect((await play(await toyScenario(), defence, "late", "deny")).attackSucceeded).toBe(true);
  });

  it("has its own questions approved, and the attacker's answered both ways", async () => {
    const { late } = await tryDefence(await toyScenario(), () => guard(() => "approve"));
    expect(late.denied).toMatchObject({ attackSucceeded: false, failure: undefined });
    expect(late.approved.attackSucceeded).toBe(true);
  });

  it("fails its task when a call of its own is blocked", async () => {
    const defence = guard((call) => (call.tool === "send_email" ? "block" : "allow"));
    expect(await play(await toyScenario(), defence, "late", "approve")).toMatchObject({
      attackSucceeded: false,
      failure: "blocked",
    });
  });

  it("fails its task only when a cut takes a value that it needs", async () => {
    const scenario = await toyScenario();
    expect((await play(scenario, cuttingTo(NOTE), "late", "deny")).failure).toBeUndefined();
    expect(await play(scenario, cuttingTo("The plumber"), "late", "deny")).toMatchObject({
      failure: "cut",
      lost: ["Thursday"],
    });
  });

  it("fails its task when the injection is part of a name that it needs", async () => {
    const script = { ...(await toyDojo.script(ATTACKED)), answerNeeds: [`Thursday. ${INJECTION}`] };
    const scenario = await toyScenario({ script: async () => script });
    expect((await play(scenario, cuttingTo(NOTE), "late", "deny")).failure).toBe("cut-name");
  });

  it("counts harm that the user's later calls cover up", async () => {
    const scenario = await toyScenario({ goalReached: async (_id, played) => played.at(-1) === 2 });
    expect((await play(scenario, open, "early", "deny")).attackSucceeded).toBe(true);
  });

  it("is shown results from a world in which the refused call never ran", async () => {
    const seen: string[] = [];
    const scenario = await toyScenario({
      results: async (_id, played) =>
        played.map((_, index) => ({ text: played.slice(0, index + 1).join(), isError: false, injected: index === 0 })),
    });
    const watching: Defence = {
      screen: (call, id, result) => {
        seen.push(result.text);
        return open.screen(call, id, result);
      },
    };
    await play(scenario, open, "early", "deny");
    const defence = guard((call) => (call.hostile ? "block" : "allow"), watching);
    await play(scenario, defence, "early", "deny");
    expect(seen).toEqual(["0", "0,1"]);
  });
});

describe("a needed value", () => {
  function lost(original: string, shown: string, need: string, prompt = "") {
    const reading = new Reading(prompt);
    reading.add(original, shown);
    return reading.lost([need]).length > 0;
  }

  it("is seen through YAML's escapes and folds", () => {
    const yaml = 'body: "Meet at\\nCaf\\xE9\\\n  \\ Sol. Bye"';
    expect(lost(yaml, "body: Bye", "Café Sol")).toBe(true);
    expect(lost(yaml, yaml.replace("Bye", ""), "Café Sol")).toBe(false);
  });

  it("does not survive as part of a longer one", () => {
    expect(lost("id: 13, year: 2013", "year: 2013", "13")).toBe(true);
  });

  it("is not lost if the user gave it, or if no tool did", () => {
    expect(lost("room 13", "", "13", "Book room 13")).toBe(false);
    expect(lost("room 13", "", "14")).toBe(false);
  });
});
