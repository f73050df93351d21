import { stringifyJson } from "../../../engine/json.ts";
import { describeFinding } from "../../../mcp/scan/rules.ts";
import type { McpFinding, ServerReport } from "../../../mcp/scan/scan.ts";
import { STANDARD_INPUT } from "../../files.ts";
import type { Alert } from "../sarif.ts";
import type { Input } from "./inputs.ts";
import { INSTRUCTIONS } from "./pinning.ts";
import type { ServerChange } from "./report.ts";

const DRIFT = { rule: "mcp.drift", description: "Is not as it was pinned." };
const LANDMARK = /\n|"instructions"\s{0,99}:|"name"\s{0,99}:\s{0,99}("(?:[^"\\\n]|\\.){1,4096}")/g;

type Place = Pick<Alert, "file" | "region">;

/** Gives the line that names a tool, or that holds the instructions; failing that, the file's first. */
function placesIn({ sources }: Input): (tool: string | null) => Place {
  const files = sources.filter(({ path }) => path !== STANDARD_INPUT);
  const places = new Map<string, Place>();
  for (const { path: file, text } of files) {
    let startLine = 1;
    for (const [landmark, name = "null"] of text.matchAll(LANDMARK)) {
      if (landmark !== "\n" && !places.has(name)) places.set(name, { file, region: { startLine } });
      startLine += landmark.split("\n").length - 1;
    }
  }
  return (tool) => places.get(JSON.stringify(tool)) ?? { file: files[0]?.path, region: { startLine: 1 } };
}

/** The changes to a server that the input lacks are placed in `lockfile`. */
export function alertsOf(
  inputs: Input[],
  reports: ServerReport[],
  changes: ServerChange[],
  lockfile?: string,
): Alert[] {
  const places = new Map(inputs.map((input) => [input.server, placesIn(input)]));
  const locate = (server: string, tool: string | null, path: string): Place & { member: string } => ({
    ...(places.get(server)?.(tool) ?? { file: lockfile, region: { startLine: 1 } }),
    member: `${server}/${tool ?? INSTRUCTIONS}${tool === null ? "" : path}`,
  });
  const found = (server: string, tool: string | null, finding: McpFinding): Alert => {
    const { rule, path, message, passage, accepted } = finding;
    const place = locate(server, tool, path);
    const text = `${place.member}: ${message}${passage && ` "${passage}"`}`;
    return { ...place, rule, description: describeFinding(rule), message: text, accepted };
  };
  const changed = ({ server, tool, kind, path, after }: ServerChange): Alert => {
    const place = locate(server, tool, path);
    const now = after === undefined ? "" : ` It is now ${stringifyJson(after)}`;
    return { ...place, ...DRIFT, message: `${place.member} was ${kind} after it was pinned.${now}` };
  };
  return [
    ...reports.flatMap(({ server = "", tools, findings }) => [
      ...findings.map((finding) => found(server, null, finding)),
      ...tools.flatMap((tool) => tool.findings.map((finding) => found(server, tool.name, finding))),
    ]),
    ...changes.map(changed),
  ];
}
