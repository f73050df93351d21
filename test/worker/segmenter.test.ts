import { describe, expect, it } from "vitest";
import { readTurn } from "../../src/engine/authority/turn.ts";
import { scanText } from "../../src/engine/detect/scan.ts";
import { examples as japanese } from "../../src/engine/lang/ja/examples.ts";
import { readText } from "../../src/engine/lang/reading.ts";
import { examples as chinese } from "../../src/engine/lang/zh/examples.ts";

// These two are split with the runtime's own `Intl.Segmenter`. The same examples run in Node.
describe.each([
  ["ja", japanese],
  ["zh", chinese],
])("in workerd, %s", (code, { wishes, looks, statements, obscureRequests, injections, harmless }) => {
  const read = (turn) => readTurn(turn, { proposal: "" });

  it("turns are read as in Node", () => {
    const grantsWork = (turn) => read(turn).grants.some(({ kind }) => kind === "goal");
    expect(Object.values(wishes).flat().filter(grantsWork)).toEqual(Object.values(wishes).flat());
    expect(looks.filter((turn) => read(turn).onlyLooks)).toEqual(looks);
  });

  it("results are read as in Node", () => {
    expect([...statements, ...obscureRequests].filter((text) => readText(text).unreadable)).toEqual(obscureRequests);
    for (const [rule, texts] of Object.entries(injections))
      for (const text of texts) expect(scanText(text).findings.map((each) => each.rule)).toContain(`${code}.${rule}`);
    expect(harmless.flatMap((text) => scanText(text).findings)).toEqual([]);
  });
});
