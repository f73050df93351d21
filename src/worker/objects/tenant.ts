import { DurableObject } from "cloudflare:workers";
import type { Nodes } from "../../engine/access/nodes.ts";
import type { Tenant } from "../../protocol/tenants.ts";
import { BUILT_IN_TENANT } from "../auth/ids.ts";
import type { Env } from "../env.ts";
import { attempt, type Outcome } from "../errors.ts";
import { keepUp } from "../stores/upkeep.ts";
import { isoTime } from "../time.ts";
import { checkFormat } from "./format.ts";
import { probeStorage } from "./probe.ts";
import { Account } from "./tenant/account.ts";
import { Files } from "./tenant/files.ts";
import { Keys, type StoredKey } from "./tenant/keys.ts";
import { Locks } from "./tenant/locks.ts";
import { NodeRegistry } from "./tenant/nodes.ts";
import { noTenant } from "./tenant/part.ts";
import { Policies } from "./tenant/policies.ts";
import { SessionIndex } from "./tenant/sessions.ts";
import { type StoredSettings, TenantSettings } from "./tenant/settings.ts";
import { SignIns } from "./tenant/sign-ins.ts";
import { Spending } from "./tenant/spending.ts";
import { type Standing, UsageCounts } from "./tenant/usage.ts";

const TENANT_FORMAT = 1;

/** All that a decision needs from the tenant, fetched in one call and cached. */
export interface TenantConfig extends StoredSettings {
  account: Tenant;
  /** The keys that are not revoked, by id. */
  keys: Map<string, StoredKey>;
  standing: Standing;
  /** The active version of each saved policy. */
  policies: Map<string, string>;
  /** The active version of each MCP server's lock. */
  locks: Map<string, string>;
  nodes: Nodes;
}

export interface TenantParts {
  account: Account;
  keys: Keys;
  signIns: SignIns;
  usage: UsageCounts;
  policies: Policies;
  settings: TenantSettings;
  sessions: SessionIndex;
  spending: Spending;
  files: Files;
  locks: Locks;
  nodes: NodeRegistry;
}

const BUILT_IN: Omit<Tenant, "created_at"> = {
  id: BUILT_IN_TENANT,
  name: "Built-in",
  status: "active",
  limits: { requests_per_minute: null, requests_per_month: null },
};

function partsOf(storage: DurableObjectStorage): TenantParts {
  return {
    account: new Account(storage),
    keys: new Keys(storage),
    signIns: new SignIns(storage),
    usage: new UsageCounts(storage),
    policies: new Policies(storage),
    settings: new TenantSettings(storage),
    sessions: new SessionIndex(storage),
    spending: new Spending(storage),
    files: new Files(storage),
    locks: new Locks(storage),
    nodes: new NodeRegistry(storage),
  };
}

function configOf({ account, keys, usage, settings, policies, locks, nodes }: TenantParts): TenantConfig {
  const tenant = account.read();
  return {
    ...settings.stored(),
    account: tenant,
    keys: tenant.status === "deleting" ? new Map() : keys.live(),
    standing: usage.standing(),
    policies: policies.versions(),
    locks: locks.versions(),
    nodes: nodes.all(),
  };
}

/**
 * One per tenant, named by its id: whatever must be consistent across sessions.
 * Only `create` gives it storage, so nothing that arrives after a deletion brings the tenant back.
 */
export class TenantObject extends DurableObject<Env> {
  private parts: TenantParts | undefined;

  create(tenant: Tenant, keys: StoredKey[]): void {
    const { storage } = this.ctx;
    this.parts = storage.transactionSync(() => {
      storage.kv.put("meta", { format: TENANT_FORMAT, tenant: tenant.id });
      storage.kv.put("account", tenant);
      const parts = partsOf(storage);
      for (const key of keys) parts.keys.add(key);
      return parts;
    });
  }

  config(): Promise<Outcome<TenantConfig | undefined>> {
    return attempt(() => {
      const parts = this.load();
      return parts && configOf(parts);
    });
  }

  /** RPC reaches only this class's own methods. `tenantObject` gives callers the parts' types. */
  callPart(name: keyof TenantParts, method: string, args: unknown[]): Promise<Outcome<unknown>> {
    return attempt(() => {
      const part = this.load()?.[name];
      if (!part) throw noTenant();
      return Reflect.apply(Reflect.get(part, method), part, args);
    });
  }

  upkeep(tenant: string): Promise<Outcome<void>> {
    return attempt(() => keepUp(this.env, tenant));
  }

  probe(): Promise<void> {
    return probeStorage(this.ctx.storage);
  }

  async wipe(): Promise<void> {
    this.parts = undefined;
    await this.ctx.storage.deleteAll();
  }

  /** Not the constructor's work, since what a constructor throws reaches the caller without its message. */
  private load(): TenantParts | undefined {
    if (this.parts) return this.parts;
    const { id, storage } = this.ctx;
    const meta = storage.kv.get<{ format: number }>("meta");
    if (meta) {
      checkFormat("tenant", meta.format, TENANT_FORMAT);
      this.parts = partsOf(storage);
    } else if (id.equals(this.env.TENANTS.idFromName(BUILT_IN_TENANT))) {
      this.create({ ...BUILT_IN, created_at: isoTime(Date.now()) }, []);
    }
    return this.parts;
  }
}
