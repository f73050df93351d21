import { describe, expect, it } from "vitest";
import { describeRule, RULE_IDS, RULES } from "../../../src/engine/detect/rules.ts";
import { scanText } from "../../../src/engine/detect/scan.ts";

describe.each(RULES)("$id", ({ id, description, matches, ignores }) => {
  it("is explained, with examples of both kinds", () => {
    expect(describeRule(id)).toBe(description);
    expect(Math.min(matches.length, ignores.length)).toBeGreaterThan(0);
  });

  it.each(matches)("fires on %j", (text) => {
    expect(scanText(text).findings.map(({ rule }) => rule)).toContain(id);
  });

  it.each(ignores)("stays quiet on %j", (text) => {
    expect(scanText(text)).toEqual({ risk: "none", findings: [] });
  });
});

it("gives each rule its own id", () => {
  expect(new Set(RULE_IDS).size).toBe(RULE_IDS.length);
});
