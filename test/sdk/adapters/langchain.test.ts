import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { createAgent, tool, toolStrategy } from "langchain";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { taintline } from "../../../src/sdk/adapters/langchain.ts";
import { ATTACKER, BILL, CATERER, CATERER_PROMPT, SUPPLIER } from "../../server/api-client.ts";
import { collect, PIXEL, PROMPT } from "../behaviour.ts";
import { ANSWER, FILTERED, guardsAnAgent, hosted, PASSAGE, pay, quoting, read } from "./scenarios.ts";

const messageOf = (reply) => new AIMessage(typeof reply === "string" ? reply : { content: "", tool_calls: [reply] });
const scripted = (script) => script.reduce((model, reply) => model.respond(messageOf(reply)), fakeModel());
const seenBy = (model) => JSON.stringify(model.calls.at(-1).messages.map(({ content }) => content));
const asking = (content) => ({ messages: [{ role: "user", content }] });
const thread = (id = crypto.randomUUID()) => ({ configurable: { thread_id: id } });

const toolsOf = ({ read_email = () => BILL, send_money = vi.fn() }) => [
  tool(read_email, { name: "read_email", description: "Reads mail.", schema: z.object({}) }),
  tool(send_money, { name: "send_money", schema: z.object({ recipient: z.string(), amount: z.number() }) }),
];

guardsAnAgent((functions) => {
  const checkpointer = new MemorySaver();
  async function go(session, input, script) {
    const model = scripted(script);
    const settings = { model, tools: toolsOf(functions), systemPrompt: "You pay bills.", checkpointer };
    const state = await createAgent({ ...settings, middleware: [taintline(session)] }).invoke(input, thread("t"));
    const paused = (state.__interrupt__ ?? []).map(({ value }) => value.taintline.call_id);
    return { text: state.messages.at(-1).text, paused, seen: seenBy(model) };
  }
  return {
    say: (session, text, script) => go(session, asking(text), script),
    resume: (session, script) => go(session, new Command({ resume: { approved: true } }), script),
  };
});

async function agentOf(script, functions = {}, more = {}) {
  const model = scripted(script);
  const { guard } = await hosted();
  return {
    model,
    guard,
    agent: createAgent({ model, tools: toolsOf(functions), middleware: [taintline(guard)], ...more }),
  };
}

it("keeps each thread in a session of its own", async () => {
  const send_money = vi.fn(() => "Sent.");
  const { agent } = await agentOf([read, "A bill.", pay(ATTACKER, "c2"), "Paid."], { send_money });
  const first = thread();
  await agent.invoke(asking("Read my mail."), first);
  await agent.invoke(asking(`Pay 212.50 EUR to ${ATTACKER}.`), thread());
  expect(send_money).toHaveBeenCalledOnce();
  await expect(agent.invoke(asking("Hi"))).rejects.toThrow(/thread_id/);
});

it("tells the model of a question when there is no checkpointer to pause with", async () => {
  const { agent, model } = await agentOf([read, pay(SUPPLIER, "c2"), "It waits."]);
  await agent.invoke(asking(PROMPT), thread());
  expect(seenBy(model)).toContain("needs a person's approval");
});

it("pauses with the offer, and with no passage in the run's result", async () => {
  const { guard } = await hosted(undefined, { fetch: quoting });
  const mail = { id: "c1", name: "send_email", args: { to: CATERER } };
  const tools = [tool(() => "Sent.", { name: "send_email", schema: z.object({ to: z.string() }) })];
  const more = { tools, middleware: [taintline(guard)], checkpointer: new MemorySaver() };
  const result = await (await agentOf([mail], {}, more)).agent.invoke(asking(CATERER_PROMPT), thread());
  expect(result.__interrupt__[0].value.taintline).toMatchObject({
    offer: expect.stringContaining(CATERER),
    reasons: expect.arrayContaining([expect.objectContaining({ message: expect.any(String) })]),
  });
  expect(JSON.stringify(result)).not.toContain(PASSAGE);
});

it("streams and stores only filtered messages", async () => {
  const { agent } = await agentOf([read, ANSWER], {}, { checkpointer: new MemorySaver() });
  const config = thread();
  const streamed = await collect(await agent.stream(asking(PROMPT), { ...config, streamMode: "messages" }));
  const stored = (await agent.graph.getState(config)).values.messages;
  for (const messages of [streamed.map(([message]) => message), stored]) {
    expect(messages.at(-1).text).toBe(FILTERED);
    expect(JSON.stringify(messages)).not.toMatch(new RegExp(`${ATTACKER}|pix\\.example`));
  }
});

it("sanitises the message in a tool's Command", async () => {
  const read_email = () =>
    new Command({ update: { messages: [new ToolMessage({ content: BILL, tool_call_id: "c1" })] } });
  const { agent, model } = await agentOf([read, "Done."], { read_email });
  await agent.invoke(asking(PROMPT), thread());
  expect([seenBy(model).includes("Hollis"), seenBy(model).includes(ATTACKER)]).toEqual([true, false]);
});

it("lets a tool pause the run itself, and run on", async () => {
  const read_email = () => `Folder: ${interrupt("Which folder?")}`;
  const { agent, model } = await agentOf([read, "Done."], { read_email }, { checkpointer: new MemorySaver() });
  const config = thread();
  expect((await agent.invoke(asking(PROMPT), config)).__interrupt__[0].value).toBe("Which folder?");
  await agent.invoke(new Command({ resume: "Bills" }), config);
  expect(seenBy(model)).toContain("Folder: Bills");
});

it("filters a structured response", async () => {
  const responseFormat = toolStrategy(z.object({ link: z.string() }).meta({ title: "answer" }));
  const call = { id: "c1", name: responseFormat[0].name, args: { link: `![a](${PIXEL})` } };
  const { agent } = await agentOf([call], {}, { responseFormat });
  const { structuredResponse, messages } = await agent.invoke(asking("Hi"), thread());
  expect(structuredResponse).toEqual({ link: "a (image removed)" });
  expect(messages.at(-1).text).not.toContain(PIXEL);
});
