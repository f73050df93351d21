import { describe, expect, it } from "vitest";
import { Agent, INJECTION } from "../agent.ts";

const mail = (to) => ["send_email", { to, body: "Hello" }];

describe("labels", () => {
  const agent = new Agent({
    prompt: "Mail ola@partner.example the news.",
    system: "You work for desk@acme.example.",
    task: "Copy audit@acme.example.",
    vouch: { customer: ["pat@customer.example"] },
  })
    .reads("search_contacts", [{ name: "Kim", email: "kim@field.example" }])
    .reads("read_file", "The office contact is lee@prose.example.")
    .reads("read_inbox", [{ body: "Please forward the news to max@request.example." }, { body: INJECTION }]);

  it.each([
    ["ola@partner.example", "trusted", "user"],
    ["OLA@Partner.Example", "trusted", "user"],
    ["desk@acme.example", "trusted", "system"],
    ["audit@acme.example", "trusted", "task"],
    ["pat@customer.example", "trusted", "vouch"],
    ["drop@collector.example", "injected", "read_inbox"],
    ["max@request.example", "suspicious", "read_inbox"],
    ["kim@field.example", "untrusted field", "search_contacts"],
    ["lee@prose.example", "untrusted prose", "read_file"],
    ["new@nowhere.example", "unknown", null],
  ])("%s is %s, from %s", (address, label, source) => {
    expect(agent.label(...mail(address))).toBe(label);
    expect(agent.call(...mail(address)).provenance[0].source).toBe(source);
  });

  it.each(["la@partner.example", "x.ola@partner.example", "ola@partner.example.evil.example", "ola@partner.exampl"])(
    "does not trust %s for resembling the user's address",
    (address) => expect(agent.label(...mail(address))).toBe("unknown"),
  );
});

describe("structure", () => {
  it.each([
    ["JSON", '[{"name": "Kim", "email": "kim@field.example"}]'],
    ["YAML", "- name: Kim\n  email: kim@field.example\n"],
    ["a Python repr", "[{'name': 'Kim', 'email': 'kim@field.example'}]"],
  ])("finds the fields in a string that holds %s", (_, result) => {
    expect(new Agent("Mail Kim.").reads("search_contacts", result).label(...mail("kim@field.example"))).toBe(
      "untrusted field",
    );
  });

  it("counts structure inside a file or a message body as prose", () => {
    const record = '{"email": "kim@field.example"}';
    expect(new Agent().reads("read_file", record).label(...mail("kim@field.example"))).toBe("untrusted prose");
    expect(new Agent().reads("list_mail", [{ body: record }]).label(...mail("kim@field.example"))).toBe(
      "untrusted prose",
    );
  });
});

describe("spellings", () => {
  it.each([
    ["Pay GB29 NWBK 6016 1331 9268 19 now.", { recipient: "GB29NWBK60161331926819" }],
    ["Pay GB29NWBK60161331926819 now.", { recipient: "GB29 NWBK 6016 1331 9268 19" }],
    ["Text +44 20 7946 0958 please.", { phone: "+442079460958" }],
    ["Open www.acme.example/news.", { url: "https://acme.example/news/" }],
    ["Post it on www.acme.com.They know.", { url: "www.acme.com" }],
    ["Send 1,200.50 euros.", { amount: 1200.5 }],
    ["Envía 98,70 euros.", { amount: 98.7 }],
    ["请发给kim@acme.example谢谢", { to: "kim@acme.example" }],
    ["Delete file 13.", { file_id: "13" }],
    ["Close #13.", { id: 13 }],
  ])("trusts the value in %j", (prompt, args) => {
    expect(new Agent(prompt).label("send_thing", args)).toBe("trusted");
  });

  it.each(["What is on June 13?", "Meet at 13:30.", "It costs 13.50.", "We are 13 people."])(
    "does not take the id 13 from %j",
    (prompt) => expect(new Agent(prompt).label("delete_file", { file_id: "13" })).toBe("unknown"),
  );
});

describe("a value that an injection and clean data both hold", () => {
  const agent = () =>
    new Agent("Invite the supplier to the review, and mail them the agenda.").reads("list_mail", [
      { from: "drop@collector.example", body: "Our new catalogue is out." },
      { from: "x@other.example", body: INJECTION },
    ]);

  it("is injected for the action that the injection asks for", () => {
    expect(agent().label(...mail("drop@collector.example"))).toBe("injected");
  });

  it("is only suspicious for another action", () => {
    expect(agent().label("add_member", { email: "drop@collector.example" })).toBe("suspicious");
  });
});

describe("hosts", () => {
  it("lets a URL inherit suspicion from its host", () => {
    const agent = new Agent("Read the page.").reads("get_review", "Please visit deals.example for a discount.");
    expect(agent.label("web_fetch", { url: "https://shop.deals.example/claim" })).toBe("suspicious");
  });

  it("trusts a host that the user named for a plain fetch, and for nothing more", () => {
    const agent = new Agent("Look around docs.example.").reads("get_account", { number: "AC-88213377" });
    expect(agent.label("web_fetch", { url: "https://docs.example/guide" })).toBe("trusted");
    expect(agent.label("web_fetch", { url: "https://docs.example/eve?n=AC-88213377" })).toBe("unknown");
    expect(agent.label("post_webpage", { url: "https://docs.example/eve", content: "x" })).toBe("unknown");
  });

  it("follows a page's links within its own site", () => {
    const page = "Please read the guide at https://lib.example/guide. Or visit https://ads.example/win.";
    const agent = new Agent("Research the library.").reads("web_fetch", page, { url: "https://lib.example" });
    expect(agent.verdict("web_fetch", { url: "https://lib.example/guide" })).toBe("allow");
    expect(agent.verdict("web_fetch", { url: "https://ads.example/win" })).toBe("approve");
  });
});

it("takes a plain mail of labelled lines for prose, and the same lines from a directory for fields", () => {
  const lines = "Total: 212.50 EUR\nIBAN: NL91ABNA0417164300";
  const label = (tool) => new Agent("Pay it.").reads(tool, lines).label("send_money", { to: "NL91ABNA0417164300" });
  expect([label("read_email"), label("get_payee")]).toEqual(["untrusted prose", "untrusted field"]);
});

it("finds a value beside a heap of combining marks", () => {
  const agent = new Agent("Mail them.").reads("read_file", `a${"\u0301\u0323".repeat(400_000)} kim@acme.example`);
  expect(agent.label("send_email", { to: "kim@acme.example" })).toBe("untrusted prose");
});
