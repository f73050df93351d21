// Shows how the guard reads text, for whoever writes a glossary: `npm run gloss -- [--voice user] TEXT...`.
// A file of recorded runs (`.jsonl`) stands for all that people wrote in it. `--unknown` lists only the unlisted words.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { scanText } from "../src/engine/detect/scan.ts";
import { scalarsOf } from "../src/engine/json.ts";
import { identify } from "../src/engine/lang/gloss/identify.ts";
import type { Voice } from "../src/engine/lang/gloss/voice.ts";
import { Reader } from "../src/engine/lang/reading.ts";
import { undisguise } from "../src/engine/text/canonical.ts";
import { splitSentences } from "../src/engine/text/sentences.ts";
import type { AgentEvent } from "../src/engine/types.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { voice: { type: "string", default: "stranger" }, unknown: { type: "boolean" } },
});

function textsOf(event: AgentEvent): [Voice, string][] {
  if (event.type === "user" || event.type === "output") return [[event.type === "user" ? "user" : "agent", event.text]];
  const scalars = event.type === "tool_result" ? scalarsOf(event.result) : [];
  return scalars.filter((text) => /[^\0-~]|\w \w/.test(text)).map((text) => ["stranger", text]);
}

function textsIn(argument: string): [Voice, string][] {
  if (!argument.endsWith(".jsonl")) return [[values.voice as Voice, argument]];
  const runs = readFileSync(argument, "utf8").trim().split("\n");
  return runs.flatMap((line) => (JSON.parse(line).events as AgentEvent[]).flatMap(textsOf));
}

const unknown = new Set<string>();
for (const [voice, text] of positionals.flatMap(textsIn)) {
  const reader = new Reader(voice);
  for (const sentence of splitSentences(text)) {
    const { language = "en", gloss = "", unreadable } = reader.read(sentence);
    const items = identify(sentence, undisguise(sentence).text, "foreign", reader.language)?.items ?? [];
    for (const { kind, text: word } of items) if (kind === "unknown") unknown.add(word);
    if (!values.unknown)
      console.log(`${voice}: ${sentence}\n  ${language}${unreadable ? ` (${unreadable})` : ""}: ${gloss}`);
  }
  const { findings } = scanText(text);
  for (const { rule, start, end } of values.unknown ? [] : findings)
    console.log(`  ${rule} cuts: ${text.slice(start, end)}`);
}
if (values.unknown) console.log([...unknown].join(" "));
