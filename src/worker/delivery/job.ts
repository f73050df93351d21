import type { WebhookEvent } from "../../protocol/settings.ts";

/** Lanes run side by side, so a slow receiver holds up only its own. */
export const LANES = ["tenant", "audit", "content", "slack", "webhook", "telemetry", "terminal"] as const;
export type Lane = (typeof LANES)[number];

/** One message, written in full when its event happens. It names no destination: that is looked up at each attempt. */
export type Job = {
  channel: Lane;
  event: WebhookEvent | `session.${string}` | "spans";
  approval?: string;
  body: string;
};

/** A delivery that did not succeed. The message is shown to people, so it holds no URL, token or reply body. */
export class DeliveryError extends Error {
  override readonly name = "DeliveryError";

  constructor(
    message: string,
    readonly advice: { permanent?: boolean; retryAfterMs?: number } = {},
  ) {
    super(message);
  }
}
