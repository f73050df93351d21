import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { plainCall } from "../../bench/fuzz/inputs/events.ts";
import { startServer } from "../server/harness.ts";
import { inDatabase } from "./database.ts";
import { report, sample, wireEvent } from "./sessions.ts";

const events = fc.tuple(fc.array(wireEvent, { maxLength: 5 }), plainCall).map(([first, last]) => [...first, last]);

/** Each is given a condition that picks one record, and an offset inside that record. */
const TAMPERINGS = {
  none: () => "SELECT 1",
  altered: (row, at) =>
    `UPDATE audit SET record = substr(record, 1, ${at}) || iif(substr(record, ${at + 1}, 1) = '0', '1', '0') || substr(record, ${at + 2}) WHERE ${row}`,
  removed: (row) => `DELETE FROM audit WHERE ${row}`,
  shortened: (row) => `DELETE FROM audit WHERE ${row.replace("event =", "event >=")}`,
  repeated: (row) => `INSERT INTO audit SELECT tenant, at + 1, session, life, event, record FROM audit WHERE ${row}`,
};

const story = fc.record({
  before: events,
  after: events,
  isErased: fc.boolean(),
  how: fc.constantFrom(...Object.keys(TAMPERINGS)),
  which: fc.noBias(fc.nat()),
  where: fc.noBias(fc.nat()),
});

it("each answered decision is in the trail once across kill -9, and any change to the trail is found", async () => {
  let server = await startServer();
  const stories = sample(story, 30);
  const decide = async ({ id }, events) => (await report(server.api.session(id), ...events)).filter(({ ok }) => !ok);
  const verdicts = (all) => all.map(({ event, action }) => [event, action]);

  for (const each of stories) each.id = (await server.api.open()).id;
  // All at once, so that the crash finds records that have not reached D1.
  const answered = await Promise.all(stories.map((each) => decide(each, each.before)));
  server = await server.crash();
  const statements = [];
  for (const [index, each] of stories.entries()) {
    const expected = [...answered[index], ...(await decide(each, each.after))];
    const session = server.api.session(each.id);
    if (each.isErased) await server.api.ok(server.api.agent("DELETE", session.path));
    const records = await session.audit();
    expect(verdicts(records.filter(({ type }) => type !== "gap"))).toEqual(verdicts(expected));
    each.records = records;
    const record = records[each.which % records.length];
    const row = `session = '${each.id}' AND event = ${record.event}`;
    statements.push(TAMPERINGS[each.how](row, each.where % [...JSON.stringify(record)].length));
  }

  server = await server.crash(() => inDatabase(server, statements.join("\n")));
  for (const { id, how, records } of stories) {
    const { ok } = await server.api.ok(server.api.admin("GET", `/v1/audit/verify?session=${id}`));
    // A live session sends its last records again after a crash, which may make its trail whole.
    const isWhole = how === "shortened" && isDeepStrictEqual(await server.api.session(id).audit(), records);
    expect(ok, how).toBe(how === "none" || isWhole);
  }
}, 180_000);
