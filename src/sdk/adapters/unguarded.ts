import { SetupError } from "../errors.ts";

export interface AdapterOptions {
  /**
   * The names of tools that may run although Taintline cannot check their calls, such as a provider's web search.
   * Any other such tool is refused.
   */
  unguarded?: readonly string[];
}

/** Stops a run that has a tool whose calls cannot be checked, unless the application has named it. */
export function refuseUnguarded(name: string, why: string, { unguarded = [] }: AdapterOptions): void {
  if (unguarded.includes(name)) return;
  const advice = `To let it run unchecked, pass \`unguarded: [${JSON.stringify(name)}]\`.`;
  throw new SetupError("invalid_request", `Taintline cannot guard the tool ${JSON.stringify(name)}: ${why}. ${advice}`);
}

/** A provider's search among the agent's own tools only loads definitions, which the guard has been told. */
export function refuseProviderTool(name: string, kind: string, options: AdapterOptions): void {
  if (!/(?:^|\.)tool_search(?:_|$)/.test(kind)) refuseUnguarded(name, "the model's provider runs it", options);
}
