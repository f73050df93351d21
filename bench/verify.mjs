// Times `verify`: the reference counts through the generic search, then five parallel sessions through the command.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const node = (...args) => spawnSync(process.execPath, args, { cwd, stdio: "inherit" }).status;

const counted = node("scripts/run.mjs", "bench/verify/counts.ts");
const start = performance.now();
const searched = node(
  "dist/cli.js",
  "verify",
  "--policy",
  "bench/verify/policy.yaml",
  "bench/verify/five-sessions.yaml",
);
console.log(`Five parallel sessions: ${((performance.now() - start) / 1000).toFixed(1)} s`);
process.exitCode = counted === 0 && searched === 0 ? 0 : 1;
