import { DurableObject } from "cloudflare:workers";
import type { Nodes } from "../../engine/access/nodes.ts";
import type { Env } from "../env.ts";
import { attempt, type Outcome } from "../errors.ts";
import { checkFormat } from "./format.ts";
import { Files } from "./tenant/files.ts";
import { Locks } from "./tenant/locks.ts";
import { NodeRegistry } from "./tenant/nodes.ts";
import { Policies } from "./tenant/policies.ts";
import { SessionIndex } from "./tenant/sessions.ts";
import { type StoredSettings, TenantSettings } from "./tenant/settings.ts";
import { Spending } from "./tenant/spending.ts";

const TENANT_FORMAT = 1;

/** All that a decision needs from the tenant, fetched in one call and cached. */
export interface TenantConfig extends StoredSettings {
  /** The active version of each saved policy. */
  policies: Map<string, string>;
  /** The active version of each MCP server's lock. */
  locks: Map<string, string>;
  nodes: Nodes;
}

export interface TenantParts {
  policies: Policies;
  settings: TenantSettings;
  sessions: SessionIndex;
  spending: Spending;
  files: Files;
  locks: Locks;
  nodes: NodeRegistry;
}

/** One per tenant, named by its id: whatever must be consistent across sessions. */
export class TenantObject extends DurableObject<Env> {
  private readonly parts: TenantParts;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const { storage } = ctx;
    const meta = storage.kv.get<{ format: number }>("meta");
    if (meta) checkFormat("tenant", meta.format, TENANT_FORMAT);
    else storage.kv.put("meta", { format: TENANT_FORMAT, tenant: ctx.id.name });
    this.parts = {
      policies: new Policies(storage),
      settings: new TenantSettings(storage),
      sessions: new SessionIndex(storage),
      spending: new Spending(storage),
      files: new Files(storage),
      locks: new Locks(storage),
      nodes: new NodeRegistry(storage),
    };
  }

  config(): TenantConfig {
    const { settings, policies, locks, nodes } = this.parts;
    return { ...settings.stored(), policies: policies.versions(), locks: locks.versions(), nodes: nodes.all() };
  }

  /** RPC reaches only this class's own methods. `tenantObject` gives callers the parts' types. */
  callPart(name: keyof TenantParts, method: string, args: unknown[]): Promise<Outcome<unknown>> {
    const part = this.parts[name];
    return attempt(() => Reflect.apply(Reflect.get(part, method), part, args));
  }
}
