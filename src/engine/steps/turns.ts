import type { Change } from "../entries.ts";
import { InputError } from "../errors.ts";
import { scalarsOf, stringifyJson } from "../json.ts";
import type { State } from "../state/state.ts";
import type { OpenEvent, ToolDefinition, Trust, UserEvent } from "../types.ts";
import { read } from "./result.ts";
import type { Context } from "./step.ts";

/** An outsider's words are data that asks for things, like any request in a result. */
function turn(text: string, trust: Trust, { policy }: Context): Change {
  if (trust === "trusted") return { kind: "turn", source: "user", text };
  return read(text, { tool: "untrusted prompt", authored: true }, policy, { outsider: true }).change;
}

export function toolsChange(tools: ToolDefinition[]): Change {
  return { kind: "tools", json: stringifyJson(tools) };
}

export function openChanges(state: State, event: OpenEvent, context: Context): Change[] {
  if (state.events > 0)
    throw new InputError("conflict", "The session has already begun, so it cannot be opened again.");
  const { prompt, prompt_trust: promptTrust = "trusted", session_type: sessionType = "main", owner } = event;
  const changes: Change[] = [{ kind: "opened", promptTrust, sessionType, owner }];
  if (event.system) changes.push({ kind: "given", source: "system", texts: [event.system] });
  if (event.vouch !== undefined) changes.push({ kind: "given", source: "vouch", texts: scalarsOf(event.vouch) });
  if (event.tools) changes.push(toolsChange(event.tools));
  if (event.task) changes.push({ kind: "turn", source: "task", text: event.task });
  // The prompt has no speaker, so in a shared session it is the owner's only if the caller says that it is trusted.
  if (prompt)
    changes.push(turn(prompt, event.prompt_trust ?? (sessionType === "shared" ? "untrusted" : "trusted"), context));
  return changes;
}

/** Only the owner's words give trust or intent. Once someone else speaks, the session is shared for good. */
export function userChanges(state: State, { text, trust, speaker }: UserEvent, context: Context): Change[] {
  const isShared = state.sessionType === "shared";
  const isOwner =
    speaker === undefined ? !isShared : speaker === state.owner || (state.owner === undefined && !isShared);
  const change = turn(text, isOwner ? (trust ?? state.promptTrust) : "untrusted", context);
  return isOwner || isShared ? [change] : [{ kind: "shared" }, change];
}
