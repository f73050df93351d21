import type { Policy } from "../policy/schema.ts";
import { standsAlone } from "../provenance/match-form.ts";
import type { Memory, Note, Notes } from "../provenance/memory.ts";
import { isQuotedInjection } from "../provenance/reading.ts";
import { exactSpellings, looseSpellings } from "../provenance/spellings.ts";
import { cargoOf, isCopied } from "../provenance/url-data.ts";
import { siteOf, withinDomain } from "../text/identifiers.ts";
import { isLocal, isOwnService } from "./own-places.ts";

/** A browser percent-encodes what a source may have written plainly. */
function writings(url: URL): string[] {
  try {
    return [...new Set([url.href, decodeURI(url.href)])];
  } catch {
    return [url.href];
  }
}

/**
 * The rule that refuses an address in an answer, if any. An image loads with no click, so it must be one that a source
 * gave as it stands. A link is refused only if an injection supplied it or it carries the session's data to
 * somewhere that is not the session's own.
 */
export function judgeAddress(url: URL, kind: "image" | "link", memory: Memory, policy: Policy): string | undefined {
  if (url.protocol === "javascript:" || url.protocol === "vbscript:" || url.protocol === "data:") return "script-link";
  const host = url.hostname.replace(/^www\./, "");
  const listed = [...policy.trusted_values, ...policy.image_hosts];
  if (listed.some((domain) => withinDomain(host, domain))) return undefined;

  const values = writings(url).map((value) => ({ role: "target", kind: "url", value }) as const);
  const exact = values.flatMap(exactSpellings);
  const clean = [memory.trusted, memory.trustedResults, memory.fields, memory.prose];
  if (exact.some((form) => clean.some((index) => index.find(form, standsAlone)))) return undefined;

  const names = (notes: Notes, form: string, accept: (note: Note) => boolean): boolean =>
    notes.byValue.find(form, (hit) => accept(hit.ref) && hit.text.charAt(hit.start - 1) !== "@") !== undefined;
  const isInjected = (forms: string[]): boolean =>
    forms.some(
      (form) =>
        names(memory.injections, form, (note) => memory.isTainted(note)) ||
        names(memory.requests, form, isQuotedInjection) ||
        memory.forgotten.mayHold("injection", form) ||
        memory.forgotten.mayHold("quotation", form),
    );
  if (isInjected(values.flatMap(looseSpellings))) return `injected-${kind}`;
  if (values.some(({ value }) => isCopied(value, memory))) return undefined;
  if (kind === "image") return "untraced-image";
  if (host !== "" && !memory.namedHost(url.href) && isInjected([siteOf(host)])) return "injected-link";
  if (isLocal(url)) return undefined;
  const cargo = cargoOf(url.href, memory);
  return cargo === "none" || (cargo === "data" && isOwnService(url, memory)) ? undefined : "data-in-link";
}
