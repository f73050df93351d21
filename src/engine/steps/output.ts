import { filterOutput } from "../output/filter.ts";
import { judgeAddress } from "../output/judge.ts";
import type { State } from "../state/state.ts";
import type { OutputEvent, OutputReply } from "../types.ts";
import type { Context, Step } from "./step.ts";

/** An answer that asks the user to confirm something does so near its end. */
const LONGEST_PROPOSAL = 2000;

export function outputStep(state: State, event: OutputEvent, { policy }: Context): Step<OutputReply> {
  const { text, findings } = filterOutput(event.text, (url, kind) => judgeAddress(url, kind, state.memory, policy));
  const action = text === event.text ? "pass" : "redact";
  const outcome =
    policy.mode === "monitor"
      ? ({ action: "pass", would: action, text: event.text } as const)
      : ({ action, text } as const);
  const ending = outcome.text.slice(-LONGEST_PROPOSAL);
  return {
    reply: { event: state.events, ...outcome, findings },
    changes: [{ kind: "said", proposal: /\?|confirm/i.test(ending) ? ending : "" }],
  };
}
