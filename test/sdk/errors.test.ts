import { inspect } from "node:util";
import { expect, it } from "vitest";
import { ATTACKER, INJECTION } from "../server/api-client.ts";
import { embedded } from "./guards.ts";

async function thrownThrough(error) {
  const reported = [];
  const { open } = await embedded(undefined, { onDecision: ({ result }) => reported.push(result) });
  const { read_page } = open().wrap({ read_page: () => Promise.reject(error) });
  return { thrown: await read_page({}).catch((thrown) => thrown), reported: JSON.stringify(reported) };
}

it.each([
  ["name", { name: INJECTION }],
  ["field", { stderr: INJECTION }],
  ["response", { response: { data: { errors: [INJECTION] } } }],
  ["cause", { cause: new Error("No.", { cause: new Error(INJECTION) }) }],
  ["list of errors", { cause: new AggregateError([new Error(INJECTION)]) }],
])("a wrapped tool's error keeps only its message if its %s is cut", async (_, fields) => {
  const { thrown } = await thrownThrough(Object.assign(new Error("Not found."), fields));
  expect([thrown.message.includes("Not found."), inspect(thrown, { depth: 9 }).includes(ATTACKER)]).toEqual([
    true,
    false,
  ]);
});

it("a clean error is thrown as it is, and the request that it holds is not reported", async () => {
  const error = Object.assign(new Error("Not found."), { code: "E404", config: { auth: { password: "canary" } } });
  error.response = { error };
  const { thrown, reported } = await thrownThrough(error);
  expect([thrown === error, reported.includes("E404"), reported.includes("canary")]).toEqual([true, true, false]);
});
