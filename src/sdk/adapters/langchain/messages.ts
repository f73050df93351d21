import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { type Message, textOf } from "../conversation.ts";

/** Marks a message that a tool added to the history, whatever role it gave it. */
export const FROM_TOOL = { lc_source: "tool" };

export function setContent(message: BaseMessage, content: unknown): void {
  // A checkpoint stores the second.
  Object.assign(message, { content, lc_kwargs: { ...message.lc_kwargs, content } });
}

export const copyOf = (message: BaseMessage): BaseMessage =>
  Object.assign(Object.create(Object.getPrototypeOf(message)), message);

export const asContent = (safe: unknown): unknown =>
  typeof safe === "string" || Array.isArray(safe) ? safe : JSON.stringify(safe);

/** Each provider has its own form for these results, so a message with one that must be cut keeps none of them. */
function dropProviderResults(message: AIMessage): void {
  const kept = message.contentBlocks.filter(({ type }) => !type.startsWith("server_tool_call"));
  setContent(message, [...kept, { type: "text", text: "(Taintline withheld what the provider's tools returned.)" }]);
  const { output: _output, ...metadata } = message.response_metadata;
  const { tool_outputs: _outputs, ...kwargs } = message.additional_kwargs;
  Object.assign(message, { response_metadata: { ...metadata, output_version: "v1" }, additional_kwargs: kwargs });
}

function providerResultsOf(message: AIMessage): Message[] {
  const blocks = message.contentBlocks;
  const results = blocks.filter((block) => block.type === "server_tool_call_result");
  // A call with no result is one whose result only the model saw.
  const unshown = blocks.filter(
    (block) => block.type === "server_tool_call" && !results.some(({ toolCallId }) => toolCallId === block.id),
  );
  let isDropped = false;
  function replace(): void {
    if (!isDropped) dropProviderResults(message);
    isDropped = true;
  }
  return [
    ...results.map(({ toolCallId, output }) => ({ id: toolCallId, value: output })),
    ...unshown.map(({ id = "" }) => ({ id, value: undefined })),
  ].map((result) => ({ ...result, role: "tool", runner: "provider", replace }));
}

/** What a message says. Its results are replaced in the message itself. */
export function messagesOf(message: BaseMessage): Message[] {
  if (AIMessage.isInstance(message)) return [...providerResultsOf(message), { role: "assistant" }];
  const { content: value, additional_kwargs: kwargs } = message;
  const replace = (safe: unknown): void => setContent(message, asContent(safe));
  const result = { role: "tool", value, hasParts: Array.isArray(value), replace } as const;
  if (ToolMessage.isInstance(message)) return [{ ...result, id: message.tool_call_id }];
  // It was checked with the result of its call.
  if (kwargs.lc_source === FROM_TOOL.lc_source) return [{ ...result, id: "", runner: "framework" }];
  // A summary restates what tools returned.
  if (kwargs.lc_source === "summarization") return [{ ...result, id: "" }];
  return HumanMessage.isInstance(message) ? [{ role: "user", text: textOf(value) }] : [];
}
