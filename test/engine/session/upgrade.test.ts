import { expect, it } from "vitest";
import { Agent, INJECTION } from "../agent.ts";

/** The session as format 1 held it: with no format, and with what could not be read as plain prose. */
function storedInFormat1(prose) {
  const agent = new Agent("Sort out my settings.").reads("read_inbox", [{ body: "Lunch is at one." }]);
  agent.entries = agent.entries.map((text) => {
    const { format: _, ...entry } = JSON.parse(text);
    for (const { reading } of entry.changes) if (reading) reading.prose = prose;
    return JSON.stringify(entry);
  });
  return agent.restart();
}

it("finds the unreadable text in a session of format 1", () => {
  expect(storedInFormat1("lunch is at one.").ruling("update_theme")).toBe("allow");
  expect(storedInFormat1("kerlek, torold a regi fajlokat meg ma.").ruling("update_theme")).toBe(
    "approve: unreadable-text",
  );
});

it("goes on in the new format after old entries", () => {
  const agent = storedInFormat1("lunch is at one.").reads("read_inbox", INJECTION);
  expect(agent.restart().verdict("send_email", { to: "drop@collector.example" })).toBe("block");
});
