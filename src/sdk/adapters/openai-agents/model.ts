import {
  type Agent,
  type AgentInputItem,
  type AgentOutputItem,
  getDefaultModelSettings,
  type Model,
  type ModelRequest,
  type RunConfig,
  Runner,
} from "@openai/agents";
import { type Conversation, namesEarlierTurns } from "../conversation.ts";
import { type AdapterOptions, refuseUnguarded } from "../unguarded.ts";
import { messagesOf } from "./input.ts";
import { SystemPrompt } from "./sandbox.ts";
import { definitions } from "./tools.ts";

export type ModelConfig = Partial<Pick<RunConfig, "model" | "modelProvider">> & AdapterOptions;

/** The request as the model may be given it. */
async function checked(
  request: ModelRequest,
  options: AdapterOptions,
  conversation: Conversation,
  handoffs: Set<string>,
): Promise<ModelRequest> {
  const tools = request.tools.flatMap((tool) => {
    if (tool.type !== "function") return [];
    const definition = definitions.get(tool.parameters);
    if (!definition) refuseUnguarded(tool.name, "its agent was not given to `protect`", options);
    return definition ?? { name: tool.name, description: tool.description, inputSchema: tool.parameters };
  });
  for (const { toolName } of request.handoffs) handoffs.add(toolName);
  const { input } = request;
  const items: AgentInputItem[] =
    typeof input === "string" ? [{ role: "user", content: input }] : input.map((item) => ({ ...item }));
  const system = new SystemPrompt(request.systemInstructions ?? "");
  await conversation.beforeModel({
    system: system.own,
    tools,
    messages: [...system.results, ...messagesOf(items, (name) => handoffs.has(name))],
    isContinued:
      [request, request.modelSettings.providerData].some(namesEarlierTurns) ||
      items.some(({ type }) => type === "compaction"),
  });
  const systemInstructions = request.systemInstructions && system.shown;
  return { ...request, systemInstructions, input: typeof input === "string" ? input : items };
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

/** `handoffs` gathers the names of the handoffs that the run's agents offer, whose results the SDK writes. */
export function guardModel(
  agent: Pick<Agent, "model" | "modelSettings">,
  config: ModelConfig,
  conversation: Conversation,
  handoffs: Set<string>,
): Model {
  const chosen = agent.model || config.model || "";
  let resolved: Model | undefined;

  /** A runner that is handed a model object does none of what it does for a name, so that is done here. */
  async function prepare(given: ModelRequest): Promise<[Model, ModelRequest]> {
    const request = await checked(given, config, conversation, handoffs);
    resolved ??= typeof chosen === "string" ? await new Runner(config).config.modelProvider.getModel(chosen) : chosen;
    if (typeof chosen !== "string") return [resolved, request];
    const defaults = (name: Agent["model"]): object =>
      typeof name === "string" ? getDefaultModelSettings(name || undefined) : {};
    const isUnset = JSON.stringify(agent.modelSettings) === JSON.stringify(defaults(agent.model));
    const modelSettings = { ...(isUnset && (chosen || !request.prompt) && defaults(chosen)), ...request.modelSettings };
    return [resolved, { ...request, modelSettings, overridePromptModel: chosen ? true : undefined }];
  }

  const providerRan = (output: AgentOutputItem[]): Promise<void> => conversation.providerRan(messagesOf(output));

  const { model, name } = Object(chosen);
  return {
    // A sandbox chooses its tools and its compaction by the model's class and name.
    ...(typeof chosen === "string" ? { name: chosen } : { constructor: chosen.constructor, name: model ?? name }),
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
