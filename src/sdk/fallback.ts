import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { canonicalJson } from "../engine/json.ts";
import type { CallEvent, CallReply } from "../engine/types.ts";
import { isRefusal, type TaintlineError } from "./errors.ts";
import type { CallVerdict, OutputVerdict, ResultVerdict, SessionOptions } from "./types.ts";

const NOT_RUN = "This call did not run, because its security check is not available. Tell the user to try again later.";
const UNFIT = "This call did not run, because its arguments could not be checked:";
const UNSEEN = "The tool ran, but Taintline withheld its result, because";
const WITHHELD = "(Taintline withheld this answer because it could not be checked.)";
/** Markup, an address, or an escape that could spell one. */
const MAY_LINK = /\][(:]|<[a-z/!?]|.\/\/|\/\/.|www\.|mailto:|xmpp:|&(?:#\w+|colon|sol|bsol|period);|\\[/:.]/i;
/** A policy may be moved out of monitor mode while a client is idle. */
const MONITOR_KNOWN_MS = 60_000;
const MOST_KNOWN = 10_000;

export interface OutageSettings {
  reads?: readonly string[];
  monitor?: boolean;
  uncheckedResults?: "withhold" | "pass";
}

type Call = Pick<CallEvent, "tool" | "args">;

/** What a guard has learnt from the server, for all of its sessions. */
export class Experience {
  /** By policy. */
  readonly modes = new Map<string, { isMonitoring: boolean; at: number }>();
  readonly reads = new Set<string>();
}

/** What becomes of a session's step that gets no verdict. test/sdk/outages.json holds both clients to these rules. */
export class Fallback {
  /** As far as this process knows. */
  isShared: boolean;
  #policy: string;
  readonly #stopped = new Set<string>();

  constructor(
    private readonly experience: Experience,
    private readonly settings: OutageSettings,
    private readonly options: SessionOptions,
    private readonly parent?: Fallback,
  ) {
    this.isShared = options.session_type === "shared";
    this.#policy = options.policy ?? "default";
  }

  get isMonitoring(): boolean {
    if (this.parent) return this.parent.isMonitoring;
    const known = this.experience.modes.get(this.#policy);
    if (known?.isMonitoring === false) return false;
    return (known !== undefined && Date.now() < known.at + MONITOR_KNOWN_MS) || this.settings.monitor === true;
  }

  /** A session that is resumed by its key has the policy that it began with. */
  learnMode(isMonitoring: boolean, policy: string = this.#policy): void {
    this.#policy = policy;
    if (this.parent) this.parent.learnMode(isMonitoring);
    else this.experience.modes.set(policy, { isMonitoring, at: Date.now() });
  }

  /** An effect holds for these arguments only: a shell's `ls` is a read, and its `rm` is not. */
  learnCall(event: Call, { action, would = action, effect }: CallReply): void {
    const [{ reads }, call] = [this.experience, this.#digest(event)];
    reads.delete(call);
    if (would !== "allow") this.#stopped.add(call);
    else if (effect === "read") {
      this.#stopped.delete(call);
      if (reads.size >= MOST_KNOWN) reads.clear();
      reads.add(call);
    }
  }

  call(event: Call, fault: TaintlineError): CallVerdict {
    const reasons = [{ rule: "unchecked", message: fault.message }];
    const verdict = { reasons, grants: [], provenance: [], unchecked: true as const };
    const mayRun = this.isMonitoring || (!isRefusal(fault) && this.#isRead(event));
    if (mayRun) return { ...verdict, action: "allow", message: "This call may run." };
    return { ...verdict, action: "block", message: isRefusal(fault) ? `${UNFIT} ${fault.message}` : NOT_RUN };
  }

  /** A result's author can cause a refusal at will, so no setting lets such a result pass. */
  result(result: unknown, fault: TaintlineError): ResultVerdict {
    const verdict = { risk: "none" as const, findings: [], unchecked: true as const };
    const mayPass = this.isMonitoring || (!isRefusal(fault) && this.settings.uncheckedResults === "pass");
    if (mayPass) return { ...verdict, action: "pass", result };
    const cause = isRefusal(fault) ? "it could not be read" : "its security check is not available";
    return { ...verdict, action: "withhold", result: `${UNSEEN} ${cause}. Tell the user.` };
  }

  /** No address can be judged, so all go. Where outsiders read the answer, any line of it may hold a secret. */
  output(text: string): OutputVerdict {
    const withoutLinks = (): string =>
      text.replace(/[!-~]+/g, (word) => (MAY_LINK.test(word) ? "(link removed)" : word));
    const safe = this.isMonitoring ? text : this.isShared ? WITHHELD : withoutLinks();
    return { action: safe === text ? "pass" : "redact", text: safe, findings: [], unchecked: true };
  }

  #isRead(event: Call): boolean {
    const call = this.#digest(event);
    return !this.#stopped.has(call) && (this.settings.reads?.includes(event.tool) || this.experience.reads.has(call));
  }

  /** All that an access list may depend on. */
  #standing(): string {
    const { role, owner, mcp_servers } = this.options;
    const above = this.parent ? this.parent.#standing() : this.#policy;
    return JSON.stringify([above, this.isShared, role, owner, mcp_servers]);
  }

  #digest({ tool, args }: Call): string {
    return bytesToHex(sha256(canonicalJson([this.#standing(), tool, args])));
  }
}
