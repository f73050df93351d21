import { InputError } from "../../errors.ts";
import { scalarsOf } from "../../json.ts";
import { LIMITS } from "../../limits.ts";
import type { Policy } from "../../policy/schema.ts";
import { lookUp } from "../../tools/names.ts";
import type { OpenEvent } from "../../types.ts";
import type { Change } from "../entries.ts";
import type { State } from "../state.ts";
import type { Context } from "./step.ts";
import { toolsChanges, turnChange, writtenChange } from "./turns.ts";

/** A mistyped role must not open a session with no role's limits. */
function checkRole(role: string | undefined, { access }: Policy): void {
  const roles = Object.keys(access.roles);
  if (role === undefined || roles.length === 0 || lookUp(access.roles, role)) return;
  throw new InputError("invalid_request", `The policy has no such role. It has: ${roles.join(", ")}.`, "/role");
}

function rootChanges(state: State, event: OpenEvent, context: Context): Change[] {
  if (state.events > 0)
    throw new InputError("conflict", "The session has already begun, so it cannot be opened again.");
  if (event.parent !== undefined) throw new InputError("not_found", "There is no such parent session.", "/parent");
  const {
    prompt_trust: promptTrust = "trusted",
    session_type: type = context.policy.session.type,
    owner,
    role,
  } = event;
  const changes: Change[] = [
    {
      kind: "opened",
      opening: { promptTrust, type, owner, role, servers: event.mcp_servers, workspace: event.workspace },
    },
  ];
  if (event.system) changes.push({ kind: "given", source: "system", texts: [event.system] });
  if (event.vouch !== undefined) changes.push({ kind: "given", source: "vouch", texts: scalarsOf(event.vouch) });
  if (event.tools) changes.push(...toolsChanges(event.tools, event.mcp_servers ?? [], context));
  if (event.task) changes.push({ kind: "turn", source: "task", text: event.task });
  // The prompt has no speaker, so in a shared session it is the owner's only if the caller says that it is trusted.
  const trust = event.prompt_trust ?? (type === "shared" ? "untrusted" : "trusted");
  return event.prompt ? [...changes, turnChange(event.prompt, trust, context)] : changes;
}

/** A child has its parent's owner and a type no higher. Whatever it is told came from a model, so none of it is trusted. */
function childChanges(state: State, event: OpenEvent, child: string, context: Context): Change[] {
  if (state.has(child)) throw new InputError("conflict", "This child session is already open.");
  const parent = state.agent(event.parent);
  if (parent.depth >= LIMITS.childDepth) {
    throw new InputError(
      "too_large",
      `Sessions may be nested ${LIMITS.childDepth} deep, which is the limit.`,
      "/parent",
    );
  }
  if (event.owner !== undefined && event.owner !== parent.owner) {
    throw new InputError("invalid_request", "A child session has its parent's owner.", "/owner");
  }
  const { session_type: type = parent.type, role, mcp_servers: servers = [] } = event;
  const told = [event.system, event.task, event.prompt, ...scalarsOf(event.vouch ?? null)].filter(Boolean).join("\n");
  return [
    { kind: "opened", opening: { promptTrust: "untrusted", type, role, servers }, parent: parent.id },
    ...(event.tools ? toolsChanges(event.tools, [...parent.servers, ...servers], context) : []),
    writtenChange(told),
  ];
}

export function openChanges(state: State, event: OpenEvent, context: Context): Change[] {
  checkRole(event.role, context.policy);
  return context.child === undefined
    ? rootChanges(state, event, context)
    : childChanges(state, event, context.child, context);
}
