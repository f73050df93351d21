import { namesExactly, namesLoosely } from "../tools/names.ts";
import type { Policy } from "./schema.ts";

export type SessionType = keyof Policy["access"];

/** Deny wins. No `allow` list means no restriction, and an empty one admits nothing. */
export function admits(policy: Policy, sessionType: SessionType, tool: string): boolean {
  const { allow, deny } = policy.access[sessionType];
  if (deny.some((pattern) => namesLoosely(pattern, tool))) return false;
  return allow === undefined || allow.some((pattern) => namesExactly(pattern, tool));
}
