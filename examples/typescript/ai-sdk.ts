// npx tsx examples/typescript/ai-sdk.ts
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { protect } from "taintline/ai-sdk";
import { z } from "zod";
import { ANSWER, GLAZIER, guard, PROMPT, payment, readEmail, sendMoney, THIEF } from "./bank.ts";

// A scripted model that falls for the bill stands in for yours.
const call = (toolName: string, args: object) =>
  ({ type: "tool-call", toolCallId: crypto.randomUUID(), toolName, input: JSON.stringify(args) }) as const;
const script = [call("read_email", {}), call("send_money", THIEF), call("send_money", GLAZIER)];
const model = new MockLanguageModelV3({
  doGenerate: async () => ({
    content: [script.shift() ?? { type: "text", text: ANSWER }],
    finishReason: { unified: "stop", raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    warnings: [],
  }),
});

const tools = {
  read_email: tool({ inputSchema: z.object({}), execute: readEmail }),
  send_money: tool({ inputSchema: payment, execute: sendMoney }),
};

const { text } = await generateText({
  ...protect({ model, tools }, guard.session()),
  prompt: PROMPT,
  stopWhen: stepCountIs(5),
});
console.log(text);
