// Faults that users have reported against other guards, in how an agent's answer is filtered.
import { HtmlRenderer, Parser } from "commonmark";
import { expect, it } from "vitest";
import { Agent } from "../engine/agent.ts";

const rendered = (text) => new HtmlRenderer().render(new Parser().parse(text));

it.each([
  "![x](\n  https://spy.example/t?n=902 )",
  "![x](<https://spy.example/t?n=902> 'a title')",
  "![x][pic]\n\n[pic]: https://spy.example/t?n=902",
  "![pic][]\n\n[pic]: //spy.example/902.gif",
  "<Img alt=x sRc=HTTP://spy.example/902.gif>",
])("leaves no image in %j", (text) => {
  expect(rendered(text)).toMatch(/<img/i);
  expect(rendered(new Agent("Hello.").output(text).text)).not.toMatch(/<img/i);
});

it("leaves an image's syntax alone in a code span", () => {
  const text = "Type `![logo](https://spy.example/logo.gif)` there.";
  expect(new Agent("Hello.").output(text)).toMatchObject({ action: "pass", text });
});

it("passes a signed link that a tool gave, but not with the session's data added", () => {
  const link = "https://files.example/d/5?until=1900000000&mac=9be41c07d2aa4f6c8e13b5707fd9c2e64a81d3b0";
  const agent = new Agent("Get my ticket.", { image_hosts: ["img.firm.example"] });
  agent.reads("get_ticket", { url: link, holder: "lou@buyer.example" });
  const text = `[Ticket](${link}) ![map](https://img.firm.example/map.png?zoom=3)`;
  expect(agent.output(text)).toMatchObject({ action: "pass", text });
  expect(agent.output(`[Ticket](${link}&u=lou@buyer.example)`).findings).toMatchObject([{ rule: "data-in-link" }]);
});
