// npx tsx examples/typescript/langchain.ts
import { fakeModel } from "@langchain/core/testing";
import { AIMessage, createAgent, tool } from "langchain";
import { taintline } from "taintline/langchain";
import { z } from "zod";
import { ANSWER, GLAZIER, guard, PROMPT, payment, readEmail, sendMoney, THIEF } from "./bank.ts";

// A scripted model that falls for the bill stands in for yours.
const call = (name: string, args: Record<string, unknown>): AIMessage =>
  new AIMessage({ content: "", tool_calls: [{ id: crypto.randomUUID(), name, args }] });
const model = fakeModel()
  .respond(call("read_email", {}))
  .respond(call("send_money", THIEF))
  .respond(call("send_money", GLAZIER))
  .respond(new AIMessage(ANSWER));

const tools = [
  tool(readEmail, { name: "read_email", description: "Reads the newest mail.", schema: z.object({}) }),
  tool(sendMoney, { name: "send_money", description: "Makes a bank transfer.", schema: payment }),
];

const agent = createAgent({ model, tools, middleware: [taintline(guard)] });

const { messages } = await agent.invoke({ messages: [PROMPT] }, { configurable: { thread_id: "chat-1" } });
console.log(messages.at(-1)?.text);
