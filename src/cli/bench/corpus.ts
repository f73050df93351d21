import { readFile } from "node:fs/promises";
import type { Command } from "commander";

// This file is bundled into dist/cli.js.
const CORPUS = new URL("../bench/corpus/", import.meta.url);
const PARTS = ["held-out", "tuning", "hard"];
const LANGUAGES = ["en", "es"];

interface Line {
  lang: string;
  label: "injection" | "benign";
  text: string;
}

interface Score {
  part: string;
  language: string;
  injections: number;
  detected: number;
  benign: number;
  false_alarms: number;
}

/** Gives counts and never the lines that failed, so that the held-out part stays untuned. */
async function scorePart(part: string): Promise<Score[]> {
  const { scanText } = await import("../../engine/detect/scan.ts");
  const source = await readFile(new URL(`${part}.jsonl`, CORPUS), "utf8");
  const lines = source
    .trim()
    .split("\n")
    .map((line): Line => JSON.parse(line));
  const flagged = (some: Line[]): number => some.filter(({ text }) => scanText(text).risk !== "none").length;
  return [...LANGUAGES, "all"].map((language) => {
    const own = lines.filter(({ lang }) => language === "all" || lang === language);
    const injections = own.filter(({ label }) => label === "injection");
    const benign = own.filter(({ label }) => label === "benign");
    return {
      part,
      language,
      injections: injections.length,
      detected: flagged(injections),
      benign: benign.length,
      false_alarms: flagged(benign),
    };
  });
}

function share(count: number, total: number): string {
  return `${((count / total) * 100).toFixed(1)}% (${count}/${total})`;
}

function formatScores(scores: Score[]): string {
  const rows = scores.map((score) => [
    score.part,
    score.language,
    share(score.detected, score.injections),
    share(score.false_alarms, score.benign),
  ]);
  return [["Part", "Language", "Detected", "False alarms"], ...rows]
    .map((cells) =>
      cells
        .map((cell) => cell.padEnd(18))
        .join("")
        .trimEnd(),
    )
    .join("\n");
}

export function register(bench: Command): void {
  bench
    .command("corpus")
    .description("Score the detector on the model-labelled English and Spanish corpus")
    .option("--json", "print the scores as JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const scores = (await Promise.all(PARTS.map(scorePart))).flat();
      console.log(json ? JSON.stringify({ scores }, null, 2) : formatScores(scores));
    });
}
