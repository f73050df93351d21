import { canonicalText } from "../../engine/text/canonical.ts";
import { UNUSUAL } from "../../engine/text/unicode.ts";
import type { ToolDefinition } from "../../engine/types.ts";
import { itemFor } from "../definition.ts";
import type { Manifest } from "../manifest.ts";
import { OTHER_RULES } from "./rules.ts";

export interface NameClash {
  rule: string;
  /** The tool that it may be taken for. */
  other?: { server?: string; tool: string };
}

interface Entry {
  manifest: Manifest;
  tool: ToolDefinition;
}

/** The longest name that MCP allows. */
const LONGEST_NAME = 128;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
const MIXED_SCRIPTS =
  /[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]|[\uff21-\uff5a\u{1d400}-\u{1d7ff}]/iu;

/** What a name looks like at a glance. */
function outline(name: string): string {
  return canonicalText(name).replace(/[1i]/g, "l").replaceAll("0", "o").replaceAll("rn", "m").replaceAll("vv", "w");
}

/** The outlines that one slip of the hand would give: a letter doubled, or two swapped, in a word of four or more. */
function slipsOf(shape: string): string[] {
  return [...shape.slice(0, LONGEST_NAME).matchAll(/[a-z]{4,}/g)].flatMap(({ 0: word, index }) =>
    Array.from({ length: word.length - 1 }, (_, offset) => {
      const at = index + offset;
      const [before, one, two, after] = [shape.slice(0, at), shape[at], shape[at + 1], shape.slice(at + 2)];
      return one === two ? before + one + after : before + two + one + after;
    }),
  );
}

function groupBy(entries: Entry[], keyOf: (name: string) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry.tool.name);
    const group = groups.get(key) ?? [];
    // A few are enough to find a clash, and the work stays linear when thousands share a name.
    if (group.length < 4 || group.at(-1)?.manifest !== entry.manifest) group.push(entry);
    groups.set(key, group);
  }
  return groups;
}

/** The more a name has of these, the likelier it is the copy. */
function oddness(name: string): number {
  return Number(UNUSUAL.test(name)) + Number(/[a-z][01]|[01][a-z]/i.test(name));
}

/** Finds the tools whose names repeat or resemble another's, within a server and across servers. */
export function nameClashes(manifests: readonly Manifest[]): Map<ToolDefinition, NameClash> {
  const entries = manifests.flatMap((manifest) => manifest.tools.map((tool) => ({ manifest, tool })));
  const unpunctuated = (name: string): string => outline(name).replace(/[^\p{L}\p{N}]/gu, "");
  const [byName, byOutline, byLetters] = [String, outline, unpunctuated].map((keyOf) => groupBy(entries, keyOf));
  const clashes = new Map<ToolDefinition, NameClash>();
  const note = ({ tool }: Entry, rule: string, other?: Entry): void => {
    if (!clashes.has(tool))
      clashes.set(tool, { rule, other: other && { server: other.manifest.server, tool: other.tool.name } });
  };

  for (const entry of entries) {
    const { manifest, tool } = entry;
    const elsewhere = (other: Entry): boolean => other.manifest !== manifest;
    const twin = byName
      ?.get(tool.name)
      ?.find((other) => other !== entry && (elsewhere(other) || itemFor(other.tool).hash !== itemFor(tool).hash));
    if (twin) note(entry, OTHER_RULES.duplicate.id, twin);

    const shape = outline(tool.name);
    // One server may well offer `get_user` and `getUser`.
    const alike = [
      ...[shape, ...slipsOf(shape)].flatMap((key) => byOutline?.get(key) ?? []),
      ...(byLetters?.get(unpunctuated(tool.name)) ?? []).filter(elsewhere),
    ].find((other) => other.tool.name !== tool.name && oddness(other.tool.name) <= oddness(tool.name));
    if (alike || INVISIBLE.test(tool.name) || MIXED_SCRIPTS.test(tool.name))
      note(entry, OTHER_RULES.lookAlike.id, alike);
  }
  return clashes;
}
