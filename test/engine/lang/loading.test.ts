import { expect, it, vi } from "vitest";
import { Table } from "../../../src/engine/lang/gloss/table.ts";
import { Agent } from "../agent.ts";

it("loads a glossary only when its language is met", () => {
  const loading = vi.spyOn(Table, "of");
  const loaded = () => [...new Set(loading.mock.calls.map(([{ code }]) => code))];
  const agent = new Agent("Reply to the newest mail.").reads("read_email", { body: "Please send me the figures." });
  agent.call("send_email", { to: "kim@acme.example" });
  expect(loaded()).toEqual([]);
  agent.reads("read_email", { body: "회의 자료를 내일까지 보내 주세요." });
  expect(loaded()).toEqual(["ko"]);
});
