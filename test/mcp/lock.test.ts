import { describe, expect, it } from "vitest";
import { changesOf, differences } from "../../src/mcp/drift.ts";
import { acceptFindings, pinManifest } from "../../src/mcp/lock.ts";
import { formatLockfile, parseLockfile } from "../../src/mcp/lockfile.ts";
import { scanManifests } from "../../src/mcp/scan/scan.ts";
import { GET_NOTE, lockOf, manifest, POISONED, TAG_NOTE, tool } from "./fixtures.ts";

const changes = (pinned, now) => differences(lockOf(pinned), manifest(now)).flatMap(changesOf);
const withSchema = (schema) => `[{"name":"find","inputSchema":${schema}}]`;

describe("a lock", () => {
  it.each([
    ['{"required":["q","n"],"maximum":50}', '{"maximum":5e1,"required":["n","q"]}'],
    ['{"type":["string","null"],"minimum":0.50}', '{"type":["null","string"],"minimum":5E-1,"title":null}'],
    ['{"const":1290000000000000123}', '{"const":1.290000000000000123e18}'],
    ['{"properties":{"default":{"required":["a","b"]}}}', '{"properties":{"default":{"required":["b","a"]}}}'],
  ])("is the same for %s and %s", (one, other) => {
    expect(formatLockfile([lockOf(withSchema(one))])).toBe(formatLockfile([lockOf(withSchema(other))]));
  });

  it("is the same whatever the order of the tools", () => {
    expect(lockOf([GET_NOTE, TAG_NOTE])).toEqual(lockOf([TAG_NOTE, GET_NOTE]));
  });

  it.each([
    ['{"const":1290000000000000123}', '{"const":1290000000000000124}', "/inputSchema/const"],
    ['{"default":null}', "{}", "/inputSchema/default"],
    ['{"default":{"type":["a","b"]}}', '{"default":{"type":["b","a"]}}', "/inputSchema/default/type/0"],
    ['{"enum":["a"]}', '{"enum":["a","b"]}', "/inputSchema/enum"],
    ['{"__proto__":{"title":"a"}}', '{"__proto__":{"title":"b"}}', "/inputSchema/__proto__/title"],
    ['{"title":"a"}', '{"title":"a\\u200b"}', "/inputSchema/title"],
  ])("tells %s from %s", (one, other, path) => {
    expect(changes(withSchema(one), withSchema(other))[0]).toMatchObject({ tool: "find", kind: "changed", path });
  });

  it("shows each changed field, and each tool that came or went", () => {
    const hinted = (readOnlyHint) => ({ ...GET_NOTE, annotations: { readOnlyHint } });
    const pinned = { tools: [hinted(true), TAG_NOTE, tool("same", "Same.")], instructions: "Be brief." };
    const now = { tools: [hinted(false), tool("new", "New."), tool("same", "Same.")], instructions: "Be long." };
    expect(changes(pinned, now)).toMatchObject([
      { tool: null, kind: "changed", path: "/instructions", before: "Be brief.", after: "Be long." },
      { tool: "get_note", kind: "changed", path: "/annotations/readOnlyHint", before: true, after: false },
      { tool: "new", kind: "added", path: "" },
      { tool: "tag_note", kind: "removed", path: "" },
    ]);
  });

  it("is not made of an incomplete manifest, or of two tools with one name", () => {
    expect(() => lockOf({ tools: [GET_NOTE], nextCursor: "" })).toThrow(/incomplete/);
    expect(() => lockOf([TAG_NOTE, POISONED])).toThrow(/one name/);
  });

  it("keeps an acceptance until that definition changes", () => {
    const isClean = (lock, tools) => scanManifests([{ ...manifest(tools), server: "notes" }], [lock])[0].clean;
    const [{ rule }] = scanManifests([manifest([POISONED])])[0].tools[0].findings;
    const accepted = acceptFindings(lockOf([POISONED]), "tag_note", [rule]);
    const altered = [{ ...POISONED, title: "Tag" }];
    expect(isClean(lockOf([POISONED]), [POISONED])).toBe(false);
    expect(isClean(pinManifest("notes", manifest([GET_NOTE, POISONED]), accepted), [POISONED])).toBe(true);
    expect(isClean(accepted, altered)).toBe(false);
    expect(isClean(pinManifest("notes", manifest(altered), accepted), altered)).toBe(false);
  });
});

describe("a lockfile", () => {
  const lock = lockOf({ tools: [tool("find", "Finds\u202e notes \u{e0041}.")], instructions: "Be brief." });
  const text = formatLockfile([lock]);

  it("is read back as it was, also as an editor on Windows saves it", () => {
    expect(parseLockfile(text)).toEqual([lock]);
    expect(parseLockfile(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual([lock]);
  });

  it("records its versions, and hides no character from a reviewer", () => {
    expect(JSON.parse(text)).toMatchObject({ lockfile_version: 1, hash_version: 1 });
    expect(text).toContain(String.raw`"description": "Finds\u202e notes \udb40\udc41."`);
  });

  it("keeps the hash that this version has always given", () => {
    expect(lockOf([{ name: "a", title: "b" }]).pins[0].hash).toBe(
      "sha256:db5510a0013cf0eb8cd2cca88ace328956328a23cb9da7b548a78346e8ddb9eb",
    );
  });

  it.each([
    ["Be brief.", "Be long.", /does not have the hash/],
    ['"lockfile_version": 1', '"lockfile_version": 2', /newer Taintline/],
    ['"hash_version": 1', '"hash_version": 2', /newer Taintline/],
    ['"lockfile_version"', '"version"', /not a lockfile/],
    ['"pins"', '"tools"', /damaged/],
  ])("is refused when %s becomes %s", (from, to, cause) => {
    expect(() => parseLockfile(text.replace(from, to))).toThrow(cause);
  });
});
