import type { Invocation } from "../invocation.ts";
import { onNames, type Program, programs, READS, UNKNOWN, WRITES } from "../program.ts";
import type { Arg } from "../types.ts";

// A project's own tests, builds and linters run the project's code, which the user chose to work on: they are writes.
// A package that the command names is a stranger's code: installing or running it is an exec.

const PUBLISHES: Program = { effect: "send", operands: ["unknown"] };
const WRAPS: Program = { effect: "exec", wraps: 0 };

/** With no package named, it installs what the project already lists. */
function install(call: Invocation, operands: Arg[]): void {
  for (const operand of operands)
    call.take(/^\.(\/\.\.\.)?(\[[\w,-]*\])?$/.test(operand.value) ? "detail" : "package", operand);
}

const INSTALLS: Program = {
  effect: "write",
  options: {
    package: "--registry -i --index-url --extra-index-url --index --find-links --git --source",
    buildFile: "-r --requirement -c --constraint",
    detail: "--prefix --workspace --filter --group --extra --omit --include --with --only --python",
  },
  custom: install,
};

const TOOL: Program = { effect: "write", options: { output: "--outfile --output-file --junitxml" } };
const NODE_TOOLS =
  "vitest jest mocha ava tsc eslint prettier biome stylelint esbuild vite webpack rollup next playwright";
const NODE_RUNS = { code: "--script-shell --node-options", detail: "--prefix -C --dir --cwd --workspace --filter -F" };
const NODE_SCRIPT: Program = { effect: "write", operands: ["task", "detail"], options: NODE_RUNS };
const NODE_EXEC: Program = { ...WRAPS, options: { package: "-p --package --registry", script: "-c --call" } };
const NODE_COMMANDS = programs({
  "test t run run-script start build lint typecheck format check dev": NODE_SCRIPT,
  "install i ci add update up upgrade": INSTALLS,
  "uninstall remove rm prune dedupe rebuild pack version audit": WRITES,
  "ls list outdated why explain root bin whoami": READS,
  "view info show search": { effect: "read", options: { url: "--registry" } },
  [NODE_TOOLS]: TOOL,
  "exec x": NODE_EXEC,
  "dlx create init": { effect: "write", operands: ["package", "detail"] },
  publish: PUBLISHES,
  "unpublish deprecate": onNames("delete"),
  "login adduser token owner access": onNames("grant"),
});

const PIP = programs({
  "install download wheel sync": INSTALLS,
  "uninstall compile": WRITES,
  "list show freeze check": READS,
});

const PYTHON_PROJECT = programs({
  run: { ...WRAPS, options: { package: "--with --index --index-url", detail: "--python --project --group --extra" } },
  "install add sync update": INSTALLS,
  "lock build remove venv init export check": WRITES,
  "show tree list": READS,
  publish: PUBLISHES,
  pip: { ...UNKNOWN, subcommands: PIP },
});

const CARGO_BUILD: Program = { effect: "write", options: { code: "--config" } };
const GO_BUILD: Program = {
  effect: "write",
  options: { code: "-exec --exec -toolexec --toolexec -vettool", output: "-o" },
};

/** `go run ./cmd/x` is the project's own, and `go run host/x@latest` is not. */
function goRun(call: Invocation, [main]: Arg[]): void {
  if (main && !/^\.($|\/)|^[\w/-]+\.go$/.test(main.value)) call.take("package", main);
}

export const PROJECT_PROGRAMS = programs({
  "npm pnpm bun": { ...UNKNOWN, options: NODE_RUNS, subcommands: NODE_COMMANDS },
  yarn: { effect: "write", operands: ["package"], options: NODE_RUNS, subcommands: NODE_COMMANDS },
  "npx bunx pnpx": NODE_EXEC,
  pip: { ...UNKNOWN, subcommands: PIP },
  "uv poetry pipenv pdm hatch": { ...UNKNOWN, subcommands: PYTHON_PROJECT },
  "uvx pipx": { effect: "exec", operands: ["package"] },
  twine: { ...UNKNOWN, subcommands: programs({ check: READS, upload: PUBLISHES }) },
  cargo: {
    ...UNKNOWN,
    options: { code: "--config" },
    subcommands: programs({
      "build b check c test t nextest bench clippy fmt doc run r clean fix update remove new init fetch": CARGO_BUILD,
      "tree metadata": READS,
      "add install": INSTALLS,
      publish: PUBLISHES,
    }),
  },
  go: {
    ...UNKNOWN,
    subcommands: programs({
      "build test vet fmt generate mod clean work": GO_BUILD,
      run: { ...GO_BUILD, custom: goRun },
      "list doc version": READS,
      env: { effect: "read", switches: { exec: "-w" } },
      "get install": INSTALLS,
    }),
  },
  "bundle composer gem": {
    ...UNKNOWN,
    subcommands: programs({
      exec: WRAPS,
      "install add require update": INSTALLS,
      "test run": NODE_SCRIPT,
      push: PUBLISHES,
    }),
  },
  "dotnet swift mix flutter dart deno zig": {
    ...UNKNOWN,
    subcommands: programs({
      "build test restore format fmt lint check analyze compile clean": { effect: "write", operands: ["task"] },
    }),
  },
  "make gmake just task rake ninja gradle gradlew mvn mvnw sbt bazel tox nox turbo nx": {
    effect: "write",
    operands: ["task"],
    options: { code: "--eval --command --init-script", buildFile: "-f --file --makefile", detail: "-C" },
    switches: { exec: "-E" },
  },
  cmake: { effect: "write", switches: { exec: "-E -P" } },
  "gcc g++ cc c++ clang clang++ rustc javac": {
    effect: "write",
    options: { output: "-o", code: "-wrapper -fplugin" },
  },
  [NODE_TOOLS]: TOOL,
  "pytest py.test mypy pyright ruff black isort flake8 pylint bandit gofmt goimports golangci-lint staticcheck rustfmt rspec rubocop phpunit phpstan ctest shellcheck clang-format clang-tidy":
    TOOL,
  coverage: { ...UNKNOWN, subcommands: programs({ "report html xml json combine erase": WRITES, run: WRAPS }) },
  "pre-commit": { ...UNKNOWN, subcommands: programs({ run: WRITES }) },
});
