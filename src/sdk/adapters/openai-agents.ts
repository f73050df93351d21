import {
  Agent,
  type AgentInputItem,
  type AgentOutputItem,
  getDefaultModelSettings,
  type Handoff,
  type Model,
  type ModelRequest,
  type RunConfig,
  type RunContext,
  Runner,
  type Tool,
} from "@openai/agents";
import { SetupError } from "../errors.ts";
import type { GuardSession } from "../types.ts";
import { Conversation, type Message, textOf } from "./conversation.ts";

export type ModelConfig = Partial<Pick<RunConfig, "model" | "modelProvider">>;

/**
 * A copy of an agent, and of those that it hands off to, with its model and tools guarded. If your `Runner` sets
 * `model` or `modelProvider`, pass the same here.
 * @example await run(protect(agent, guard.session({ key: chatId })), input);
 */
export function protect<Protected extends Pick<Agent, "name" | "modelSettings">>(
  agent: Protected,
  session: GuardSession,
  config: ModelConfig = {},
): Protected {
  const conversation = Conversation.of(session);
  const copies = new Map<Agent, Agent>();

  function guardAgent(original: Agent): Agent {
    const known = copies.get(original);
    if (known) return known;
    // Unlike `clone`, this keeps a subclass and the agent's listeners.
    const copy: Agent = Object.assign(Object.create(Object.getPrototypeOf(original)), original);
    for (const each of [original, copy]) copies.set(each, copy);
    copy.model = guardModel(original, config, conversation);
    copy.handoffs = original.handoffs.map((target) =>
      target instanceof Agent ? guardAgent(target) : guardHandoff(target),
    );
    // Tools of MCP servers are known only here.
    copy.getAllTools = async (...args) =>
      (await original.getAllTools.apply(copy, args)).map((tool) => guardTool(tool, conversation));
    return copy;
  }

  function guardHandoff(handoff: Handoff): Handoff {
    return Object.assign(Object.create(Object.getPrototypeOf(handoff)), handoff, {
      agent: guardAgent(handoff.agent),
      onInvokeHandoff: async (...args: Parameters<Handoff["onInvokeHandoff"]>) =>
        guardAgent(await handoff.onInvokeHandoff(...args)),
    });
  }

  return guardAgent(agent as unknown as Agent) as unknown as Protected;
}

/** `needsApproval` only pauses the run. `invoke` enforces, so an approval in the run's state counts for nothing. */
function guardTool(tool: Tool, conversation: Conversation): Tool {
  if (tool.type === "hosted_tool") return tool;
  if (tool.type !== "function") {
    throw new SetupError("invalid_request", `Taintline cannot guard a ${tool.type} tool. Make it a function tool.`);
  }
  const { name } = tool;
  return {
    ...tool,
    needsApproval: async (context: RunContext, args: unknown, callId?: string) =>
      (await tool.needsApproval(context, args, callId)) || conversation.needsPerson({ tool: name, args, callId }),
    async invoke(context, input, details) {
      const run = (checked: unknown): Promise<unknown> => tool.invoke(context, JSON.stringify(checked), details);
      // Parsed as the tool will parse it, so that the guard reads the very values that are used.
      const call = { tool: name, args: JSON.parse(input), callId: details?.toolCall?.callId };
      const outcome = await conversation.execute(call, { run });
      return outcome.refusal === undefined ? outcome.result : outcome.refusal;
    },
  };
}

function messagesOf(input: string | AgentInputItem[]): Message[] {
  if (typeof input === "string") return [{ role: "user", text: input }];
  return input.flatMap((item): Message[] => {
    if (item.type === "function_call_result") {
      const { output } = item;
      return [{ role: "tool", result: typeof output === "object" && "text" in output ? output.text : output }];
    }
    if (!("role" in item) || item.role === "assistant") return [{ role: "assistant" }];
    return item.role === "user" ? [{ role: "user", text: textOf(item.content) }] : [];
  });
}

function textPartsOf(output: AgentOutputItem[]): { text: string }[] {
  return output.flatMap((item) =>
    "role" in item && item.role === "assistant" ? item.content.filter((part) => part.type === "output_text") : [],
  );
}

const answerIn = (output: AgentOutputItem[]): string =>
  textPartsOf(output)
    .map(({ text }) => text)
    .join("");

/** The last text part takes the whole answer. */
function withAnswer<Reply extends { output: AgentOutputItem[] }>(reply: Reply, text: string): Reply {
  if (text === answerIn(reply.output)) return reply;
  const output = structuredClone(reply.output);
  const parts = textPartsOf(output);
  for (const part of parts) part.text = part === parts.at(-1) ? text : "";
  return { ...reply, output };
}

function guardModel(agent: Agent, config: ModelConfig, conversation: Conversation): Model {
  const chosen = agent.model || config.model || "";
  let resolved: Model | undefined;

  /** A runner that is handed a model object does none of what it does for a name, so that is done here. */
  async function prepare(request: ModelRequest): Promise<[Model, ModelRequest]> {
    await conversation.beforeModel({
      system: request.systemInstructions,
      tools: request.tools.flatMap((tool) =>
        tool.type === "function"
          ? { name: tool.name, description: tool.description, inputSchema: tool.parameters }
          : [],
      ),
      messages: messagesOf(request.input),
    });
    resolved ??= typeof chosen === "string" ? await new Runner(config).config.modelProvider.getModel(chosen) : chosen;
    if (typeof chosen !== "string") return [resolved, request];
    const defaults = (name: Agent["model"]): object =>
      typeof name === "string" ? getDefaultModelSettings(name || undefined) : {};
    const isUnset = JSON.stringify(agent.modelSettings) === JSON.stringify(defaults(agent.model));
    const modelSettings = { ...(isUnset && (chosen || !request.prompt) && defaults(chosen)), ...request.modelSettings };
    return [resolved, { ...request, modelSettings, overridePromptModel: chosen ? true : undefined }];
  }

  const providerRan = (output: AgentOutputItem[]): Promise<void> =>
    conversation.providerRan(output.flatMap((item) => (item.type === "hosted_tool_call" ? [item.output] : [])));

  return {
    getRetryAdvice: (request) => resolved?.getRetryAdvice?.(request),
    async getResponse(given) {
      const [model, request] = await prepare(given);
      const reply = await model.getResponse(request);
      await providerRan(reply.output);
      return withAnswer(reply, await conversation.answer(answerIn(reply.output), request.outputType !== "text"));
    },
    async *getStreamedResponse(given) {
      const [model, request] = await prepare(given);
      const isJson = request.outputType !== "text";
      const answer = conversation.answerStream(isJson);
      let [heard, shown, last] = ["", "", {}];
      for await (const event of model.getStreamedResponse(request)) {
        if (event.type === "output_text_delta") {
          const delta = await answer.push(event.delta);
          // The provider's own data may repeat the text.
          [heard, shown, last] = [heard + event.delta, shown + delta, { ...event, providerData: undefined }];
          if (delta) yield { ...last, type: event.type, delta };
        } else if (event.type === "response_done") {
          await providerRan(event.response.output);
          const delta = await answer.end();
          if (delta) yield { ...last, type: "output_text_delta", delta };
          const whole = answerIn(event.response.output);
          const text = whole === heard ? shown + delta : await conversation.answer(whole, isJson);
          yield { ...event, response: withAnswer(event.response, text) };
        } else yield event;
      }
    },
  };
}
