import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { RunnableBinding } from "@langchain/core/runnables";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { type Command, isCommand, isGraphBubbleUp } from "@langchain/langgraph";
import { type AgentMiddleware, createMiddleware, type ModelRequest, type Runtime } from "langchain";
import { SetupError } from "../errors.ts";
import type { Guard, GuardSession, SessionOptions } from "../types.ts";
import { graft, toJson } from "../values.ts";
import { Conversation, type Message, type Prompt, textOf } from "./conversation.ts";

/** Only to save requests: a thread that is dropped resumes its session by its key. */
const MOST_THREADS = 1000;

/**
 * Middleware that guards an agent. Given a guard, it keeps a session for each `thread_id`.
 * @example createAgent({ model, tools, middleware: [taintline(guard)], checkpointer });
 */
export function taintline(source: Guard | GuardSession, options: Omit<SessionOptions, "key"> = {}): AgentMiddleware {
  const threads = new Map<string, GuardSession>();

  function conversationOf({ configurable }: Pick<Runtime, "configurable">): Conversation {
    if (!("session" in source)) return Conversation.of(source);
    if (configurable?.thread_id === undefined) {
      const message = "Taintline needs `configurable.thread_id` to tell conversations apart, or a session of its own.";
      throw new SetupError("invalid_request", message);
    }
    const key = String(configurable.thread_id);
    const session = threads.get(key) ?? source.session({ ...options, key });
    threads.delete(key);
    threads.set(key, session);
    const [oldest = ""] = threads.keys();
    if (threads.size > MOST_THREADS) threads.delete(oldest);
    return Conversation.of(session);
  }

  return createMiddleware({
    name: "Taintline",
    async wrapModelCall(request, handler) {
      const conversation = conversationOf(request.runtime);
      await conversation.beforeModel(promptOf(request));
      return filterReply(await handler({ ...request, model: unstreamed(request.model) }), conversation);
    },
    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      const conversation = conversationOf(runtime);
      const { name, id = "" } = toolCall;
      const failure = (content: string): ToolMessage =>
        new ToolMessage({ name, tool_call_id: id, content, status: "error" });
      let reply: ToolMessage | Command | undefined;
      let hasRun = false;
      const execution = {
        async run(args: unknown): Promise<unknown> {
          hasRun = true;
          reply = await handler({ ...request, toolCall: { ...toolCall, args: args as typeof toolCall.args } });
          return messageIn(reply, id)?.content ?? null;
        },
        isSignal: isGraphBubbleUp,
        isError: () => reply !== undefined && messageIn(reply, id)?.status === "error",
      };
      const outcome = await conversation
        .execute({ tool: name, args: toolCall.args, callId: id }, execution)
        .catch((error) => {
          if (!hasRun || isGraphBubbleUp(error) || error instanceof SetupError || runtime.signal?.aborted) throw error;
          // With no middleware the agent does the same. With any, a tool's error would end the run.
          return { refusal: `${error}\n Please fix your mistakes.`, verdict: undefined };
        });
      if (outcome.refusal === undefined) return withContent(reply as ToolMessage | Command, id, outcome.result);

      const { action, approval, reasons = [] } = outcome.verdict ?? {};
      // On resuming, all of this runs again, and what the run was resumed with is never read.
      if (action === "approve" && runtime.configurable?.__pregel_checkpointer) {
        // An interrupt is part of the run's result, which a supervising agent may hand to its model.
        const told = reasons.map(({ passage: _passage, ...reason }) => reason);
        const question = { id: approval?.id, offer: approval?.offer, tool: name, args: toolCall.args, call_id: id };
        runtime.interrupt?.({ taintline: { ...question, reasons: told } });
      }
      return failure(outcome.refusal);
    },
  });
}

function promptOf({ systemMessage, tools, messages }: ModelRequest): Prompt {
  return {
    system: systemMessage.text,
    tools: tools.flatMap((tool) => {
      const { name, description, parameters } = convertToOpenAITool(tool).function ?? {};
      return name ? { name, description, inputSchema: parameters } : [];
    }),
    messages: messages.flatMap((message): Message[] => {
      if (HumanMessage.isInstance(message)) {
        // A summary restates what tools returned.
        const isSummary = message.additional_kwargs.lc_source === "summarization";
        return [
          isSummary ? { role: "tool", result: message.content } : { role: "user", text: textOf(message.content) },
        ];
      }
      if (ToolMessage.isInstance(message)) return [{ role: "tool", result: message.content }];
      return AIMessage.isInstance(message) ? [{ role: "assistant" }] : [];
    }),
  };
}

/** Tokens go from the model to the stream past all middleware. With this tag, the filtered message goes instead. */
function unstreamed(model: ModelRequest["model"]): ModelRequest["model"] {
  const config = { tags: ["nostream"] };
  if (RunnableBinding.isRunnableBinding(model)) return model.withConfig(config);
  const binding = new RunnableBinding({ bound: model as never, config, kwargs: {} });
  // The agent reads this to choose how to ask for structured output.
  return Object.assign(binding, { profile: (model as { profile?: unknown }).profile }) as ModelRequest["model"];
}

function messageIn(reply: ToolMessage | Command, id: string): ToolMessage | undefined {
  if (!isCommand(reply)) return reply;
  const messages = [(reply.update as { messages?: unknown } | undefined)?.messages].flat();
  return messages.filter((message) => ToolMessage.isInstance(message)).find((message) => message.tool_call_id === id);
}

function setContent(message: BaseMessage, content: unknown): void {
  // A checkpoint stores the second.
  Object.assign(message, { content, lc_kwargs: { ...message.lc_kwargs, content } });
}

function withContent(reply: ToolMessage | Command, id: string, content: unknown): ToolMessage | Command {
  const message = messageIn(reply, id);
  if (message && content !== message.content) setContent(message, content);
  return reply;
}

async function filterMessage(message: BaseMessage, isJson: boolean, conversation: Conversation): Promise<void> {
  if (!AIMessage.isInstance(message)) return;
  const blocks = message.contentBlocks;
  await conversation.providerRan(
    blocks.flatMap((block) => (block.type === "server_tool_call_result" ? [block.output] : [])),
  );
  const { content, text: whole } = message;
  const text = await conversation.answer(whole, isJson);
  if (text === whole) return;
  if (typeof content === "string") return setContent(message, text);
  const last = content.findLast(({ type }) => type === "text");
  const kept = content.filter((block) => block.type !== "text" || block === last);
  setContent(
    message,
    kept.map((block) => (block === last ? { ...block, text } : block)),
  );
}

/** With a response format, the handler gives an object beside its messages, whatever its type says. */
async function filterReply(reply: AIMessage, conversation: Conversation): Promise<AIMessage> {
  if (!("structuredResponse" in reply)) {
    await filterMessage(reply, false, conversation);
    return reply;
  }
  const { structuredResponse: given, messages = [] } = reply as {
    structuredResponse: unknown;
    messages?: BaseMessage[];
  };
  for (const message of messages) await filterMessage(message, true, conversation);
  return Object.assign(reply, { structuredResponse: graft(given, await conversation.structured(toJson(given))) });
}
