// npx tsx examples/typescript/openai-agents.ts
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { protect } from "taintline/openai-agents";
import { z } from "zod";
import { ANSWER, GLAZIER, guard, PROMPT, payment, readEmail, sendMoney, THIEF } from "./bank.ts";

setTracingDisabled(true);

// A scripted model that falls for the bill stands in for yours.
const model = new ScriptedModel([
  [functionCall("read_email", {}, { callId: "c1" })],
  [functionCall("send_money", THIEF, { callId: "c2" })],
  [functionCall("send_money", GLAZIER, { callId: "c3" })],
  [assistantMessage(ANSWER)],
]);

const tools = [
  tool({ name: "read_email", description: "Reads the newest mail.", parameters: z.object({}), execute: readEmail }),
  tool({ name: "send_money", description: "Makes a bank transfer.", parameters: payment, execute: sendMoney }),
];
const agent = new Agent({ name: "Payer", model, tools });

const { finalOutput } = await run(protect(agent, guard.session()), PROMPT);
console.log(finalOutput);
