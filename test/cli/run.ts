import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Makes a folder with these files, and gives a function that runs the built command line in it. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "taintline-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  const run = (args, input = "") => {
    const options = { cwd: folder, input, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } };
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
    return { status, stdout, stderr };
  };
  return Object.assign(run, { folder });
}
