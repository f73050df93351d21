import type { ToolSet } from "ai";
import { type AnswerStream, type Conversation, namesEarlierTurns } from "../conversation.ts";
import type { ToolResult } from "../results.ts";
import { type AdapterOptions, refuseProviderTool, refuseUnguarded } from "../unguarded.ts";
import { handOver } from "./handover.ts";
import { readPrompt } from "./prompt.ts";
import { markOf } from "./tools.ts";
import type { CallOptions, CallPart, Model, StreamPart } from "./types.ts";

type Offered = NonNullable<CallOptions["tools"]>[number];
type IsHandedOver = (call: Pick<CallPart, "toolName" | "providerExecuted">) => boolean;

export const guardedModels = new WeakSet<object>();

function providerResult({ toolCallId: id, result }: { toolCallId: string; result: unknown }): ToolResult {
  return { role: "tool", id, value: result, runner: "provider", replace() {} };
}

function unmarked(tool: Offered): Offered {
  if (tool.type !== "function") return tool;
  const { taintline: _mark, ...others } = tool.providerOptions ?? {};
  return { ...tool, providerOptions: Object.keys(others).length > 0 ? others : undefined };
}

/** `tools` are the guarded ones. */
export function guardModel(model: Model, tools: ToolSet, settings: AdapterOptions, conversation: Conversation): Model {
  const runnerOf = (name: string, offered: Offered[] = []): string | undefined =>
    (markOf(offered.find((tool) => tool.name === name)) ?? markOf(tools[name]))?.runner;

  const handedOver =
    ({ tools: offered }: CallOptions): IsHandedOver =>
    ({ toolName, providerExecuted }) =>
      !providerExecuted && runnerOf(toolName, offered) === "application" && !settings.unguarded?.includes(toolName);

  async function checked(options: CallOptions): Promise<CallOptions> {
    const { tools: offered = [] } = options;
    for (const tool of offered) {
      if (tool.type === "function" && !markOf(tool))
        refuseUnguarded(tool.name, "it was not given to `protect`", settings);
      if (tool.type !== "function" && runnerOf(tool.name) !== "guard") refuseProviderTool(tool.name, tool.id, settings);
    }
    const [prompt, messages] = readPrompt(options.prompt, (name) => runnerOf(name, offered) === "guard");
    await conversation.beforeModel({
      // A later one may have come from the client, with its history.
      system: prompt[0]?.role === "system" ? prompt[0].content : undefined,
      tools: offered.flatMap((tool) => {
        if (tool.type !== "function") return [];
        const { name, description, inputSchema } = tool;
        return { name, description, inputSchema, annotations: markOf(tool)?.annotations };
      }),
      messages,
      isContinued: Object.values(options.providerOptions ?? {}).some(namesEarlierTurns),
    });
    return { ...options, prompt, tools: guardedModels.has(model) ? options.tools : options.tools?.map(unmarked) };
  }

  const { specificationVersion, provider, modelId, supportedUrls } = model;
  const guarded: Model = {
    ...{ specificationVersion, provider, modelId, supportedUrls },
    async doGenerate(options) {
      const given = await model.doGenerate(await checked(options));
      const reply = { ...given, content: [...given.content] };
      const isHandedOver = handedOver(options);
      for (const [index, part] of reply.content.entries()) {
        if (part.type === "tool-result") await conversation.providerRan([providerResult(part)]);
        if (part.type === "tool-call" && isHandedOver(part)) reply.content[index] = await handOver(part, conversation);
      }
      // The parts are shown joined, so an address may run across them.
      const parts = reply.content.filter((part) => part.type === "text");
      const whole = parts.map((part) => part.text).join("");
      const text = await conversation.answer(whole, options.responseFormat?.type === "json");
      if (text === whole) return reply;
      const kept = reply.content.filter((part) => part.type !== "text" || part === parts.at(-1));
      return { ...reply, content: kept.map((part) => (part.type === "text" ? { ...part, text } : part)) };
    },
    async doStream(options) {
      const reply = await model.doStream(await checked(options));
      const answer = conversation.answerStream(options.responseFormat?.type === "json");
      return { ...reply, stream: reply.stream.pipeThrough(filterParts(answer, handedOver(options), conversation)) };
    },
  };
  guardedModels.add(guarded);
  return guarded;
}

function filterParts(
  answer: AnswerStream,
  isHandedOver: IsHandedOver,
  conversation: Conversation,
): TransformStream<StreamPart, StreamPart> {
  /** The last text part stays open, to take what is still held when the answer ends. */
  let closing: StreamPart | undefined;
  let id: string | undefined;
  /** The application hears nothing of a call that it would run until that call is checked. */
  const held = new Set<string>();
  async function finish(output: TransformStreamDefaultController<StreamPart>): Promise<void> {
    const delta = id === undefined ? "" : await answer.end();
    if (delta && id !== undefined) output.enqueue({ type: "text-delta", id, delta });
    if (closing) output.enqueue(closing);
    [id, closing] = [undefined, undefined];
  }
  return new TransformStream({
    async transform(part, output) {
      if (part.type === "tool-input-start" && isHandedOver(part)) held.add(part.id);
      if (part.type.startsWith("tool-input-") && "id" in part && held.has(part.id ?? "")) return;
      if (part.type === "tool-call" && isHandedOver(part)) return output.enqueue(await handOver(part, conversation));
      if (part.type === "text-delta") {
        const delta = await answer.push(part.delta);
        if (delta || part.providerMetadata) output.enqueue({ ...part, delta });
        return;
      }
      if (part.type === "text-end" && part.id === id) {
        closing = part;
        return;
      }
      if (part.type === "text-start") {
        if (closing) output.enqueue(closing);
        [id, closing] = [part.id, undefined];
      } else if (part.type === "tool-result") await conversation.providerRan([providerResult(part)]);
      else if (part.type === "finish") await finish(output);
      output.enqueue(part);
    },
    flush: finish,
  });
}
