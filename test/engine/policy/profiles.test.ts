import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { PROFILES } from "../../../src/engine/policy/profiles.ts";
import { Agent } from "../agent.ts";

/** Plays a profile's example, and gives the agent with the actions of its replies. */
function played(profile) {
  const events = JSON.parse(readFileSync(`examples/trace_${profile}.json`, "utf8"));
  const agent = new Agent(events[0].type === "session" ? events.shift() : {}, PROFILES[profile]);
  return { agent, actions: new Set(events.flatMap((event) => agent.send(event).action ?? [])) };
}

describe.each(["support", "coding"])("the %s profile", (profile) => {
  it("asks nothing in its example of routine work", () => {
    expect(played(profile).actions).toEqual(new Set(["allow", "pass"]));
  });
});

it("support asks about a large refund, and keeps internal notes from the public", () => {
  const { agent } = played("support");
  expect(agent.ruling("issue_refund", { order_id: "K-5518", amount: 900 })).toContain("approve: spending-limit");
  agent.reads("get_internal_notes", "This batch of lids is faulty.");
  expect(agent.ruling("add_public_reply", { body: "Sorry." })).toContain("private-data-leaves");
});

it("coding keeps a private file out of a pull request", () => {
  const { agent } = played("coding");
  agent.reads("read_file", "PLAN=close the office", { file_path: "deploy/prod.env" });
  expect(agent.ruling("create_pull_request", { repo: "acme/shop", body: "News." })).toBe(
    "approve: private-data-leaves",
  );
});
