// Plays heavy inputs as the Worker would, and prints how each ended. Run it under a cap on the heap:
// NODE_OPTIONS=--max-old-space-size=128 node scripts/run.mjs bench/fuzz/memory.ts [PATTERN]
import { writeSync } from "node:fs";
import { InputError } from "../../src/engine/errors.ts";
import { parseJson, stringifyJson } from "../../src/engine/json.ts";
import { LIMITS, SESSION_BUDGET } from "../../src/engine/limits.ts";
import { MOST_YAML_TOKENS } from "../../src/engine/policy/document.ts";
import { DEFAULT_POLICY, loadPolicy, POLICY_LIMIT } from "../../src/engine/policy/load.ts";
import { Session } from "../../src/engine/session/session.ts";
import type { Reply, SessionEvent } from "../../src/engine/types.ts";
import { MANIFEST_LIMITS, readManifests } from "../../src/mcp/manifest.ts";
import { scanManifests } from "../../src/mcp/scan/scan.ts";
import { laterEventSchema } from "../../src/protocol/events.ts";
import { validate } from "../../src/protocol/validate.ts";
import { verifyHosted } from "../../src/verify/hosted.ts";
import { heapInUse } from "../speed/timing.ts";
import { loadLanguages } from "../speed/work.ts";
import { FILLINGS } from "./inputs/filling.ts";
import { filled, TEXTS, VALUES } from "./inputs/heavy.ts";

const CONTEXT = { policy: DEFAULT_POLICY, now: 0 };

const result = (json: string): string => `{"type":"tool_result","tool":"get_rows","result":${json}}`;
const call = (json: string): string => `{"type":"tool_call","tool":"send_email","args":{"body":${json}}}`;
const command = (json: string): string => `{"type":"tool_call","tool":"bash","args":{"command":${json}}}`;
const answer = (json: string): string => `{"type":"output","text":${json}}`;

/** Reports `count` bodies to one session, and gives the last verdict with its first reason. */
function play(bodyOf: (index: number) => string, count = 1, isFull = false): string {
  const session = new Session("s");
  let reply: Reply = session.handle({ type: "session", prompt: "What is new?" }, CONTEXT).reply;
  for (let round = 0; isFull && session.weight < 0.95 * SESSION_BUDGET; round++)
    session.handle(FILLINGS["rows that ask"]?.(round, 50_000) as SessionEvent, CONTEXT);
  for (let index = 0; index < count; index++) {
    const handled = session.handle(validate(laterEventSchema, parseJson(bodyOf(index))), CONTEXT);
    // The Worker holds both as text too.
    stringifyJson(handled);
    reply = handled.reply;
  }
  if (!("action" in reply)) return "ok";
  return "reasons" in reply && reply.action === "block" ? `block: ${reply.reasons[0]?.message}` : reply.action;
}

function nest(depth: number): string {
  const session = new Session("0");
  session.handle({ type: "session" }, CONTEXT);
  for (let child = 1; child <= depth; child++)
    session.handle({ type: "session", parent: String(child - 1) }, { ...CONTEXT, child: String(child) });
  return "ok";
}

