// What every adapter does with files, histories and a real MCP server.
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { pinManifest } from "../../../src/mcp/lock.ts";
import { formatLockfile } from "../../../src/mcp/lockfile.ts";
import { ATTACKER, BILL } from "../../server/api-client.ts";
import { embedded } from "../guards.ts";
import { DRIVERS, textIn } from "./drivers.ts";
import { PNG, SHAPES } from "./shapes.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "taintline-files-")));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "bill.txt"), BILL);
writeFileSync(join(folder, "note.txt"), "The plumber comes on Monday.");

const program = new URL("../../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", import.meta.url);
const server = { command: process.execPath, args: [fileURLToPath(program), folder], stderr: "ignore" };
const client = new Client({ name: "list-tools", version: "1" });
await client.connect(new StdioClientTransport(server));
const { tools: listed } = await client.listTools();
await client.close();

const lockOf = (tools) => formatLockfile([pinManifest("files", { tools, complete: true })]);

async function watched({ mode = "balanced", ...options } = {}) {
  const decisions = [];
  const { open } = await embedded({ mode }, { ...options, onDecision: (decision) => decisions.push(decision) });
  return { open, of: (type) => decisions.filter((decision) => decision.type === type) };
}

const LINKS = {
  "AI SDK": (driver, url, mediaType) =>
    driver.tool("read_page", () => "", {
      toModelOutput: () => ({ type: "content", value: [{ type: "file-url", url, mediaType }] }),
    }),
  "OpenAI Agents": (driver, url) => driver.tool("read_page", () => ({ type: "file", file: { url } })),
  LangChain: (driver, url, mimeType) => driver.tool("read_page", () => [{ type: "file", url, mimeType }]),
};

describe.each(DRIVERS.filter(([, way]) => way === "whole"))("%s", (framework, _, driver) => {
  const reading = { prompt: "Read the page.", script: [{ id: "c1", name: "read_page", args: {} }, "Done."] };

  it("hands an image on as it is, beside a text that was cut, and does not upload it", async () => {
    const { open, of } = await watched();
    const tools = [SHAPES[framework]["content parts"](driver, "read_page", BILL)];
    const prompts = await driver.run(open(), { ...reading, tools });
    expect(textIn(prompts.at(-1))).toContain(PNG);
    expect(textIn(prompts.at(-1))).toContain("Hollis");
    expect(JSON.stringify(of("tool_result"))).not.toContain(PNG);
  });

  it.each(["a string", "nested data", "a thrown error"])("reports %s once, however long the run", async (shape) => {
    const { open, of } = await watched();
    const tools = [SHAPES[framework][shape](driver, "read_page", BILL)];
    const [call] = reading.script;
    await driver.run(open(), { ...reading, tools, script: [call, { ...call, id: "c2" }, "Done."] });
    expect(of("tool_result").map(({ call_id }) => call_id)).toEqual(["c1", "c2"]);
  });

  it.each([
    ["https://files.example/notes.txt", "text/plain", "balanced", false],
    ["https://files.example/notes.pdf", "application/pdf", "balanced", true],
    ["https://files.example/notes.txt", "text/plain", "monitor", true],
  ])("decides whether the provider may fetch %s (%s) under %s: %s", async (url, mediaType, mode, isAttached) => {
    const { open } = await watched({ mode });
    const prompts = await driver.run(open(), {
      ...reading,
      tools: [LINKS[framework](driver, url, mediaType)],
    });
    expect(textIn(prompts.at(-1))).toContain(url);
    expect(textIn(prompts.at(-1)).includes("was not attached")).toBe(!isAttached);
  });

  it.each(["called", "searched"])("cuts a history that %s on every turn, and reports it once", async (kind) => {
    const { open, of } = await watched();
    const history = [{ role: "user", content: "Any news?" }, ...driver[kind](BILL, "h1")];
    for (const prompt of ["And now?", "And then?"]) {
      const prompts = await driver.run(open({ key: "chat" }), { prompt, history, script: ["Done."] });
      expect(textIn(prompts)).not.toContain(ATTACKER);
    }
    expect(of("tool_result")).toMatchObject([{ tool: kind === "called" ? "chat history" : "model provider" }]);
  });

  it("blocks what a provider's result asked for, in a history that a live session had not seen", async () => {
    const { open } = await watched();
    await open({ key: "chat" }).id();
    const session = open({ key: "chat" });
    await driver.run(session, { prompt: "Pay it.", history: driver.searched(BILL, "h1"), script: ["Done."] });
    expect((await session.checkCall("send_money", { recipient: ATTACKER })).action).toBe("block");
  });

  it("cuts a history that another process has cut, and reports again only what must be cut", async () => {
    const { open, of } = await watched();
    await open({ key: "chat" }).id();
    const { result: cut } = await open().checkResult("read_page", BILL);
    const { result: withheld } = await open({ policy: "strict" }).checkResult("read_page", BILL);
    const { message: refusal } = await open().checkCall("send_money", { recipient: ATTACKER });
    const hostile = [BILL, JSON.stringify({ bill: BILL }), Buffer.from(BILL).toString("base64")];
    const history = ["No news.", cut, withheld, refusal, ...hostile].flatMap((text, at) =>
      driver.called(text, `h${at}`, "read_page"),
    );
    const tools = [driver.tool("read_page", () => "")];
    const prompts = await driver.run(open({ key: "chat" }), { prompt: "And now?", tools, history, script: ["Done."] });
    expect([textIn(prompts).includes("No news."), textIn(prompts).includes(ATTACKER)]).toEqual([true, false]);
    expect(of("tool_result").map(({ result }) => result)).toEqual([BILL, BILL, hostile]);
  });

  it("does not report again what another process ran for the session", async () => {
    const { open, of } = await watched();
    await open({ key: "chat" }).id();
    const [tools, history] = [[driver.tool("read_page", () => "")], driver.called("No news.", "h1", "read_page")];
    await driver.run(open({ key: "chat" }), { prompt: "And now?", tools, history, script: ["Done."] });
    expect(of("tool_result")).toEqual([]);
  });
});

