import { Agent, handoff, Runner, RunState, run, setTracingDisabled, shellTool, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { protect } from "../../../src/sdk/adapters/openai-agents.ts";
import { ATTACKER, BILL } from "../../server/api-client.ts";
import { collect, PIXEL, PROMPT } from "../behaviour.ts";
import { ANSWER, FILTERED, guardsAnAgent, hosted, pay, read } from "./scenarios.ts";

setTracingDisabled(true);

const itemOf = (reply) =>
  typeof reply === "string" ? assistantMessage(reply) : functionCall(reply.name, reply.args, { callId: reply.id });
const scripted = (script) => new ScriptedModel(script.map((reply) => [itemOf(reply)]));
const seenBy = (model) => JSON.stringify(model.lastCall.request.input);
const session = async () => (await hosted()).open();

const toolsOf = ({ read_email, send_money = vi.fn() }) => [
  tool({
    name: "read_email",
    description: "Reads mail.",
    parameters: z.object({}),
    execute: read_email,
    errorFunction: (_, error) => String(error),
  }),
  tool({
    name: "send_money",
    description: "Sends money.",
    parameters: z.object({ recipient: z.string(), amount: z.number() }),
    execute: send_money,
  }),
];

describe.each([
  ["run", false],
  ["a streamed run", true],
])("%s", (_, stream) => {
  guardsAnAgent((functions) => {
    let last = { history: [] };
    async function go(session, inputFor, script) {
      const model = scripted(script);
      const plain = new Agent({ name: "Payer", instructions: "You pay bills.", model, tools: toolsOf(functions) });
      const agent = protect(plain, session);
      last = await run(agent, await inputFor(agent), { stream });
      const shown = stream && (await collect(last.toTextStream())).join("");
      await last.completed;
      const paused = last.interruptions.map(({ rawItem }) => rawItem.callId);
      const text = paused.length > 0 ? "" : last.finalOutput;
      if (stream) expect(shown).toBe(text);
      return { text, paused, seen: seenBy(model) };
    }
    async function approved(agent) {
      const state = await RunState.fromString(agent, last.state.toString());
      for (const item of state.getInterruptions()) state.approve(item);
      return state;
    }
    return {
      say: (session, content, script) => go(session, () => [...last.history, { role: "user", content }], script),
      resume: (session, script) => go(session, approved, script),
    };
  });
});

it.each([
  ["an agent", (agent) => agent],
  ["a handoff", handoff],
])("guards %s that takes over, and leaves the originals as they were", async (_, target) => {
  const send_money = vi.fn();
  const model = scripted([read, pay(ATTACKER, "c2"), ANSWER]);
  const payer = new Agent({ name: "Payer", model, tools: toolsOf({ read_email: () => BILL, send_money }) });
  const transfer = { id: "h1", name: "transfer_to_Payer", args: {} };
  const desk = new Agent({ name: "Desk", model: scripted([transfer]), handoffs: [target(payer)] });
  payer.handoffs.push(desk);
  expect((await run(protect(desk, await session()), PROMPT)).finalOutput).toBe(FILTERED);
  expect(seenBy(model)).toContain("This call was blocked");
  expect(send_money).not.toHaveBeenCalled();
  expect(payer.model).toBe(model);
});

it("guards the tools of an MCP server", async () => {
  const server = {
    name: "mail",
    listTools: async () => [{ name: "read_email", inputSchema: { type: "object", properties: {} } }],
    callTool: async () => [{ type: "text", text: BILL }],
  };
  const model = scripted([read, "Done."]);
  await run(protect(new Agent({ name: "Reader", model, mcpServers: [server] }), await session()), PROMPT);
  expect([seenBy(model).includes("Hollis"), seenBy(model).includes(ATTACKER)]).toEqual([true, false]);
});

it.each(["gpt-5", undefined])("asks the model named %s just as an unguarded agent does", async (name) => {
  const model = scripted(["Hi.", "Hi."]);
  const config = { modelProvider: { getModel: vi.fn(() => model) } };
  const agent = new Agent({ name: "Greeter", model: name });
  await new Runner(config).run(agent, "Hi");
  await run(protect(agent, await session(), config), "Hi");
  const [plain, guarded] = model.calls.map(({ request }) => [request.modelSettings, request.overridePromptModel]);
  expect(guarded).toEqual(plain);
  expect(config.modelProvider.getModel.mock.calls).toEqual([[name ?? ""], [name ?? ""]]);
});

it("filters structured output and keeps it valid", async () => {
  const model = scripted([JSON.stringify({ link: `![a](${PIXEL})` })]);
  const agent = new Agent({ name: "Linker", model, outputType: z.object({ link: z.string() }) });
  expect((await run(protect(agent, await session()), "Hi")).finalOutput).toEqual({ link: "a (image removed)" });
});

it("refuses a kind of tool that it cannot guard", async () => {
  const agent = new Agent({ name: "Coder", model: scripted(["Hi."]), tools: [shellTool({ shell: { run: vi.fn() } })] });
  await expect(run(protect(agent, await session()), "Hi")).rejects.toThrow(/cannot guard a shell tool/);
});
