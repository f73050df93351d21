// Runs a TypeScript file on any supported Node: `node scripts/run.mjs FILE [ARGUMENTS]`.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const [entry, ...args] = process.argv.slice(2);
// Inside node_modules, so that the bundle finds the packages.
const outfile = join(root, "node_modules/.cache/taintline", `${entry.replace(/\W/g, "-")}.mjs`);

await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  loader: { ".yaml": "text" },
  logLevel: "warning",
});
process.exitCode = spawnSync(process.execPath, ["--expose-gc", outfile, ...args], { stdio: "inherit" }).status ?? 1;
