import {
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  type ToolCall,
  ToolMessage,
} from "@langchain/core/messages";
import { type Command, isCommand, isGraphBubbleUp } from "@langchain/langgraph";
import type { ToolCallRequest } from "langchain";
import { canonicalJson } from "../../../engine/json.ts";
import { SetupError } from "../../errors.ts";
import { toJson } from "../../values.ts";
import type { Conversation } from "../conversation.ts";
import { closeFiles, openFiles } from "../files.ts";
import { asContent, FROM_TOOL, setContent } from "./messages.ts";

type Reply = ToolMessage | Command;

/** Calls that have thrown. One that comes again was retried by middleware, which then decides what a throw means. */
const failed = new WeakSet<ToolCall>();

/**
 * With no middleware, the agent shows a tool's error to the model. With any, an error ends the run, unless it has this
 * brand. It goes on the error itself, so that other middleware still knows its class.
 */
function shownToModel(thrown: unknown, call: ToolCall): Error {
  const told = thrown instanceof Error ? thrown.message : typeof thrown === "string" ? thrown : JSON.stringify(thrown);
  const error = thrown instanceof Error && Object.isExtensible(thrown) ? thrown : new Error(told);
  if (Object.keys(error).includes("~brand")) return error;
  const value = failed.has(call) ? undefined : "ToolInvocationError";
  failed.add(call);
  return Object.defineProperty(error, "~brand", { value, configurable: true });
}

const notLast = (fault: string): SetupError =>
  new SetupError("invalid_request", `${fault} Put Taintline last in \`middleware\`.`);

/** Middleware that comes after Taintline could otherwise run the tool with arguments that were never checked. */
function boundTo(tool: ToolCallRequest["tool"], args: unknown, onRun: () => void): ToolCallRequest["tool"] {
  if (!tool) return tool;
  const checked = canonicalJson(toJson(args));
  function invoke(call: ToolCall, config: unknown): unknown {
    if (canonicalJson(toJson(call.args)) !== checked)
      throw notLast(`The arguments of "${call.name}" changed after their check.`);
    onRun();
    return (tool as { invoke: typeof invoke }).invoke(call, config);
  }
  return Object.create(tool, { invoke: { value: invoke } });
}

/** The messages that a reply adds to the history. A command is changed to hold those very objects. */
function messagesIn(reply: Reply, history: BaseMessage[]): BaseMessage[] {
  if (!isCommand(reply)) return [reply];
  const { update = {} } = reply;
  const added: BaseMessage[] = [];
  const known = new Map(history.map((message) => [message.id, message]));
  const isKnown = (message: BaseMessage): boolean =>
    history.includes(message) || (message.id !== undefined && known.get(message.id)?.text === message.text);
  const entries = (Array.isArray(update) ? update : Object.entries(update)).map(([key, value]): [string, unknown] => {
    if (key !== "messages" || !value) return [key, value];
    const messages = ([value].flat() as BaseMessageLike[]).map(coerceMessageLikeToMessage);
    added.push(...messages.filter((message) => message.type !== "remove" && !isKnown(message)));
    return [key, messages];
  });
  reply.update = Array.isArray(update) ? entries : Object.fromEntries(entries);
  for (const message of added.filter((each) => !ToolMessage.isInstance(each))) {
    message.additional_kwargs = { ...message.additional_kwargs, ...FROM_TOOL };
    message.lc_kwargs = { ...message.lc_kwargs, additional_kwargs: message.additional_kwargs };
  }
  return added;
}

export async function callTool(
  request: ToolCallRequest,
  handler: (request: ToolCallRequest) => Reply | Promise<Reply>,
  conversation: Conversation,
): Promise<Reply> {
  const { toolCall, runtime, tool } = request;
  const { name, id = "" } = toolCall;
  const call = { tool: name, args: toolCall.args, callId: id };
  let reply: Reply | undefined;
  let messages: BaseMessage[] = [];
  let hasRun = false;
  const execution = {
    async run(args: unknown): Promise<unknown> {
      hasRun = true;
      const checked = { ...toolCall, args: args as typeof toolCall.args };
      let isItsOwn = false;
      const bound = boundTo(tool, args, () => {
        isItsOwn = true;
      });
      reply = await handler({ ...request, toolCall: checked, tool: bound });
      messages = messagesIn(reply, request.state.messages);
      // The agent itself answers a call to an unknown tool, with an error.
      if (!isItsOwn && (tool || !execution.isError()))
        throw notLast(`Something other than the tool that was checked answered the call to "${name}".`);
      // They make one report, since they end one call.
      const contents = messages.map(({ content }) => openFiles(content));
      return contents.length > 1 ? contents : (contents[0] ?? null);
    },
    isSignal: (error: unknown) => isGraphBubbleUp(error) || error instanceof SetupError,
    isError: (): boolean => messages.some((message) => ToolMessage.isInstance(message) && message.status === "error"),
    isAnswer: (): boolean =>
      (tool as { returnDirect?: boolean } | undefined)?.returnDirect === true && !execution.isError(),
  };
  const outcome = await conversation.execute(call, execution).catch((error) => {
    throw !hasRun || execution.isSignal(error) || runtime.signal?.aborted ? error : shownToModel(error, toolCall);
  });

  if (outcome.refusal === undefined) {
    const contents = messages.length > 1 ? (outcome.result as unknown[]) : [outcome.result];
    for (const [index, message] of messages.entries())
      setContent(message, asContent(closeFiles(contents[index] ?? "")));
    // A second call under the id of a running one shares its outcome.
    return (
      reply ?? new ToolMessage({ name, tool_call_id: id, content: asContent(closeFiles(outcome.result)) as string })
    );
  }

  const { action, approval, reasons = [] } = outcome.verdict ?? {};
  // On resuming, all of this runs again, and what the run was resumed with is never read.
  if (action === "approve" && runtime.configurable?.__pregel_checkpointer) {
    // An interrupt is part of the run's result, which a supervising agent may hand to its model.
    const told = reasons.map(({ passage: _passage, ...reason }) => reason);
    const question = { id: approval?.id, offer: approval?.offer, tool: name, args: toolCall.args, call_id: id };
    runtime.interrupt?.({ taintline: { ...question, reasons: told } });
  }
  return new ToolMessage({ name, tool_call_id: id, content: outcome.refusal, status: "error" });
}
