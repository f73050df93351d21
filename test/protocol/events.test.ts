import { describe, expect, it } from "vitest";
import { parseJson, stringifyJson } from "../../src/engine/json.ts";
import { laterEventSchema, openEventSchema } from "../../src/protocol/events.ts";
import { validate } from "../../src/protocol/validate.ts";

const read = (text) =>
  validate(text.includes('"type":"session"') ? openEventSchema : laterEventSchema, parseJson(text));

describe("an event on the wire", () => {
  it.each([
    '{"type":"tool_call","tool":"pay","args":{"__proto__":{"to":"x"},"id":1290000000000000123}}',
    '{"type":"tool_result","tool":"read","result":{"__proto__":"x","total":19.90}}',
    '{"type":"tool_result","tool":"read","result":null}',
    '{"type":"tools","tools":[{"name":"a","__proto__":"kept","outputSchema":{"maximum":1.0}}]}',
  ])("keeps every key and digit of %s", (text) => {
    expect(stringifyJson(read(text))).toBe(text);
  });

  it("takes null for an absent field", () => {
    expect(read('{"type":"user","text":"hi","trust":null,"speaker":null}')).toEqual({ type: "user", text: "hi" });
    expect(read('{"type":"tools","tools":[{"name":"a","description":null}]}').tools).toEqual([{ name: "a" }]);
  });

  it.each([
    ['{"type":"session","promptTrust":"x"}', '"promptTrust" is not a known field; the nearest is "prompt_trust".'],
    ['{"type":"tool_call","tool":"a","arg":{}}', '"arg" is not a known field; the nearest is "args".'],
    ['{"type":"tool_call","tool":"a","args":"{}"}', '"args" must be a JSON object.'],
    ['{"type":"tool_call","tool":"","args":{}}', '"tool" must not be empty.'],
    ['{"type":"tool_result","tool":"a"}', '"result" is required.'],
    ['{"type":"user","text":7}', '"text" must be of type string.'],
    ['{"type":"user","text":"","trust":"no"}', '"trust" must be one of: trusted, untrusted.'],
    ['{"type":"tools","tools":[{"title":"a"}]}', '"tools/0/name" is required.'],
    ['{"type":"answer"}', '"type" must be one of: system, user'],
    ["[]", "The input must be of type object."],
  ])("refuses %s by naming the field", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
