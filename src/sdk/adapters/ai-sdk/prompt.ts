import { type Message, textOf } from "../conversation.ts";
import type { ToolResult } from "../results.ts";
import { restoreRefusals } from "./handover.ts";
import type { CallOptions, Output, PromptPart } from "./types.ts";

type Prompt = CallOptions["prompt"];

/** `replace` changes the part's `output`. */
export function resultOf(part: { toolCallId: string; output: Output }, runner?: ToolResult["runner"]): ToolResult {
  const { output } = part;
  const hasParts = output.type === "content";
  return {
    ...{ role: "tool", id: part.toolCallId, hasParts, runner },
    value: "value" in output ? output.value : (output.reason ?? ""),
    replace(value) {
      const kind = typeof value === "string" ? "text" : hasParts && Array.isArray(value) ? "content" : "json";
      const type = /^(?:error|execution)-/.test(output.type) ? `error-${kind}` : kind;
      part.output = {
        type,
        value,
        providerOptions: (output as Partial<Pick<PromptPart, "providerOptions">>).providerOptions,
      } as Output;
    },
  };
}

/** A provider takes back only results of its own shape, so one that is withheld goes, with its call. */
function providerResultOf(part: Extract<PromptPart, { type: "tool-result" }>, prompt: Prompt): ToolResult {
  const result = resultOf(part, "provider");
  function replace(safe: unknown): void {
    result.replace(safe);
    if (typeof safe !== "string" || typeof result.value === "string") return;
    for (const message of prompt.filter((each) => each.role === "assistant")) {
      message.content = message.content.map((each) =>
        "toolCallId" in each && each.toolCallId === part.toolCallId
          ? { type: "text", text: each === part ? safe : `(I called ${part.toolName}.)` }
          : each,
      );
    }
  }
  return { ...result, replace };
}

/** A copy of a prompt, and its messages, whose results are replaced in that copy. */
export function readPrompt(given: Prompt, isGuarded: (tool: string) => boolean): [Prompt, Message[]] {
  const prompt = given.map((message) =>
    message.role === "system" ? message : { ...message, content: message.content.map((part) => ({ ...part })) },
  ) as Prompt;
  const refused = restoreRefusals(prompt);
  const messages = prompt.flatMap(({ role, content }): Message[] => {
    if (role === "system") return [];
    if (role === "user") return [{ role, text: textOf(content) }];
    const results = content.filter((part) => part.type === "tool-result");
    if (role === "assistant") return [...results.map((part) => providerResultOf(part, prompt)), { role }];
    return results.map((part) => {
      const { type } = part.output;
      if (refused.has(part.toolCallId) || type === "execution-denied") return resultOf(part, "framework");
      if (!isGuarded(part.toolName)) return resultOf(part, "application");
      return resultOf(part, type === "error-text" ? "framework" : "guard");
    });
  });
  return [prompt, messages];
}
