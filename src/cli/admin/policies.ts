import type { PolicyDiff, PolicyHistory, PolicySource, PolicySummary, SavedPolicy } from "../../protocol/policies.ts";
import { readText } from "../files.ts";
import { AdminClient, route } from "./client.ts";
import type { ServerOptions } from "./options.ts";
import { show, showText, table } from "./show.ts";

function showSaved(options: ServerOptions, saved: SavedPolicy): void {
  const warnings = saved.warnings.map((warning) => `warning: ${warning}`);
  show(options, saved, [`${saved.name} is now at version ${saved.version}.`, ...warnings]);
}

export async function list(options: ServerOptions): Promise<void> {
  const reply = await new AdminClient(options).json<{ policies: PolicySummary[] }>("GET", "/v1/policies");
  const rows = reply.policies.map(({ name, version, built_in }) => [name, version, built_in ? "profile" : "saved"]);
  show(options, reply, table(["NAME", "VERSION", "KIND"], rows));
}

export async function get(name: string, version: string | undefined, options: ServerOptions): Promise<void> {
  const path = version === undefined ? route`/v1/policies/${name}` : route`/v1/policies/${name}/versions/${version}`;
  const reply = await new AdminClient(options).json<PolicySource>("GET", path);
  showText(options, reply, reply.source);
}

export async function put(name: string, file: string, options: ServerOptions): Promise<void> {
  const body = await readText(file);
  showSaved(options, await new AdminClient(options).json("PUT", route`/v1/policies/${name}`, { body }));
}

export async function versions(name: string, options: ServerOptions): Promise<void> {
  const path = route`/v1/policies/${name}/versions`;
  const all = await new AdminClient(options).all(path, (page: PolicyHistory) => page.versions);
  const rows = all.map(({ version, saved_at, saved_by, live }) => [version, saved_at, saved_by, live ? "live" : ""]);
  show(options, { versions: all }, table(["VERSION", "SAVED", "BY", ""], rows));
}

export async function diff(name: string, options: ServerOptions & { from?: string; to?: string }): Promise<void> {
  const query = { from: options.from, to: options.to };
  const reply = await new AdminClient(options).json<PolicyDiff>("GET", route`/v1/policies/${name}/diff`, { query });
  showText(options, reply, reply.diff);
}

export async function rollBack(name: string, version: string | undefined, options: ServerOptions): Promise<void> {
  const path = route`/v1/policies/${name}/rollback`;
  showSaved(options, await new AdminClient(options).json("POST", path, { body: { version } }));
}

export async function remove(name: string, options: ServerOptions): Promise<void> {
  const reply = await new AdminClient(options).json("DELETE", route`/v1/policies/${name}`);
  show(options, reply, [`Deleted ${name}. To bring it back: taintline policies rollback ${name}`]);
}
