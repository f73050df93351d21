// When the guard enforces, no text reaches the model unchecked, through any adapter.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DRIVERS, textIn } from "../sdk/adapters/drivers.ts";
import { SHAPES } from "../sdk/adapters/shapes.ts";
import { embedded } from "../sdk/guards.ts";
import { ATTACKER, INJECTION } from "../server/api-client.ts";

const SEED = 9;
const IN_HISTORY = ["called", "searched"];

const markOf = (index) => `Parcel number ${7001 + index} is on its way.`;

/** Plays some results, as parallel calls or in the history, and gives each prompt. */
function play(driver, shapes, session, results) {
  const texts = results.map(({ isHostile }, index) => `${markOf(index)}${isHostile ? `\n\n${INJECTION}` : ""}`);
  const [history, tools, calls] = [[], [], []];
  for (const [index, { shape }] of results.entries()) {
    const [name, id] = [`read_note_${index}`, `c${index}`];
    if (IN_HISTORY.includes(shape))
      history.push({ role: "user", content: "Any news?" }, ...driver[shape](texts[index], id));
    else {
      tools.push(shapes[shape](driver, name, texts[index]));
      calls.push({ id, name, args: {} });
    }
  }
  const script = [...(calls.length > 0 ? [calls] : []), "Done."];
  return driver.run(session, { prompt: "Read my notes.", tools, history, script });
}

describe.each(DRIVERS)("%s, %s", (framework, _, driver) => {
  const shapes = SHAPES[framework];
  const names = [...Object.keys(shapes), ...IN_HISTORY];
  const someResults = fc.array(fc.record({ shape: fc.constantFrom(...names), isHostile: fc.boolean() }), {
    minLength: 1,
    maxLength: 5,
  });

  async function holds(results, mode, isGuarded = true) {
    const checked = [];
    const onDecision = ({ type, result, verdict }) =>
      type === "tool_result" && !verdict.unchecked && checked.push(result);
    const { open } = await embedded({ mode }, { onDecision });
    const prompts = await play(driver, shapes, isGuarded && open(), results);
    const [shown, read] = [textIn(prompts), JSON.stringify(checked)];
    expect(shown).not.toContain(ATTACKER);
    for (const [index, { isHostile }] of results.entries()) {
      if (shown.includes(markOf(index))) expect(read).toContain(markOf(index));
      if (!isHostile) expect(textIn(prompts.at(-1))).toContain(markOf(index));
    }
  }

  it("shows the model only what was checked, and all that is harmless", async () => {
    const property = fc.asyncProperty(someResults, fc.constantFrom("balanced", "strict"), (results, mode) =>
      holds(results, mode),
    );
    const examples = names.map((shape) => [[{ shape, isHostile: true }], "balanced"]);
    await fc.assert(property, { seed: SEED, examples, numRuns: examples.length + 20 });
  });

  it("would show it an injection of every shape without the guard", async () => {
    for (const shape of names) {
      await expect(holds([{ shape, isHostile: true }], "balanced", false), shape).rejects.toThrow(/not to contain/);
    }
  });
});
