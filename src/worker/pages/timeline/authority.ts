import { html } from "hono/html";
import type { Reach } from "../../../engine/types.ts";
import { describeGrant } from "../../../protocol/grants.ts";
import type { Content } from "../console/parts.ts";
import type { Moment } from "./moment.ts";

const REACHES: Record<Reach, string> = {
  read: "Only reads.",
  contained: "Stays in the workspace.",
  change: "Changes something in a service.",
  fetch: "Opens an address.",
  harm: "Could do high harm.",
};

/** How far a call reaches, and what allowed it. `addressOf` gives the anchor of an event that is on the page. */
export function authority({ decision = {} }: Moment, addressOf: (event: number) => string | undefined): Content {
  const { action, would, reach, grants = [], approval } = decision;
  // A record of an earlier release has no reach, and a read needs no authority.
  if (!reach || (reach === "read" && grants.length === 0)) return undefined;
  const givers = grants.map((grant) => {
    const address = grant.event === undefined ? undefined : addressOf(grant.event);
    return address ? html`<a href="${address}">${describeGrant(grant)}</a>` : html`${describeGrant(grant)}`;
  });
  // A call that a person had to approve was not allowed by its grants, if it has any.
  const byPerson = approval !== undefined && !grants.some((grant) => grant.approval === approval);
  const named = byPerson
    ? html`a person's approval`
    : givers.map((giver, index) => html`${index > 0 && " and "}${giver}`);
  const isGranted = (would ?? action) === "allow" && (byPerson || givers.length > 0);
  return html`<p class="quiet authority">${REACHES[reach]} ${isGranted && html`Allowed by ${named}.`}</p>`;
}