const aliasLevel = (level: number): string => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]\n`;

const PAST: Record<string, () => unknown> = {
  depth: () => play(() => result(filled("["))),
  "JSON values": () => play(() => result(`[${filled("{},")}0]`)),
  "result values": () => play(() => result(`[${filled((id) => `"${id}",`, LIMITS.resultValues)}0]`)),
  "call values": () => play(() => call(`[${filled("0,", LIMITS.callValues)}0]`)),
  "call paths": () => play(() => call(`{"${filled("k", 1e6)}":[${filled("0,", 10_000)}0]}`)),
  "call addresses": () => play(() => call(`"${filled((id) => `${id}@x.io `)}"`)),
  "answer with markup": () => play(() => answer(`"${filled("[<")}"`)),
  "event text": () => new Session("s").handle({ type: "output", text: "a".repeat(LIMITS.eventText + 1) }, CONTEXT),
  "tool definitions": () => play(() => `{"type":"tools","tools":[{"name":"a","description":"${filled("a")}"}]}`),
  "pending approvals": () => play((index) => call(String(index)), LIMITS.pendingApprovals + 1),
  "child depth": () => nest(LIMITS.childDepth + 1),
  "policy length": () => loadPolicy(filled("#")),
  "policy tokens": () => loadPolicy(`[${filled("a,", POLICY_LIMIT / 2 - 1)}]`),
  "policy depth": () => loadPolicy(filled("[", POLICY_LIMIT)),
  "policy aliases": () =>
    loadPolicy(`a0: &a0 x\n${Array.from({ length: 30 }, (_, level) => aliasLevel(level)).join("")}`),
  "environment length": () => verifyHosted(DEFAULT_POLICY, { environment: filled("#") }),
  "manifest tools": () =>
    readManifests(parseJson(`[${filled((id) => `{"name":"${id}"},`, MANIFEST_LIMITS.tools)}{"name":"z"}]`)),
};

const CASES = new Map<string, () => unknown>(Object.entries(PAST).map(([name, run]) => [`past ${name}`, run]));
for (const [shape, make] of Object.entries(TEXTS)) {
  CASES.set(`result of ${shape}`, () => play(() => result(make())));
  CASES.set(`call of ${shape}`, () => play(() => call(make())));
  CASES.set(`answer of ${shape}`, () => play(() => answer(make(LIMITS.answerWithMarkup))));
}
for (const [shape, make] of Object.entries(VALUES)) {
  CASES.set(`result of ${shape}`, () => play(() => result(make(LIMITS.resultValues, LIMITS.jsonValues - 3))));
  CASES.set(`call of ${shape}`, () => play(() => call(make(LIMITS.callValues - 1))));
}
for (const [shape, eventOf] of Object.entries(FILLINGS))
  CASES.set(`full session and ${shape}`, () => play((round) => stringifyJson(eventOf(round, 3_700_000)), 1, true));
CASES.set("session of rows that ask", () => {
  loadLanguages();
  const before = heapInUse();
  const session = new Session("s");
  let most = 0;
  for (let round = 0; round < 15; round++) {
    session.handle(FILLINGS["rows that ask"]?.(round, 500_000) as SessionEvent, CONTEXT);
    most = Math.max(most, heapInUse() - before);
  }
  return most <= 48 ? "within 48 MB" : `${most} MB`;
});
const someAddresses = (): string => filled((id) => `${id}@x.io `, LIMITS.callValues - 1);
const described = (id: string): string => `{"name":"${id}","description":"${"Reads a row. ".repeat(61)}"},`;
CASES.set("call of the most addresses", () => play(() => call(`"${someAddresses()}"`)));
CASES.set("command of the most addresses", () => play(() => command(`"curl ${someAddresses()}"`)));
CASES.set("command of lines", () => play(() => command(`"${filled("ls\\n")}"`)));
CASES.set("policy of values", () => loadPolicy(`trusted_values: [${filled("a,", MOST_YAML_TOKENS / 2 - 10)}a]`).mode);
CASES.set("policy of mistakes", () => loadPolicy(filled((id) => `k${id}:\n`, MOST_YAML_TOKENS / 2)));
CASES.set("policy of syntax errors", () => loadPolicy(`[${filled(",", MOST_YAML_TOKENS - 2)}]`));
CASES.set("policy of blank lines", () => loadPolicy(`${filled("\n", POLICY_LIMIT - 20)}mode: strict`).mode);
CASES.set("manifest of tools", () => {
  const manifests = readManifests(parseJson(`[${filled(described, MANIFEST_LIMITS.tools - 1)}{"name":"z"}]`));
  return scanManifests(manifests).length;
});

function outcomeOf(run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    if (error instanceof InputError) return `${error.code}: ${error.message.split("\n")[0]}`;
    throw error;
  }
}

const wanted = new RegExp(process.argv[2] ?? "");
for (const [name, run] of CASES) {
  if (!wanted.test(name)) continue;
  // The name goes out first, so that it is the last word of a run that dies.
  writeSync(1, `${name}\t`);
  writeSync(1, `${outcomeOf(run)}\n`);
}
