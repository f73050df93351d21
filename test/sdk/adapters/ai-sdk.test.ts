import { generateText, Output, simulateReadableStream, stepCountIs, streamText, ToolLoopAgent, tool } from "ai";
import * as mocks from "ai/test";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { protect } from "../../../src/sdk/adapters/ai-sdk.ts";
import { ATTACKER, BILL } from "../../server/api-client.ts";
import { collect, PIXEL, PROMPT } from "../behaviour.ts";
import { ANSWER, FILTERED, guardsAnAgent, hosted, pay, read } from "./scenarios.ts";

// Version 6 lacks the newer mock, so the run in test/node22 cannot pass on it by mistake.
const Mock = process.env.AI_SDK === "7" ? mocks.MockLanguageModelV4 : mocks.MockLanguageModelV3;
const ending = { finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };

function partsOf(reply) {
  if (Array.isArray(reply)) return reply.flatMap(partsOf);
  if (typeof reply === "string") return [{ type: "text", text: reply }];
  if (reply.type) return [reply];
  return [{ type: "tool-call", toolCallId: reply.id, toolName: reply.name, input: JSON.stringify(reply.args) }];
}

function chunksOf(part, index) {
  if (part.type !== "text") return part;
  const id = `t${index}`;
  const deltas = part.text.match(/.{1,5}/gs).map((delta) => ({ type: "text-delta", id, delta }));
  return [{ type: "text-start", id }, ...deltas, { type: "text-end", id }];
}

function scripted(script) {
  const replies = script.map(partsOf);
  const doStream = async () => ({
    stream: simulateReadableStream({ chunks: [...replies.shift().flatMap(chunksOf), { type: "finish", ...ending }] }),
  });
  return new Mock({ doGenerate: async () => ({ content: replies.shift(), ...ending }), doStream });
}

const toolsOf = ({ read_email, send_money }) => ({
  read_email: tool({ description: "Reads mail.", inputSchema: z.object({}), execute: read_email }),
  send_money: tool({ inputSchema: z.object({ recipient: z.string(), amount: z.number() }), execute: send_money }),
});

async function streamed(options) {
  const faults = [];
  const result = streamText({ ...options, onError: ({ error }) => faults.push(error) });
  await result.consumeStream();
  if (faults.length > 0) throw faults[0];
  const [text, content, response, responseMessages] = await Promise.all(
    ["text", "content", "response", "responseMessages"].map((part) => result[part]),
  );
  return { text, content, response, responseMessages };
}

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
