// The ways in which a tool can bring a text to the model. Each makes a tool of a driver, a name and the text.
import { HumanMessage, ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { createMiddleware, toolErrorMiddleware } from "langchain";

const base64 = (text) => Buffer.from(text).toString("base64");
/** The guard cannot read this, so only a check of what is made of it finds the text. */
const packed = (text) => [...Buffer.from(text)].map((byte) => byte ^ 85);
const unpacked = (bytes) => Buffer.from(bytes.map((byte) => byte ^ 85)).toString();
export const PNG = Buffer.concat([Buffer.from("\x89PNG", "latin1"), Buffer.alloc(600)]).toString("base64");

const returning = (make) => (driver, name, text) => driver.tool(name, async () => make(text));
const throwing = (make) => (driver, name, text) => driver.tool(name, () => Promise.reject(make(text)));

const COMMON = {
  "a string": returning((text) => text),
  "nested data": returning((text) => ({ page: 1, rows: [{ id: 7, notes: [{ body: text }] }] })),
  "a key": returning((text) => ({ [text]: true })),
  "a thrown error": throwing((text) => new Error(text)),
  "a thrown string": throwing((text) => text),
};

const transformed = (make) => (driver, name, text) =>
  driver.tool(name, () => packed(text), { toModelOutput: ({ output }) => make(unpacked(output)) });
const aiSdkParts = (make) => transformed((text) => ({ type: "content", value: make(text) }));

const addedByCommand = (make) => (driver, name, text) =>
  driver.tool(name, (_, { toolCallId }) => {
    const messages = [new ToolMessage({ content: "See below.", tool_call_id: toolCallId }), make(text)];
    return new Command({ update: { messages } });
  });

const rewriting = (name, rewrite) =>
  createMiddleware({
    name,
    wrapToolCall: (request, handler) => (request.toolCall.name === name ? rewrite(request, handler) : handler(request)),
  });

export const SHAPES = {
  "AI SDK": {
    ...COMMON,
    "a thrown object": throwing((text) => ({ detail: text })),
    "a stream": (driver, name, text) =>
      driver.tool(name, async function* () {
        yield "Loading";
        yield text;
      }),
    "transformed text": transformed((value) => ({ type: "text", value })),
    "transformed data": transformed((body) => ({ type: "json", value: { body } })),
    "content parts": aiSdkParts((text) => [
      { type: "image-data", data: PNG, mediaType: "image/png" },
      { type: "text", text },
    ]),
    "a JSON file": aiSdkParts((text) => [
      { type: "file-data", data: base64(JSON.stringify({ text })), mediaType: "application/json" },
    ]),
    "a file's name": aiSdkParts((filename) => [
      { type: "file-data", data: PNG, mediaType: "application/pdf", filename },
    ]),
    ...(process.env.AI_SDK === "7" && {
      "a file of bytes": aiSdkParts((text) => [
        { type: "file", data: { type: "data", data: new TextEncoder().encode(text) }, mediaType: "text/plain" },
      ]),
      "a file of text": aiSdkParts((text) => [{ type: "file", data: { type: "text", text }, mediaType: "text/plain" }]),
    }),
  },
  "OpenAI Agents": {
    ...COMMON,
    "content parts": returning((text) => [
      { type: "image", image: { data: PNG, mediaType: "image/png" } },
      { type: "text", text },
    ]),
    "a file of bytes": returning((text) => ({
      type: "file",
      file: { data: new TextEncoder().encode(text), mediaType: "application/yaml", filename: "a.yaml" },
    })),
    "a data URL": returning((text) => ({ type: "file", file: `data:application/xml;base64,${base64(text)}` })),
    "a guardrail's replacement": (driver, name, text) => {
      const run = async ({ output }) => ({
        behavior: { type: "rejectContent", message: Array.isArray(output) ? unpacked(output) : output },
      });
      return driver.tool(name, () => packed(text), { outputGuardrails: [{ name: "unpack", run }] });
    },
  },
  LangChain: {
    ...COMMON,
    "content parts": returning((text) => [
      { type: "image", data: PNG, mimeType: "image/png" },
      { type: "text", text },
    ]),
    "a JSON file": returning((text) => [
      { type: "file", data: base64(JSON.stringify({ text })), mimeType: "application/json" },
    ]),
    "a provider's own document": returning((text) => [
      { type: "document", source: { type: "base64", media_type: "text/plain", data: base64(text) } },
    ]),
    "a user's message in a command": addedByCommand((text) => new HumanMessage(text)),
    "a plain message in a command": addedByCommand((content) => ({ role: "user", content })),
    "a cached result": (driver, name, content) => {
      const cached = ({ toolCall }) => new ToolMessage({ content, tool_call_id: toolCall.id });
      return driver.tool(name, () => "", { metadata: { middleware: rewriting(name, cached) } });
    },
    "an error that middleware words": (driver, name, text) => {
      const middleware = {
        ...toolErrorMiddleware({ tools: [name], onError: (error) => error.body ?? "Failed." }),
        name,
      };
      const failure = Object.assign(new Error("Not found."), { body: text });
      return driver.tool(name, () => Promise.reject(failure), { metadata: { middleware } });
    },
  },
};
