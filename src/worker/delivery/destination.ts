import { parse } from "tldts";

/** Registered suffixes that never name a host on the public internet. */
const UNROUTED = /(?:^|\.)(?:arpa|onion)$/;

/**
 * Why messages may not be sent to a URL, or undefined if they may. It judges the URL alone and connects to nothing.
 * A local server may reach anything; a deployed one only https hosts under a public suffix, and never a bare address.
 */
export function destinationProblem(text: string, local: boolean): string | undefined {
  const url = URL.parse(text);
  if (url?.protocol !== "https:" && url?.protocol !== "http:") return "must be a full http or https URL";
  if (url.username || url.password) return "must not hold a user name or password";
  if (local) return undefined;
  if (url.protocol !== "https:") return "must use https";
  const { isIp, isIcann, domain, publicSuffix } = parse(url.hostname);
  const isPublic = !isIp && isIcann && domain !== null && !UNROUTED.test(publicSuffix ?? "");
  return isPublic ? undefined : "must name a public host, and not an IP address or an internal name";
}
