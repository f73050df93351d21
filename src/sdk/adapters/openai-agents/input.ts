import type { AgentInputItem } from "@openai/agents";
import { type Message, textOf } from "../conversation.ts";
import type { ToolResult } from "../results.ts";

export const asText = (safe: unknown): string => (typeof safe === "string" ? safe : JSON.stringify(safe));

function resultOf(item: AgentInputItem, isHandoff: (name: string) => boolean): Omit<ToolResult, "role"> | undefined {
  const put = (output: unknown): void => void Object.assign(item, { output });
  const putText = (safe: unknown): void => put(asText(safe));
  switch (item.type) {
    case "function_call_result": {
      const { output, callId: id } = item;
      const runner = isHandoff(item.name) ? "framework" : undefined;
      if (typeof output === "string") return { id, runner, value: output, replace: putText };
      const putParts = (safe: unknown): void =>
        put(
          Array.isArray(safe)
            ? safe.map((part) => (part.type === "text" ? { ...part, type: "input_text" } : part))
            : { type: "text", text: asText(safe) },
        );
      if (Array.isArray(output)) return { id, runner, value: output, hasParts: true, replace: putParts };
      if (output.type === "text") {
        return { id, runner, value: output.text, replace: (safe) => put({ ...output, text: asText(safe) }) };
      }
      const replace = (safe: unknown): void => (Array.isArray(safe) ? put(safe[0]) : putParts(safe));
      return { id, runner, value: [output], hasParts: true, replace };
    }
    case "apply_patch_call_output":
      return { id: item.callId, value: item.output ?? "", replace: putText };
    case "hosted_tool_call":
      return { id: item.id ?? "", runner: "provider", value: item.output, replace: putText };
    case "program_output":
      return { id: item.callId, runner: "provider", value: item.output, replace: putText };
    case "shell_call_output": {
      const failed = { stdout: "", outcome: { type: "exit", exitCode: 1 } };
      const replace = (safe: unknown): void => put(Array.isArray(safe) ? safe : [{ ...failed, stderr: asText(safe) }]);
      return { id: item.callId, runner: "provider", value: item.output, replace };
    }
    default:
      return undefined;
  }
}

/** The messages that items stand for. Their results are replaced in the items themselves. */
export function messagesOf(items: AgentInputItem[], isHandoff: (name: string) => boolean = () => false): Message[] {
  return items.flatMap((item): Message[] => {
    const result = resultOf(item, isHandoff);
    if (result?.runner === "provider") return [{ role: "tool", ...result }, { role: "assistant" }];
    if (result) return [{ role: "tool", ...result }];
    if (item.type === "computer_call_result" || item.type === "tool_search_output") return [];
    if (!("role" in item) || item.role === "assistant") return [{ role: "assistant" }];
    return item.role === "user" ? [{ role: "user", text: textOf(item.content) }] : [];
  });
}
