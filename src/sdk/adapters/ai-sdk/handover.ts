// A tool with no `execute` is run by the application, so its call is checked as it leaves the model. One that may not
// run is renamed. The SDK then takes it for a mistake of the model's and goes on, and the next prompt puts it right.
import type { Conversation } from "../conversation.ts";
import type { CallOptions, CallPart } from "./types.ts";

const REFUSED = "taintline_refused";

interface Refusal {
  tool: string;
  input: unknown;
  message: string;
}

async function refusalOf(
  { toolName: tool, input }: CallPart,
  conversation: Conversation,
): Promise<Refusal | undefined> {
  let args: unknown;
  try {
    args = JSON.parse(input.trim() || "{}");
  } catch {
    return { tool, input: {}, message: "This call did not run: its arguments are not JSON." };
  }
  // A model that was told to wait tries again under a new id, which the approval would not fit.
  const { refusal } = await conversation.execute({ tool, args, callId: "handed over" }, { run: async () => null });
  return refusal === undefined ? undefined : { tool, input: args, message: refusal };
}

/** The call as the application may be given it. */
export async function handOver(call: CallPart, conversation: Conversation): Promise<CallPart> {
  const refusal = await refusalOf(call, conversation);
  return refusal ? { ...call, toolName: REFUSED, input: JSON.stringify(refusal) } : call;
}

/** Gives refused calls their own names back, with the reason as their result. Gives their ids. */
export function restoreRefusals(prompt: CallOptions["prompt"]): Set<string> {
  const refusals = new Map<string, Refusal>();
  for (const { content } of prompt) {
    for (const part of typeof content === "string" ? [] : content) {
      if (!("toolName" in part) || part.toolName !== REFUSED) continue;
      if (part.type === "tool-call") refusals.set(part.toolCallId, part.input as Refusal);
      const { tool, input, message } = refusals.get(part.toolCallId) ?? {};
      if (!tool) continue;
      const restored = part.type === "tool-call" ? { input } : { output: { type: "error-text", value: message } };
      Object.assign(part, { toolName: tool, ...restored });
    }
  }
  return new Set(refusals.keys());
}
