import type { Settings } from "../../../protocol/settings.ts";
import { type Channel, DEFAULT_SETTINGS } from "../../stores/settings.ts";
import { Part } from "./part.ts";

export interface StoredSettings {
  settings: Settings;
  sealed: Partial<Record<Channel, string>>;
}

export class TenantSettings extends Part {
  stored(): StoredSettings {
    return this.storage.kv.get<StoredSettings>("settings") ?? { settings: DEFAULT_SETTINGS, sealed: {} };
  }

  setChannel(channel: Channel, shown: Settings[Channel], secrets: string | undefined): void {
    const { settings, sealed } = this.stored();
    this.storage.kv.put("settings", {
      settings: { ...settings, [channel]: shown },
      sealed: { ...sealed, [channel]: secrets },
    });
  }

  setApprovalSettings(change: Partial<Settings["approvals"]>): void {
    const { settings, sealed } = this.stored();
    const approvals = {
      link_only: change.link_only ?? settings.approvals.link_only,
      share_arguments: change.share_arguments ?? settings.approvals.share_arguments,
    };
    this.storage.kv.put("settings", { settings: { ...settings, approvals }, sealed });
  }

  /** Does nothing if the webhook has been saved again since `secrets` were read. */
  disableWebhook(secrets: string): void {
    const { settings, sealed } = this.stored();
    if (!settings.webhook || sealed.webhook !== secrets) return;
    this.setChannel("webhook", { ...settings.webhook, disabled: true }, secrets);
  }
}
