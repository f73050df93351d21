import type { LanguageModel } from "ai";

// Versions 6 and 7 of the AI SDK agree on all that is used here.
export type Model = Extract<Exclude<LanguageModel, string>, { specificationVersion: "v3" }>;
export type CallOptions = Parameters<Model["doGenerate"]>[0];
export type StreamPart =
  Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;
export type PromptPart = Exclude<CallOptions["prompt"][number]["content"], string>[number];
export type Output = Extract<PromptPart, { type: "tool-result" }>["output"];
export type CallPart = Extract<StreamPart, { type: "tool-call" }>;
