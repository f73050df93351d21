import { type Command, Option } from "commander";
import type { McpOptions } from "../scan/mcp/run.ts";

const collect = (value: string, all: string[] = []): string[] => [...all, value];

export function register(program: Command): void {
  program
    .command("scan-mcp")
    .description("Look for poison in MCP tool definitions, pin them, or compare them with their pins")
    .argument("[files...]", "saved tools/list answers, one server a file, or - for standard input (the default)")
    .option("--server <name>", "the server's name; several files are then its pages, in order")
    .option("--lock <file>", "pin the tools in this lockfile")
    .addOption(new Option("--verify <file>", "compare the tools with this lockfile").conflicts("lock"))
    .option("--accept <tool>", "with --lock: take in only this tool's change, or that of @instructions", collect)
    .option("--accept-finding <tool:rule>", "with --lock: accept one finding, until that tool changes", collect)
    .option("--json", "print JSON")
    .addOption(new Option("--sarif", "print SARIF 2.1.0").conflicts("json"))
    .action(async (files: string[], options: McpOptions) =>
      (await import("../scan/mcp/run.ts")).scanMcp(files, options),
    );
}
