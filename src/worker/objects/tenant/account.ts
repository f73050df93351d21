import type { Limits, Tenant } from "../../../protocol/tenants.ts";
import { DELETING, Part } from "./part.ts";

/** The tenant's name, standing and limits. */
export class Account extends Part {
  read(): Tenant {
    const account = this.storage.kv.get("account") as Tenant;
    return this.storage.kv.get(DELETING) ? { ...account, status: "deleting" } : account;
  }

  setStatus(status: "active" | "suspended"): Tenant {
    return this.change({ status });
  }

  setLimits(change: Partial<Limits>): Tenant {
    return this.change({ limits: { ...this.read().limits, ...change } });
  }

  /** There is no way back. */
  beginDeletion(): void {
    this.storage.kv.put(DELETING, true);
  }

  private change(change: Partial<Tenant>): Tenant {
    this.refuseIfDeleting();
    this.storage.kv.put("account", { ...this.read(), ...change });
    return this.read();
  }
}
