import fc from "fast-check";
import { expect, it } from "vitest";
import { prompt } from "../../bench/fuzz/inputs/events.ts";
import { loadPolicy } from "../../src/engine/policy/load.ts";
import { PROFILES } from "../../src/engine/policy/profiles.ts";
import { Runner } from "../../src/engine/session/runner.ts";
import { mcpCheck } from "../../src/mcp/check.ts";
import { laterEventSchema } from "../../src/protocol/events.ts";
import { startServer } from "../server/harness.ts";
import { report, sample, timeless, wireEvent } from "./sessions.ts";

const events = fc.array(wireEvent, { minLength: 3, maxLength: 8 });
const story = fc.record({ policy: fc.constantFrom(...Object.keys(PROFILES)), prompt, before: events, after: events });

it("the same events give the same replies in Node and in workerd, before and after kill -9", async () => {
  let server = await startServer();
  const actions = new Set();
  const stories = [];
  for (const { policy, prompt, before, after } of sample(story, 50)) {
    const { id } = await server.api.open({ policy, prompt });
    const host = { policy: loadPolicy(PROFILES[policy]), mcp: mcpCheck([]), guardHost: new URL(server.url).host };
    const runner = new Runner({ ...host, clock: Date.now });
    runner.handle(id, { type: "session", prompt });
    stories.push({ id, runner, before, after });
  }

  async function compare({ id, runner }, events) {
    const inWorkerd = await report(server.api.session(id), ...events);
    const inNode = events.map((event) => runner.handle(id, laterEventSchema.parse(event)));
    expect(inWorkerd.map(timeless), fc.stringify(events)).toEqual(inNode.map(timeless));
    for (const { action } of inNode) actions.add(action);
  }

  for (const each of stories) await compare(each, each.before);
  server = await server.crash();
  for (const each of stories) await compare(each, each.after);
  expect([...actions]).toEqual(expect.arrayContaining(["allow", "approve", "block", "pass", "sanitize", "redact"]));
}, 180_000);
