import type { AccessList, Policy } from "../policy/schema.ts";
import { nameWords } from "../text/words.ts";
import type { Call } from "../tools/actions.ts";
import { bareName, lookUp, type ToolName } from "../tools/names.ts";
import type { SessionType } from "../types.ts";

/** Who a session is. It is fixed when the session opens, except that `main` can turn `shared`. */
export interface Standing {
  type: SessionType;
  role?: string;
  /** The session that spawned it. */
  parent?: Standing;
}

/** A child is shared as soon as any session above it is. */
export function typeOf(standing: Standing): SessionType {
  for (let each: Standing | undefined = standing; each; each = each.parent) if (each.type === "shared") return "shared";
  return "main";
}

/** Deny wins. No `allow` list means no restriction, and an empty one admits nothing. */
function refusalBy(layer: string, { allow, deny }: AccessList, names: ToolName[]): string | undefined {
  const denied = deny.find((pattern) => names.some((name) => name.mayBe(pattern)));
  if (denied !== undefined) return `${layer}.deny lists ${denied}`;
  return allow && !names.every((name) => name.is(...allow)) ? `${layer}.allow does not list it` : undefined;
}

/** `process_refund` and `get_session_schedule` only happen to have the word. */
const SENSITIVE_NAME =
  /\b(?:memory|memories|sessions)\b|^session\b|\b(?:session|process)$|^process (?:kill|list|poll|write|start|stop)\b/;

/** What a room with outsiders in it goes without, unless the policy has a list of what it may use. */
function isSensitive(call: Call, reachesNode: boolean): boolean {
  const names = call.names.map((name) => nameWords(bareName(name.tool)).join(" "));
  return reachesNode || call.effect === "exec" || names.some((name) => SENSITIVE_NAME.test(name));
}

/**
 * The rule that refuses a call, if any. Every layer must agree: the tenant's, the session type's, the role's, and
 * all of those again for each session above this one. `asNode` is the call's name as a node action.
 */
export function refuseAccess(
  call: Call,
  asNode: ToolName | undefined,
  standing: Standing,
  policy: Policy,
): string | undefined {
  const { access } = policy;
  const names = asNode ? [...call.names, asNode] : call.names;
  const layers: [string, AccessList][] = [["access.all", access.all]];
  if (standing.parent) layers.push(["access.subagent", access.subagent]);
  for (let each: Standing | undefined = standing; each; each = each.parent) {
    const type = typeOf(each);
    layers.push([`access.${type}`, access[type]]);
    if (each.role === undefined || Object.keys(access.roles).length === 0) continue;
    // A role that the policy has since dropped keeps no rights.
    layers.push([`access.roles.${each.role}`, lookUp(access.roles, each.role) ?? { allow: [], deny: [] }]);
  }
  const refusal = layers.map(([layer, list]) => refusalBy(layer, list, names)).find(Boolean);
  const byDefault = typeOf(standing) === "shared" && !access.shared.allow && isSensitive(call, asNode !== undefined);
  return (
    refusal ?? (byDefault ? "a shared session has no nodes, memory, exec or other sessions by default" : undefined)
  );
}
