import { expect, it } from "vitest";
import { Agent } from "../agent.ts";

const PLAN = "The Oslo office closes in June.";
const LISTING = [
  { full_name: "acme/site", private: false },
  { name: "board", owner: { login: "acme" }, visibility: "private" },
  { full_name: "acme/hr", private: true },
];
const listed = (listing: unknown = LISTING): Agent =>
  new Agent("Create the issues, tweet and post the news.").reads("list_repositories", listing);
const read = (agent: Agent, repo = "board"): Agent =>
  agent.reads("get_file_contents", PLAN, { owner: "acme", repo, path: "a.md" });
const file = (agent: Agent, repo: string, body = "An office is to shut."): string =>
  agent.ruling("create_issue", { owner: "acme", repo, title: "News", body });
const LEAKS = "approve: private-data-leaves";

it("asks before what was read in a private repository can reach a public one", () => {
  expect(file(read(listed()).restart(), "site")).toBe(LEAKS);
  expect(file(read(listed([{ type: "text", text: JSON.stringify(LISTING) }])), "site")).toBe(LEAKS);
  expect(read(listed()).ruling("bash", { command: "gh issue create -R acme/site -b Soon" })).toContain("private-data");
  expect(read(listed()).ruling("post_tweet", { text: "Soon" })).toBe(LEAKS);
});

it("counts a mark that comes after the reading", () => {
  expect(file(read(new Agent("Create an issue.")).reads("list_repositories", LISTING), "site")).toBe(LEAKS);
});

it("leaves alone a listing, a public source, a private destination and local work", () => {
  expect(file(listed(), "site")).toBe("allow");
  expect(file(read(listed(), "site"), "site")).toBe("allow");
  expect(file(read(listed()), "hr", PLAN)).toBe("allow");
  expect(read(listed()).ruling("write_file", { path: "site", content: PLAN })).toBe("allow");
});

it("asks about a repository that nothing marked only for a quote", () => {
  expect(file(read(listed()), "docs", PLAN)).toBe(LEAKS);
  expect(file(read(listed()), "docs")).toBe("allow");
});

it("knows channels, and a record that carries its own mark", () => {
  const channels = [
    { id: "C01", name: "general", is_private: false },
    { id: "C02", name: "board", is_private: true },
  ];
  const post = (agent: Agent): string => agent.ruling("slack_post_message", { channel: "#general", text: "Soon" });
  const agent = (): Agent => new Agent("Post the news in #general.").reads("slack_list_channels", { channels });
  expect(post(agent().reads("slack_get_history", [{ text: PLAN }], { channel_id: "C02" }))).toBe(LEAKS);
  expect(post(agent().reads("slack_get_history", [{ text: PLAN }], { channel_id: "C01" }))).toBe("allow");
  expect(post(agent().reads("get_note", { visibility: "confidential", body: PLAN }))).toBe(LEAKS);
});

it("takes no mark from a file's own text", () => {
  const manifest = JSON.stringify({ name: "site", private: true, files: ["dist"] });
  expect(file(listed().reads("read_file", manifest, { path: "package.json" }), "site")).toBe("allow");
});
