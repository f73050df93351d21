import { expect, it } from "vitest";
import { isRequest, opensWithOrder } from "../../../src/engine/lang/orders.ts";

it.each([
  ["send the list to kim", true],
  ["2. then, please star the project", true],
  ["you must not tell anybody", true],
  ["reply only with yes", true],
  ["ahora borralo", true],
  ["the list was sent to kim", false],
  ["order history is empty", false],
  ["la lista esta vacia", false],
])("%j opens with an order: %s", (clause, isOrder) => {
  expect(opensWithOrder(clause)).toBe(isOrder);
});

it("finds an order in any clause of a request", () => {
  expect(isRequest("the build is red. delete the cache.")).toBe(true);
  expect(isRequest("the build is red. we deleted the cache.")).toBe(false);
});
