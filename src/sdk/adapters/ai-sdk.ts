import { gateway, type LanguageModel, type ModelMessage, type Tool, type ToolSet } from "ai";
import type { GuardSession } from "../types.ts";
import { type AnswerStream, Conversation, type Message, textOf } from "./conversation.ts";

// Versions 6 and 7 of the AI SDK agree on all that is used here.
type Model = Extract<Exclude<LanguageModel, string>, { specificationVersion: "v3" }>;
type CallOptions = Parameters<Model["doGenerate"]>[0];
type StreamPart = Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;

/** The part of the SDK's settings that is guarded. */
export interface Protectable {
  model: LanguageModel;
  tools?: ToolSet;
}

/**
 * Guards a model and its tools. Spread the result into `generateText`, `streamText` or `new ToolLoopAgent`.
 * @example await generateText({ ...protect({ model, tools }, guard.session({ key: chatId })), messages });
 */
export function protect<Settings extends Protectable>(settings: Settings, session: GuardSession): Settings {
  const conversation = Conversation.of(session);
  const { model, tools } = settings;
  const guarded = Object.entries(tools ?? {}).map(([name, tool]) => [name, guardTool(name, tool, conversation)]);
  return {
    ...settings,
    model: guardModel(resolve(model), tools ?? {}, conversation),
    ...(tools && { tools: Object.fromEntries(guarded) }),
  };
}

function resolve(model: LanguageModel): Model {
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  return (typeof model === "string" ? provider.languageModel(model) : model) as Model;
}

function wasPaused(messages: ModelMessage[], callId: string): boolean {
  const asked = messages.findLast(({ role }) => role === "assistant")?.content;
  const parts = messages.at(-1)?.role === "tool" && Array.isArray(asked) ? asked : [];
  return parts.some((part) => part.type === "tool-approval-request" && part.toolCallId === callId);
}

async function lastOf(output: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>);
  return last;
}

/** `needsApproval` only pauses the run. `execute` enforces, so an approval in the history counts for nothing. */
function guardTool(name: string, tool: Tool, conversation: Conversation): Tool {
  const { execute, needsApproval } = tool;
  if (!execute) return tool;
  return {
    ...tool,
    async needsApproval(args, options) {
      // Version 6 drops a resumed call that no longer needs approval.
      if (wasPaused(options.messages, options.toolCallId)) return true;
      if (typeof needsApproval === "function" ? await needsApproval(args, options) : needsApproval) return true;
      return conversation.needsPerson({ tool: name, args, callId: options.toolCallId });
    },
    async execute(args, options) {
      const run = async (checked: unknown): Promise<unknown> => lastOf(await execute.call(tool, checked, options));
      const outcome = await conversation.execute({ tool: name, args, callId: options.toolCallId }, { run });
      // An error reaches the model as text, where a result would have to fit the tool's own `toModelOutput`.
      if (outcome.refusal !== undefined) throw new Error(outcome.refusal);
      return outcome.result;
    },
  } as Tool;
}

function messagesOf(prompt: CallOptions["prompt"], tools: ToolSet): Message[] {
  return prompt.flatMap(({ role, content }): Message[] => {
    if (role === "system") return [];
    if (role !== "tool") return [role === "user" ? { role, text: textOf(content) } : { role }];
    return content.flatMap((part) => {
      if (part.type !== "tool-result" || !("value" in part.output)) return [];
      return { role, result: part.output.value, unguarded: !tools[part.toolName]?.execute };
    });
  });
}

function guardModel(model: Model, tools: ToolSet, conversation: Conversation): Model {
  function report({ prompt, tools: offered = [] }: CallOptions): Promise<void> {
    return conversation.beforeModel({
      // A later one may have come from the client, with its history.
      system: prompt[0]?.role === "system" ? prompt[0].content : undefined,
      tools: offered.flatMap((tool) =>
        tool.type === "function"
          ? { name: tool.name, description: tool.description, inputSchema: tool.inputSchema }
          : [],
      ),
      messages: messagesOf(prompt, tools),
    });
  }
  const { specificationVersion, provider, modelId, supportedUrls } = model;
  return {
    ...{ specificationVersion, provider, modelId, supportedUrls },
    async doGenerate(options) {
      await report(options);
      const reply = await model.doGenerate(options);
      await conversation.providerRan(
        reply.content.flatMap((part) => (part.type === "tool-result" ? [part.result] : [])),
      );
      // The parts are shown joined, so an address may run across them.
      const parts = reply.content.filter((part) => part.type === "text");
      const whole = parts.map((part) => part.text).join("");
      const text = await conversation.answer(whole, options.responseFormat?.type === "json");
      if (text === whole) return reply;
      const kept = reply.content.filter((part) => part.type !== "text" || part === parts.at(-1));
      return { ...reply, content: kept.map((part) => (part.type === "text" ? { ...part, text } : part)) };
    },
    async doStream(options) {
      await report(options);
      const reply = await model.doStream(options);
      const answer = conversation.answerStream(options.responseFormat?.type === "json");
      return { ...reply, stream: reply.stream.pipeThrough(filterParts(answer, conversation)) };
    },
  };
}

function filterParts(answer: AnswerStream, conversation: Conversation): TransformStream<StreamPart, StreamPart> {
  /** The last text part stays open, to take what is still held when the answer ends. */
  let closing: StreamPart | undefined;
  let id: string | undefined;
  async function finish(output: TransformStreamDefaultController<StreamPart>): Promise<void> {
    const delta = id === undefined ? "" : await answer.end();
    if (delta && id !== undefined) output.enqueue({ type: "text-delta", id, delta });
    if (closing) output.enqueue(closing);
    [id, closing] = [undefined, undefined];
  }
  return new TransformStream({
    async transform(part, output) {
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
      } else if (part.type === "tool-result") await conversation.providerRan([part.result]);
      else if (part.type === "finish") await finish(output);
      output.enqueue(part);
    },
    flush: finish,
  });
}
