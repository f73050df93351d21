import { exports } from "cloudflare:workers";
import { describe } from "vitest";
import { behavesAsAGuard } from "../sdk/behaviour.ts";
import { embedded, hostedOn } from "../sdk/guards.ts";
import { api } from "./harness.ts";

const binding = { url: "https://guard.example.com", fetch: (url, init) => exports.default.fetch(url, init) };

describe("a hosted guard in a Worker", () => behavesAsAGuard(hostedOn(api, binding)));
describe("an embedded guard in a Worker", () => behavesAsAGuard(embedded));
