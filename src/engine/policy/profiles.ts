import chatGatewayProfile from "../../../profiles/chat-gateway.yaml";
import codingProfile from "../../../profiles/coding.yaml";
import defaultProfile from "../../../profiles/default.yaml";
import strictProfile from "../../../profiles/strict.yaml";
import supportProfile from "../../../profiles/support.yaml";

/** The policies that ship with Taintline, as YAML text by name. It has no prototype, so any name is safe to look up. */
export const PROFILES: Record<string, string> = Object.assign(Object.create(null), {
  default: defaultProfile,
  strict: strictProfile,
  support: supportProfile,
  coding: codingProfile,
  "chat-gateway": chatGatewayProfile,
});
