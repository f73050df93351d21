import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { Runnable, RunnableBinding } from "@langchain/core/runnables";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import type { ModelRequest } from "langchain";
import { graft, toJson } from "../../values.ts";
import { type Conversation, type Definition, namesEarlierTurns } from "../conversation.ts";
import { type AdapterOptions, refuseProviderTool } from "../unguarded.ts";
import { copyOf, messagesOf, setContent } from "./messages.ts";

function definitionOf(tool: ModelRequest["tools"][number], options: AdapterOptions): Definition[] {
  const { name, description, parameters } = convertToOpenAITool(tool).function ?? {};
  const given = tool as { name?: string; type?: string; metadata?: Pick<Definition, "annotations"> };
  if (name) {
    const annotations =
      given.metadata && "annotations" in given.metadata ? (given.metadata.annotations ?? {}) : undefined;
    return [{ name, description, inputSchema: parameters, annotations }];
  }
  // Some providers name a tool by its only key.
  const kind = given.type ?? Object.keys(tool)[0] ?? "";
  if (!Runnable.isRunnable(tool)) refuseProviderTool(given.name ?? kind, kind, options);
  return [];
}

export async function callModel(
  request: ModelRequest,
  handler: (request: ModelRequest) => AIMessage | Promise<AIMessage>,
  options: AdapterOptions,
  conversation: Conversation,
): Promise<AIMessage> {
  const messages = request.messages.map(copyOf);
  await conversation.beforeModel({
    system: request.systemMessage.text,
    tools: request.tools.flatMap((tool) => definitionOf(tool, options)),
    messages: messages.flatMap(messagesOf),
    isContinued: namesEarlierTurns(request.modelSettings),
  });
  return filterReply(await handler({ ...request, messages, model: unstreamed(request.model) }), conversation);
}

/** Tokens go from the model to the stream past all middleware. With this tag, the filtered message goes instead. */
function unstreamed(model: ModelRequest["model"]): ModelRequest["model"] {
  const config = { tags: ["nostream"] };
  if (RunnableBinding.isRunnableBinding(model)) return model.withConfig(config);
  const binding = new RunnableBinding({ bound: model as never, config, kwargs: {} });
  // The agent reads this to choose how to ask for structured output.
  return Object.assign(binding, { profile: (model as { profile?: unknown }).profile }) as ModelRequest["model"];
}

async function filterMessage(message: BaseMessage, isJson: boolean, conversation: Conversation): Promise<void> {
  if (!AIMessage.isInstance(message)) return;
  await conversation.providerRan(messagesOf(message));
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
