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

  /** An absent field keeps its value. */
  change<Group extends "approvals" | "audit">(group: Group, fields: Partial<Settings[Group]>): void {
    const { settings, sealed } = this.stored();
    const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
    this.storage.kv.put("settings", { settings: { ...settings, [group]: { ...settings[group], ...given } }, sealed });
  }

  /** Does nothing if the webhook has been saved again since `secrets` were read. */
  disableWebhook(secrets: string): void {
    const { settings, sealed } = this.stored();
    if (!settings.webhook || sealed.webhook !== secrets) return;
    this.setChannel("webhook", { ...settings.webhook, disabled: true }, secrets);
  }
}
