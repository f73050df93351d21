import type { Settings, SlackSettings } from "../../protocol/settings.ts";
import { seal, unseal } from "../crypto.ts";
import type { Env } from "../env.ts";
import { ApiError } from "../errors.ts";
import { changeTenant, tenantConfig } from "./tenants.ts";

/** What each channel keeps encrypted. URLs count as secrets, since their paths often are. */
export interface ChannelSecrets {
  slack: SlackSettings;
  webhook: { url: string; secret: string };
}
export type Channel = keyof ChannelSecrets;

export const DEFAULT_SETTINGS: Settings = {
  approvals: { link_only: false, share_arguments: true },
  slack: null,
  webhook: null,
};

function purpose(tenant: string, channel: Channel): string {
  return `${channel} settings of ${tenant}`;
}

export async function readSettings(env: Env, tenant: string): Promise<Settings> {
  return (await tenantConfig(env, tenant)).settings;
}

export async function saveChannel<Name extends Channel>(
  env: Env,
  tenant: string,
  channel: Name,
  shown: Settings[Name],
  secrets: ChannelSecrets[Name],
): Promise<void> {
  const sealed = await seal(env, purpose(tenant, channel), secrets);
  await changeTenant(env, tenant, (object) => object.settings.setChannel(channel, shown, sealed));
}

export function removeChannel(env: Env, tenant: string, channel: Channel): Promise<void> {
  return changeTenant(env, tenant, (object) => object.settings.setChannel(channel, null, undefined));
}

/** Undefined when the channel is not set up. */
export async function channelSecrets<Name extends Channel>(
  env: Env,
  tenant: string,
  channel: Name,
): Promise<ChannelSecrets[Name] | undefined> {
  const sealed = (await tenantConfig(env, tenant)).sealed[channel];
  if (sealed === undefined) return undefined;
  const secrets = await unseal<ChannelSecrets[Name]>(env, purpose(tenant, channel), sealed);
  if (secrets) return secrets;
  throw new ApiError(
    "unavailable",
    `The ${channel} settings were saved under another TAINTLINE_SECRET. Save them again.`,
  );
}
