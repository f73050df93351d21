import type { JSONValue, ModelMessage, Tool } from "ai";
import type { Conversation } from "../conversation.ts";
import { repeats } from "../results.ts";
import { resultOf } from "./prompt.ts";
import type { Output } from "./types.ts";

/** What a guarded tool tells a guarded model, through its `providerOptions`. A tool without it is not guarded. */
export type Mark = {
  runner: "guard" | "application";
  annotations?: JSONValue;
};

export const markOf = (tool: object | undefined): Mark | undefined =>
  (tool as { providerOptions?: { taintline?: Mark } } | undefined)?.providerOptions?.taintline;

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
export function guardTool(name: string, tool: Tool, conversation: Conversation): Tool {
  const { execute, needsApproval, toModelOutput } = tool;
  const { annotations } = (tool as { metadata?: Pick<Mark, "annotations"> }).metadata ?? {};
  const taintline: Mark = { runner: execute ? "guard" : "application", annotations };
  const marked = { ...tool, providerOptions: { ...tool.providerOptions, taintline } } as Tool;
  if (!execute) return marked;
  /** By call id: results as they were before they were cut. */
  const uncut = new Map<string, unknown>();
  return {
    ...marked,
    async needsApproval(args, options) {
      // Version 6 drops a resumed call that no longer needs approval.
      if (wasPaused(options.messages, options.toolCallId)) return true;
      if (typeof needsApproval === "function" ? await needsApproval(args, options) : needsApproval) return true;
      return conversation.needsPerson({ tool: name, args, callId: options.toolCallId });
    },
    async execute(args, options) {
      let own: unknown;
      const run = async (checked: unknown): Promise<unknown> => {
        own = await lastOf(await execute.call(tool, checked, options));
        return own;
      };
      const outcome = await conversation.execute({ tool: name, args, callId: options.toolCallId }, { run });
      // An error reaches the model as text, where a result would have to fit the tool's own `toModelOutput`.
      if (outcome.refusal !== undefined) throw new Error(outcome.refusal);
      if (toModelOutput && own !== undefined && outcome.result !== own) uncut.set(options.toolCallId, own);
      else uncut.delete(options.toolCallId);
      return outcome.result;
    },
    ...(toModelOutput && {
      async toModelOutput(options: Parameters<typeof toModelOutput>[0]) {
        const { toolCallId } = options;
        const partOf = async (output: unknown): Promise<{ toolCallId: string; output: Output }> => ({
          toolCallId,
          output: (await toModelOutput.call(tool, { ...options, output })) as Output,
        });
        const own = uncut.get(toolCallId);
        let part = await partOf(own ?? options.output);
        // A cut would break what the tool decodes, so only one that repeats its strings is given the cut result.
        if (own !== undefined && repeats(resultOf(part), own)) part = await partOf(options.output);
        await conversation.transformed(resultOf(part), options.output);
        return part.output;
      },
    }),
  } as Tool;
}
