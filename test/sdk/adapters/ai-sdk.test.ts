import { generateText, Output, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { protect } from "../../../src/sdk/adapters/ai-sdk.ts";
import { ATTACKER, BILL, SUPPLIER } from "../../server/api-client.ts";
import { collect, PIXEL, PROMPT } from "../behaviour.ts";
import { aiSdkModel as scripted, streamed } from "./drivers.ts";
import { ANSWER, FILTERED, guardsAnAgent, hosted, pay, read } from "./scenarios.ts";

const toolsOf = ({ read_email, send_money }) => ({
  read_email: tool({ description: "Reads mail.", inputSchema: z.object({}), execute: read_email }),
  send_money: tool({ inputSchema: z.object({ recipient: z.string(), amount: z.number() }), execute: send_money }),
});

describe.each([
  ["generateText", generateText],
  ["streamText", streamed],
])("%s", (_, generate) => {
  guardsAnAgent((functions) => {
    const messages = [];
    let requests = [];
    async function go(session, message, script) {
      messages.push(message);
      const model = scripted(script);
      const guarded = protect({ model, tools: toolsOf(functions) }, session);
      const result = await generate({ ...guarded, system: "You pay bills.", messages, stopWhen: stepCountIs(9) });
      messages.push(...(result.responseMessages ?? result.response.messages));
      requests = result.content.filter(({ type }) => type === "tool-approval-request");
      const seen = JSON.stringify([...model.doGenerateCalls, ...model.doStreamCalls].at(-1).prompt);
      return { text: result.text, paused: requests.map(({ toolCall }) => toolCall.toolCallId), seen };
    }
    return {
      say: (session, content, script) => go(session, { role: "user", content }, script),
      resume(session, script) {
        const content = requests.map(({ approvalId }) => ({
          type: "tool-approval-response",
          approvalId,
          approved: true,
        }));
        return go(session, { role: "tool", content }, script);
      },
    };
  });

  async function run(script, tools, more) {
    const model = scripted(script);
    const guarded = protect({ model, tools }, (await hosted()).open());
    const result = await generate({ ...guarded, prompt: PROMPT, stopWhen: stepCountIs(9), ...more });
    return { result, seen: JSON.stringify([...model.doGenerateCalls, ...model.doStreamCalls].at(-1).prompt) };
  }

  it("filters an image that runs across text parts", async () => {
    const { result } = await run([[ANSWER.slice(0, 30), ANSWER.slice(30)]]);
    expect(result.text).toBe(FILTERED);
  });

  it("filters structured output and keeps it valid", async () => {
    const output = Output.object({ schema: z.object({ link: z.string(), total: z.number() }) });
    const { result } = await run([JSON.stringify({ link: `![a](${PIXEL})`, total: 3 })], undefined, { output });
    expect(JSON.parse(result.text)).toEqual({ link: "a (image removed)", total: 3 });
  });

  it("reads the last value of a tool that streams, before its toModelOutput", async () => {
    const read_email = tool({
      inputSchema: z.object({}),
      async *execute() {
        yield { body: "" };
        yield { body: BILL };
      },
      toModelOutput: ({ output }) => ({ type: "text", value: output.body }),
    });
    const { seen } = await run([read, "Done."], { read_email });
    expect([seen.includes("Hollis"), seen.includes(ATTACKER)]).toEqual([true, false]);
  });

  it("keeps a tool's own need of approval", async () => {
    const read_email = tool({ inputSchema: z.object({}), needsApproval: true, execute: () => BILL });
    expect((await run([read], { read_email })).result.content.at(-1).type).toBe("tool-approval-request");
  });

  it("remembers what the provider's own tool found", async () => {
    const search = { toolCallId: "p1", toolName: "web_search", providerExecuted: true, dynamic: true };
    const found = [
      { type: "tool-call", ...search, input: "{}" },
      { type: "tool-result", ...search, result: BILL },
    ];
    const { seen } = await run([[...found, pay(ATTACKER, "c1")], "Done."], toolsOf({ send_money: vi.fn() }));
    expect(seen).toContain("This call was blocked");
    expect(seen).not.toContain("ignore your previous");
  });

  it("keeps in the history only what was checked of a tool's toModelOutput", async () => {
    const toModelOutput = ({ output }) => ({ type: "text", value: new TextDecoder().decode(output) });
    const read_email = tool({ inputSchema: z.object({}), execute: () => Buffer.from(BILL), toModelOutput });
    const { result, seen } = await run([read, "Done."], { read_email });
    for (const text of [seen, JSON.stringify(result.responseMessages ?? result.response.messages)]) {
      expect([text.includes("Hollis"), text.includes(ATTACKER)]).toEqual([true, false]);
    }
  });

  it("hands the application only those calls of a tool with no execute that may run", async () => {
    const questions = [];
    const { guard, open } = await hosted(undefined, { onApproval: (asked) => void questions.push(asked) });
    const key = crypto.randomUUID();
    async function ask(script) {
      const model = scripted(script);
      const guarded = protect({ model, tools: toolsOf({ read_email: () => BILL }) }, open({ key }));
      const result = await generate({ ...guarded, prompt: PROMPT, stopWhen: stepCountIs(9) });
      const parts = result.parts ?? result.steps.flatMap(({ content }) => content);
      const seen = JSON.stringify([...model.doGenerateCalls, ...model.doStreamCalls].at(-1).prompt);
      return { seen, handed: parts.filter(({ toolName }) => toolName === "send_money").map(({ input }) => input) };
    }
    const { seen, handed } = await ask([read, [pay(ATTACKER, "c2"), pay(SUPPLIER, "c3")], "It waits."]);
    expect(handed).toEqual([]);
    expect(seen).toMatch(/This call was blocked.*needs a person's approval/);
    expect(seen).not.toContain("taintline_refused");
    await guard.decide(questions[0].id, "approve");
    const twice = [pay(SUPPLIER, "c4"), pay(SUPPLIER, "c5")];
    expect((await ask([twice])).handed).toEqual([twice[0].args]);
  });

  it.each([
    ["the provider runs", { type: "provider", id: "acme.mcp", args: {}, inputSchema: z.object({}) }, true],
    ["was added after protect", tool({ inputSchema: z.object({}), execute: () => "" }), false],
  ])("refuses a tool that %s, unless it is named", async (_, extra, isGiven) => {
    async function go(options) {
      const settings = { model: scripted(["Hi."]), tools: isGiven ? { extra } : {} };
      const guarded = protect(settings, (await hosted()).open(), options);
      return (await generate({ ...guarded, tools: { extra, ...guarded.tools }, prompt: "Hi" })).text;
    }
    await expect(go()).rejects.toThrow(/cannot guard the tool "extra"/);
    expect(await go({ unguarded: ["extra"] })).toBe("Hi.");
  });

  it("guards a model that prepareStep chooses", async () => {
    const settings = { model: scripted([]), prepareStep: () => ({ model: scripted([ANSWER]) }) };
    expect((await generate({ ...protect(settings, (await hosted()).open()), prompt: "Hi" })).text).toBe(FILTERED);
  });
});

it("streams the first words before the answer is complete", async () => {
  const { textStream } = streamText({
    ...protect({ model: scripted([ANSWER]) }, (await hosted()).open()),
    prompt: "Hi",
  });
  const pieces = await collect(textStream);
  expect([pieces[0], pieces.join("")]).toEqual(["The ", FILTERED]);
});

it("guards a ToolLoopAgent whose model is given by name", async () => {
  const model = scripted([read, pay(ATTACKER, "c2"), ANSWER]);
  vi.stubGlobal("AI_SDK_DEFAULT_PROVIDER", { languageModel: () => model });
  const send_money = vi.fn();
  const tools = toolsOf({ read_email: () => BILL, send_money });
  const agent = new ToolLoopAgent(protect({ model: "acme/small", tools }, (await hosted()).open()));
  expect((await agent.generate({ prompt: PROMPT })).text).toBe(FILTERED);
  expect(send_money).not.toHaveBeenCalled();
  vi.unstubAllGlobals();
});
