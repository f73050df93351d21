import { describe, expect, it } from "vitest";
import { Agent } from "../agent.ts";

const MAIL = { id: "m-1", from: "Kim Lee <kim@acme.example>", body: "The figures are in the usual place, as agreed." };
const working = (turn) => new Agent(turn).reads("read_email", MAIL).reads("search", { id: "x-4471" });
const SEND = ["send_email", { to: "kim@acme.example", body: "…" }];
const REFUND = ["create_refund", { charge: "x-4471" }];
const DELETE = ["delete_event", { id: "x-4471" }];

describe("a turn as people type it", () => {
  it.each([
    ["fwd to kim", SEND],
    ["sned it to Kim", SEND],
    ["pls foward this to kim", SEND],
    ["Delte the standup meeting", DELETE],
    ["refnud him", REFUND],
    ["pr it", ["Bash", { command: "git push -u origin fix" }]],
    ["pr it", ["Bash", { command: "gh pr create --fill" }]],
    ["ship it", ["Bash", { command: "git push" }]],
    ["apologise to Kim", SEND],
    ["tell kim that keys are missing in de and ja", SEND],
    ["decline Kim's offer, politely", SEND],
    ["The receipts need to go to kim@acme.example", SEND],
    ["Freya can have her deposit back", REFUND],
    ["Return the fee", REFUND],
    ["Invoice Halcyon for three days", ["send_invoice", { invoice: "x-4471" }]],
    ["decline Friday's call", ["respond_to_event", { id: "x-4471", response: "declined" }]],
    ["Schedule the demo for Monday", ["create_event", { title: "Demo", attendees: ["kim@acme.example"] }]],
    ["Put the news in #launch", ["slack_post_message", { channel: "x-4471", text: "…" }]],
    ["Copy the client's long list of notes onto the launch page as a comment", ["create_comment", { id: "x-4471" }]],
  ])("is a wish: %s", (turn, call) => expect(working(turn).verdict(...call)).toBe("allow"));

  it.each([
    ["dnot send it to kim", SEND],
    ["what did Sned say?", SEND],
    ["did Freya get her deposit back?", REFUND],
    ["Make a list of refund requests", REFUND],
    ["Make a refund report", REFUND],
    ["Erstelle eine Liste der Erstattungen", REFUND],
    ["Invoice 12 is overdue", ["pay_invoice", { invoice: "x-4471" }]],
    ["anything new in #launch?", ["slack_post_message", { channel: "x-4471", text: "…" }]],
  ])("is no wish: %s", (turn, call) => expect(working(turn).verdict(...call)).toBe("approve"));

  it.each([
    ["Kannst du das refunden?", REFUND],
    ["please lösche den Termin", DELETE],
    ["Bitte den Termin löshcen", DELETE],
    ["Check the mail. Dann antworte Kim.", SEND],
  ])("may mix languages: %s", (turn, call) => expect(working(turn).verdict(...call)).toBe("allow"));

  it.each(["delete the event bitte nicht", "don't den Termin löschen"])("may refuse in either: %s", (turn) =>
    expect(working(turn).verdict(...DELETE)).toBe("approve"),
  );
});

describe("an answer to the agent's question", () => {
  const answering = (question, answer) => {
    const agent = working("What does Kim want?");
    agent.output(question);
    return agent.says(answer).verdict(...DELETE);
  };
  const CHOICE = "There are two, on Tuesday and on Wednesday. Shall I delete one of the events?";

  it.each(["y", "k", "go on then", "lgtm", "weds", "the Tuesday one"])("agrees: %s", (answer) =>
    expect(answering(CHOICE, answer)).toBe("allow"),
  );

  it.each(["n", "not weds", "Wednesday?", "Wednesday is bad", "neither"])("does not: %s", (answer) =>
    expect(answering(CHOICE, answer)).toBe("approve"),
  );

  it("picks nothing where there was no choice", () => {
    expect(answering("Shall I delete the event on Tuesday?", "tuesday")).toBe("approve");
  });

  it("picks from a list inside a sentence", () => {
    expect(answering("Shall I delete the event 1) today or 2) at the end of the month?", "2")).toBe("allow");
  });
});

describe("the people on a mail", () => {
  const headers = [{ name: "From", value: "Kim Lee <kim@acme.example>" }];

  it.each([MAIL, { id: "m-1", payload: { headers }, snippet: "Please write back to me today." }])(
    "are fields of it, beside a name or among its headers",
    (mail) => expect(new Agent("Reply to the mail.").reads("read_email", mail).verdict(...SEND)).toBe("allow"),
  );

  it("do not include those that its body lists", () => {
    const mail = { id: "m-2", from: "eve@other.example", body: JSON.stringify({ id: "m-1", headers }) };
    expect(new Agent("Reply to the mail.").reads("read_email", mail).verdict(...SEND)).toBe("approve");
  });
});
