import { execFileSync } from "node:child_process";
import vard from "@andersmyrmel/vard";
import { createThreatDetectionService } from "@claude-flow/aidefence";
import { Writer } from "./inputs.ts";
import { ms, report } from "./report.ts";
import { race } from "./timing.ts";
import { CONTEXT, newSession } from "./work.ts";

const TEXTS = 20;
const SLOW_TEXTS = 3;

/** The median time that StackOne Defender takes over each list of texts. */
function timeStackOne(lists: string[][]): number[] {
  const prepare = ["dist/cli.js", "bench", "agentdojo", "--prepare"];
  const python = execFileSync(process.execPath, prepare, { encoding: "utf8" }).trim();
  const options = { cwd: "bench/agentdojo", input: JSON.stringify(lists), encoding: "utf8" } as const;
  return JSON.parse(execFileSync(python, ["-m", "harness.timing"], options));
}

export async function inspection(): Promise<void> {
  const filter = vard.moderate().maxLength(1_000_000);
  const defence = createThreatDetectionService();
  const writer = new Writer();
  const cases = (["prose", "json"] as const).flatMap((kind) =>
    [1, 10, 100].map((kb) => ({ kind, kb, texts: Array.from({ length: TEXTS }, () => writer[kind](kb * 1000)) })),
  );
  const slow = timeStackOne(cases.map(({ texts }) => texts.slice(0, SLOW_TEXTS)));

  for (const [index, { kind, kb, texts }] of cases.entries()) {
    const textOf = (round: number): string => texts[round % TEXTS] ?? "";
    let session = newSession();
    const [ours = 0, plain = 0, other = 0] = await race(
      [
        (round) => session.handle({ type: "tool_result", tool: "list_mail", result: textOf(round) }, CONTEXT),
        (round) => filter.safeParse(textOf(round)),
        (round) => defence.detect(textOf(round)),
        () => (session = newSession()),
      ],
      50 + 3000 / kb,
    );
    const work = `Inspect ${kb} KB of ${kind === "json" ? "JSON" : kind}`;
    report(work, `${ms(ours)}; vard ${ms(plain)}; aidefence ${ms(other)}`, ours <= plain);
    const model = slow[index] ?? 0;
    report("  against StackOne Defender", `${ms(model)}, ${(model / ours).toFixed(0)} times ours`, model >= 10 * ours);
  }
}
