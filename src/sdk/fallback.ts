import { filterOutput } from "../engine/output/filter.ts";
import type { CallEvent, CallReply } from "../engine/types.ts";
import { isRefusal, type TaintlineError } from "./errors.ts";
import type { CallVerdict, OutputVerdict } from "./types.ts";

const NOT_RUN = "This call did not run, because its security check is not available. Tell the user to try again later.";
const UNFIT = "This call did not run, because its arguments could not be checked:";
const WITHHELD = "(This answer was withheld, because its security check is not available.)";

/** What the guard has said under one policy to one kind of session, and what follows from that when it is silent. */
export class Fallback {
  /** For each tool, whether every call so far was a read that nothing stopped. */
  readonly #onlyRead = new Map<string, boolean>();

  constructor(
    public isMonitoring: boolean,
    private readonly declaredReads: readonly string[],
  ) {}

  learn(tool: string, { action, effect }: CallReply): void {
    this.#onlyRead.set(tool, (this.#onlyRead.get(tool) ?? true) && effect === "read" && action === "allow");
  }

  async call(event: Pick<CallEvent, "tool" | "args">, fault: TaintlineError): Promise<CallVerdict> {
    const reasons = [{ rule: "unchecked", message: fault.message }];
    const verdict = { reasons, grants: [], provenance: [], unchecked: true as const };
    const mayRun = this.isMonitoring || (!isRefusal(fault) && (await this.#isRead(event)));
    if (mayRun) return { ...verdict, action: "allow", message: "This call may run." };
    return { ...verdict, action: "block", message: isRefusal(fault) ? `${UNFIT} ${fault.message}` : NOT_RUN };
  }

  /** No address can be judged, so all go. Where outsiders read the answer, any line of it may hold a secret. */
  output(text: string, isShared: boolean): OutputVerdict {
    if (this.isMonitoring) return { action: "pass", text, findings: [], unchecked: true };
    const filtered = isShared ? { text: WITHHELD, findings: [] } : filterOutput(text, () => "unchecked");
    return { action: filtered.text === text ? "pass" : "redact", ...filtered, unchecked: true };
  }

  /** A shell or a database that only read so far may do anything with new arguments, so those are looked at too. */
  async #isRead({ tool, args }: Pick<CallEvent, "tool" | "args">): Promise<boolean> {
    if (this.declaredReads.includes(tool)) return true;
    if (!this.#onlyRead.get(tool)) return false;
    return (await import("./reads.ts")).looksLikeRead(tool, args);
  }
}
