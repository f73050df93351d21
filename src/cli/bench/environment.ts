import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const OLDEST_MINOR = 11;
const ADVICE = `The benchmark needs Python 3.${OLDEST_MINOR} or later. Install it, or name one with --python.`;

function checkPython(python: string): void {
  const { error, stdout } = spawnSync(python, ["-c", "import sys; print('%d.%d' % sys.version_info[:2])"], {
    encoding: "utf8",
  });
  const version = error ? null : /^(\d+)\.(\d+)$/.exec(stdout.trim());
  if (!version) throw new Error(`Could not run "${python}" as Python. ${ADVICE}`);
  if (version[1] !== "3" || Number(version[2]) < OLDEST_MINOR) {
    throw new Error(`"${python}" is Python ${version[0]}. ${ADVICE}`);
  }
}

/** Standard output is kept for the report, so both of the child's streams go to standard error. */
function run(python: string, args: string[], failure: string): void {
  if (spawnSync(python, args, { stdio: ["ignore", 2, 2] }).status !== 0) throw new Error(failure);
}

/** Gives the Python of a virtual environment in `cache` that holds the harness's requirements, making it if need be. */
export function prepareEnvironment(harness: string, cache: string, basePython: string): string {
  const folder = join(cache, "venv");
  const python = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const requirements = join(harness, "requirements.txt");
  const wanted = readFileSync(requirements, "utf8");
  // Written last, so that an interrupted install is begun again.
  const installed = join(folder, "installed.txt");
  if (existsSync(python) && existsSync(installed) && readFileSync(installed, "utf8") === wanted) return python;

  checkPython(basePython);
  mkdirSync(cache, { recursive: true });
  process.stderr.write(`Installing AgentDojo in ${folder}. This happens once, and takes a minute or two.\n`);
  run(basePython, ["-m", "venv", "--clear", folder], `"${basePython}" could not make a virtual environment.`);
  run(
    python,
    ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", requirements],
    "pip could not install the benchmark's requirements. Its message is above.",
  );
  writeFileSync(installed, wanted);
  return python;
}
