import { reportOf, scanning } from "../../engine/detect/scan.ts";
import { findingSeam } from "../../engine/seam.ts";
import { scanReplySchema, seamReplySchema } from "../../protocol/replies.ts";
import { scanRequestSchema } from "../../protocol/sessions.ts";
import { readJson } from "../http/body.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { paced } from "../pacing.ts";

export const scanRoute: Endpoint = {
  method: "post",
  path: "/v1/scan",
  summary: "Look for injections in a text, with no session",
  roles: ["agent"],
  body: scanRequestSchema,
  reply: scanReplySchema,
  handle: async (c, { tenant }) => {
    const { text } = await readJson(c, scanRequestSchema);
    return reportOf(
      await paced(
        tenant,
        text.length,
        scanning(text, () => true),
      ),
    );
  },
};

export const seamRoute: Endpoint = {
  method: "post",
  path: "/v1/seam",
  summary: "Find where a piece of a long text may end, so that no injection is split",
  roles: ["agent"],
  body: scanRequestSchema,
  reply: seamReplySchema,
  handle: async (c, { tenant }) => {
    const { text } = await readJson(c, scanRequestSchema);
    return paced(tenant, text.length, findingSeam(text));
  },
};
