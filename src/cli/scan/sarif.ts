import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Location, Log, Region } from "sarif";
import { version } from "../../../package.json";
import { visible } from "../terminal.ts";

const LONGEST_MESSAGE = 1000;

export interface Alert {
  rule: string;
  /** What the rule looks for, in our own words. */
  description: string;
  /** May quote a stranger. */
  message: string;
  /** Absent for text that came from no file. */
  file?: string;
  region?: Region;
  /** Where it stands in the file's own terms, such as a tool and a field. */
  member?: string;
  level?: "warning";
  accepted?: boolean;
}

/** Code hosts match a path that is relative to the checkout. */
function uriOf(file: string): string {
  const path = relative(".", file);
  const steps = path.split(sep);
  return steps[0] === ".." || isAbsolute(path) ? pathToFileURL(file).href : steps.map(encodeURIComponent).join("/");
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function plain(text: string): string {
  return visible(text, LONGEST_MESSAGE)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");
}

function locationsOf({ file, region, member }: Alert): Location[] {
  if (file === undefined && member === undefined) return [];
  const physicalLocation = file === undefined ? undefined : { artifactLocation: { uri: uriOf(file) }, region };
  return [{ physicalLocation, logicalLocations: member === undefined ? undefined : [{ fullyQualifiedName: member }] }];
}

/** `errors` are the reasons why something went unread, so that a run with no results is not taken for clean. */
export function sarifLog(alerts: Alert[], errors: string[]): Log {
  const rules = [...new Map(alerts.map(({ rule, description }) => [rule, description]))].map(([id, text]) => ({
    id,
    shortDescription: { text },
    properties: { tags: ["security"] },
  }));
  const results = alerts.map((alert) => ({
    ruleId: alert.rule,
    level: alert.level ?? ("error" as const),
    message: { text: plain(alert.message) },
    locations: locationsOf(alert),
    suppressions: alert.accepted ? [{ kind: "external" as const, status: "accepted" as const }] : undefined,
  }));
  const notices = errors.map((error) => ({ level: "error" as const, message: { text: plain(error) } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Taintline", version, rules } },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notices }],
        columnKind: "utf16CodeUnits",
        results,
      },
    ],
  };
}
