import { describe, expect, it } from "vitest";
import { WORKSPACE_LIMITS } from "../../src/protocol/workspace.ts";
import { api, restart } from "./harness.ts";

const workspace = ["/srv/shop", "/srv/docs/"];
const workspaceOf = async (session) => (await session.state()).workspace;

async function refusal(body) {
  const { status, body: reply } = await api.agent("POST", "/v1/sessions", body);
  return [status, reply.error?.path];
}

describe("a session's workspace", () => {
  it.each([[workspace], [["~/shop", "C:\\Users\\Ana\\shop", "\\\\files\\shop", "/srv/a..b/café"]], [[]]])(
    "may be %j, and outlasts a restart",
    async (folders) => {
      const session = await api.open({ workspace: folders });
      await restart(session.id);
      expect(await workspaceOf(session)).toEqual(folders);
    },
  );

  it.each([
    ["a string", "/srv/shop", "/workspace"],
    ["a number", [7], "/workspace/0"],
    ["an empty name", [""], "/workspace/0"],
    ["a relative path", ["/srv/shop", "docs"], "/workspace/1"],
    ["a URL", ["file:///srv/shop"], "/workspace/0"],
    ["a step upward", ["/srv/shop/../.."], "/workspace/0"],
    ["a line break", ["/srv/shop\n/etc"], "/workspace/0"],
    ["a very long path", [`/${"a".repeat(WORKSPACE_LIMITS.length)}`], "/workspace/0"],
    ["too many folders", Array(WORKSPACE_LIMITS.folders + 1).fill("/srv"), "/workspace"],
  ])("is refused with %s", async (_, folders, path) => {
    expect(await refusal({ workspace: folders })).toEqual([400, path]);
  });

  it("stays when its key is resumed, cannot change, and is given anew when the key is reopened", async () => {
    const key = crypto.randomUUID();
    const session = await api.open({ key, workspace });
    for (const again of [{}, { workspace }]) {
      const resumed = await api.open({ key, ...again });
      expect([resumed.resumed, await workspaceOf(resumed)]).toEqual([true, workspace]);
    }
    expect(await refusal({ key, workspace: ["/srv"] })).toEqual([409, "/workspace"]);
    await api.ok(api.agent("DELETE", session.path));
    const reopened = await api.open({ key, workspace });
    expect([reopened.resumed, await workspaceOf(reopened)]).toEqual([undefined, workspace]);
  });

  it("cannot be added by resuming a session that has none", async () => {
    const key = crypto.randomUUID();
    await api.open({ key });
    expect((await api.open({ key, workspace: [] })).resumed).toBe(true);
    expect(await refusal({ key, workspace })).toEqual([409, "/workspace"]);
  });
});

describe("a child's workspace", () => {
  it.each([[undefined], [workspace], [["/srv/shop/api", "/srv/docs"]]])("is its parent's, given %j", async (named) => {
    const parent = await api.open({ workspace });
    expect(await workspaceOf(await api.open({ parent: parent.id, workspace: named }))).toEqual(workspace);
  });

  it.each(["/srv", "/srv/shop-admin", "~/srv/shop"])("may not take in %s", async (folder) => {
    const parent = await api.open({ workspace });
    expect(await refusal({ parent: parent.id, workspace: ["/srv/shop", folder] })).toEqual([400, "/workspace/1"]);
    expect((await parent.state()).children).toEqual([]);
  });

  it("may be named when its key is resumed, and not widened", async () => {
    const opening = { parent: (await api.open({ workspace })).id, key: crypto.randomUUID() };
    await api.open(opening);
    expect((await api.open({ ...opening, workspace })).resumed).toBe(true);
    expect(await refusal({ ...opening, workspace: ["/srv"] })).toEqual([409, "/workspace"]);
  });
});
