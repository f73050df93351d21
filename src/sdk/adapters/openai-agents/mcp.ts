import { type FunctionTool, type MCPServer, mcpToFunctionTool } from "@openai/agents";
import type { Definition } from "../conversation.ts";

type Listed = Awaited<ReturnType<MCPServer["listTools"]>>[number];

/**
 * The SDK drops an MCP tool's annotations, and may rewrite its schema to a strict one. This finds the server's own
 * definition: one from which the SDK makes the very tool that the model is offered.
 */
export async function mcpDefinitions(
  servers: MCPServer[],
  isStrict: boolean,
): Promise<(tool: FunctionTool) => Partial<Definition> | undefined> {
  const lists = await Promise.all(
    servers.map(async (server) => (await server.listTools()).map((listed): [MCPServer, Listed] => [server, listed])),
  );
  const shown = ({ description, parameters }: { description: string; parameters: unknown }): string =>
    JSON.stringify([description, parameters]);
  return (tool) => {
    const named = lists.flat().filter(([, { name }]) => tool.name.endsWith(name.replace(/\W/g, "_")));
    const [, listed] =
      named
        .sort(([, one], [, other]) => other.name.length - one.name.length)
        .find(([server, each]) => shown(mcpToFunctionTool(each, server, isStrict)) === shown(tool)) ?? [];
    return listed && { inputSchema: listed.inputSchema, annotations: (listed as Definition).annotations ?? {} };
  };
}