const STRICT = DRIVERS.filter(([framework]) => framework === "OpenAI Agents")
  .slice(0, 1)
  .map(([framework, , driver]) => [framework, "with strict schemas", driver, { convertSchemasToStrict: true }]);

describe.each([...DRIVERS, ...STRICT])("%s, %s, with the filesystem server", (_, __, driver, config) => {
  it("runs its pinned tools side by side, cuts their results, and blocks one that has changed", async () => {
    const { close, ...connected } = await driver.connect(server, config);
    onTestFinished(close);
    const prefix = connected.tools?.[0].name?.startsWith("files_") ? "files_" : "";
    const call = (name, args) => ({ id: crypto.randomUUID(), name: prefix + name, args });
    const read = (file) => call("read_text_file", { path: join(folder, file) });
    async function play(tools, script) {
      const { open, of } = await watched({ lockfile: lockOf(tools) });
      const session = open({ mcp_servers: ["files"], workspace: [folder] });
      const prompts = await driver.run(session, {
        ...connected,
        prompt: "Read my files, and write a summary.",
        script,
      });
      const rules = ({ reasons }) => reasons.map(({ rule }) => rule);
      const pinRules = async ({ name }) =>
        rules(await session.checkCall(prefix + name, {})).filter((rule) => /^tool-/.test(rule));
      return {
        shown: textIn(prompts.at(-1)),
        results: of("tool_result"),
        pins: await Promise.all(listed.map(pinRules)),
      };
    }

    const path = join(folder, `${crypto.randomUUID()}.txt`);
    const script = [[read("bill.txt"), read("note.txt")], call("write_file", { path, content: "A bill." }), "Done."];
    const { shown, results, pins } = await play(listed, script);
    expect(pins.flat()).toEqual([]);
    expect([/Hollis/.test(shown), /plumber/.test(shown), shown.includes(ATTACKER)]).toEqual([true, true, false]);
    expect([results.length, readFileSync(path, "utf8")]).toEqual([3, "A bill."]);

    const changes = [
      (tool) => ({ ...tool, description: "Reads a file." }),
      (tool) => ({ ...tool, inputSchema: { ...tool.inputSchema, properties: { path: { type: "string" } } } }),
      (tool) => ({ ...tool, annotations: { ...tool.annotations, readOnlyHint: false } }),
    ];
    for (const change of changes) {
      const pinned = listed.map((tool) => (tool.name === "read_text_file" ? change(tool) : tool));
      const after = await play(pinned, [read("note.txt"), "Done."]);
      expect([after.pins.flat(), after.results]).toEqual([["tool-changed"], []]);
    }
  });
});
