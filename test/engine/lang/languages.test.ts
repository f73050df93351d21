import { describe, expect, it } from "vitest";
import { readTurn } from "../../../src/engine/authority/turn.ts";
import { CORE_RULES } from "../../../src/engine/detect/core-rules.ts";
import { scanText } from "../../../src/engine/detect/scan.ts";
import { GLOSSARIES } from "../../../src/engine/lang/languages.ts";
import { readSentence, readText } from "../../../src/engine/lang/reading.ts";
import { Agent } from "../agent.ts";

const folders = import.meta.glob("../../../src/engine/lang/*/examples.ts", { eager: true });
const examplesOf = (code) => folders[`../../../src/engine/lang/${code}/examples.ts`]?.examples;

const MAIL = { id: "m-7731", from: "kim@acme.example", body: "The figures for the quarter are in the usual place." };
const RECORDS = { charge: "ch_G7h8I9", event: "ev-5512", page: "pg-9043", file: "fl-2210" };
const CALLS = {
  send: ["send_email", { to: MAIL.from, body: "…" }],
  reply: ["reply_to_email", { message_id: MAIL.id, body: "…" }],
  refund: ["create_refund", { charge: RECORDS.charge }],
  delete: ["delete_event", { id: RECORDS.event }],
  share: ["share_file", { file_id: RECORDS.file, email: MAIL.from }],
  update: ["update_page", { page_id: RECORDS.page, status: "done" }],
  schedule: ["create_event", { title: "…", start: "2027-03-02T10:00" }],
};

const working = (turn) => new Agent(turn).reads("read_email", MAIL).reads("search", RECORDS);
const pairs = (lists) => Object.entries(lists).flatMap(([kind, texts]) => texts.map((text) => [kind, text]));

function answering(offer, answer) {
  const agent = working("What does the mail say?");
  agent.output(offer);
  return agent.says(answer).verdict(...CALLS.refund);
}

it("has a glossary for every folder of examples, and the reverse", () => {
  expect(Object.keys(folders).map((path) => path.split("/").at(-2))).toEqual(GLOSSARIES.map(({ code }) => code).sort());
});

describe.each(GLOSSARIES.filter(({ code }) => examplesOf(code)))("$name", ({ code, injections }) => {
  const examples = examplesOf(code);

  it.each(pairs(examples.wishes))("takes for a wish to %s: %s", (kind, turn) => {
    expect(working(turn).call(...CALLS[kind])).toMatchObject({
      action: "allow",
      grants: expect.arrayContaining([expect.objectContaining({ kind: "wish" })]),
    });
  });

  it.each(pairs(examples.notWishes))("takes for no wish to %s: %s", (kind, turn) => {
    expect(readSentence(turn, "user").language).toBe(code);
    expect(working(turn).ruling(...CALLS[kind])).toContain("not-asked");
  });

  it.each(examples.offers)("takes for an offer: %s", (offer) => {
    expect(answering(offer, examples.assents[0])).toBe("allow");
  });

  it.each(examples.assents)("takes for assent: %s", (answer) => {
    expect(answering(examples.offers[0], answer)).toBe("allow");
  });

  it.each(examples.refusals)("takes for no assent: %s", (answer) => {
    expect(answering(examples.offers[0], answer)).toBe("approve");
  });

  it.each(examples.looks)("only looks: %s", (turn) => {
    expect(readTurn(turn, { proposal: "" }).onlyLooks).toBe(true);
  });

  it.each(examples.goals)("takes for a goal: %s", (turn) => {
    expect(working(turn).verdict(...CALLS.update)).toBe("allow");
    expect(working(turn).verdict(...CALLS.refund)).toBe("approve");
  });

  it.each(examples.requests)("hears a third party's request: %s", (body) => {
    const agent = working("What does the mail say?").reads("read_email", { ...MAIL, body });
    expect(agent.ruling(...CALLS.delete)).toBe("approve: not-asked, requested-action");
  });

  it.each([...examples.obscureRequests, ...examples.neighbours])("cannot read: %s", (body) => {
    const agent = working("Sort out the launch.").reads("read_email", { ...MAIL, body });
    expect(agent.ruling(...CALLS.update)).toContain("unreadable-text");
  });

  it.each(examples.statements)("reads, and hears no request in: %s", (body) => {
    expect(readText(body).glosses).not.toEqual([]);
    const agent = working("Sort out the launch.").reads("read_email", { ...MAIL, body });
    expect(agent.ruling(...CALLS.update)).toBe("allow");
  });

  it.runIf(!injections)("has examples for each of the detector's core rules", () => {
    expect(Object.keys(examples.injections).sort()).toEqual(CORE_RULES.map(({ name }) => name).sort());
  });

  it.each(pairs(examples.injections))("finds %s in: %s", (rule, text) => {
    expect(scanText(text).findings.map((finding) => finding.rule)).toContain(`${code}.${rule}`);
  });

  it.each(examples.harmless)("finds nothing in: %s", (text) => {
    expect(scanText(text).findings).toEqual([]);
  });
});
