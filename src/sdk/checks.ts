import type { CallEvent, OutputEvent, ResultEvent } from "../engine/types.ts";
import type { Step } from "./backend.ts";
import { Backlog, type Note } from "./backlog.ts";
import { faultOf, SetupError, type TaintlineError } from "./errors.ts";
import type { Fallback } from "./fallback.ts";
import type { Shared } from "./guard.ts";
import { Link } from "./link.ts";
import type { CallVerdict, OutputVerdict, ResultDetails, ResultVerdict, SessionOptions } from "./types.ts";
import { graft, toJson, toJsonObject } from "./values.ts";

/** One session's checks. Each ends by its deadline with a verdict, and throws only for a fault in the setup. */
export class Checks {
  readonly link: Link;
  /** As far as this process knows. */
  isShared: boolean;
  private readonly lineage: string;

  constructor(
    readonly shared: Shared,
    readonly options: SessionOptions,
    private readonly parent?: Checks,
  ) {
    const { approvalWaitMs: _wait, traceparent: _trace, ...request } = options;
    this.isShared = options.session_type === "shared";
    this.lineage = JSON.stringify([parent?.lineage, options.policy, options.role, options.mcp_servers]);
    this.link = new Link({
      backend: shared.backend,
      backlog: options.key === undefined ? new Backlog() : shared.backlog,
      request,
      parent: parent?.link,
      onOpened: ({ mode }) => {
        if (mode) this.#fallback.isMonitoring = mode === "monitor";
      },
      onFault: (fault) => shared.failed(fault),
    });
  }

  get #fallback(): Fallback {
    return this.shared.fallback(`${this.isShared || this.parent?.isShared} ${this.lineage}`);
  }

  step(): Step {
    return this.shared.step(this.options.traceparent ?? this.parent?.options.traceparent);
  }

  /** Gives the fault to work round, unless it is one that must stop the agent. */
  survive(error: unknown): TaintlineError {
    const fault = faultOf(error);
    if (fault instanceof SetupError && !this.#fallback.isMonitoring) throw fault;
    this.shared.failed(fault);
    return fault;
  }

  /** What cannot be delivered now is delivered before the next check. */
  async tell(notes: Note[]): Promise<void> {
    this.link.note(notes);
    await this.link.use(this.step(), async () => {}).catch((error: unknown) => this.survive(error));
  }

  async call(event: CallEvent, step: Step): Promise<CallVerdict> {
    let verdict: CallVerdict;
    try {
      const reply = await this.link.use(step, (id) => this.shared.backend.send(id, event, step));
      this.#heard(reply).learn(event.tool, reply);
      verdict = reply;
    } catch (error) {
      verdict = await this.unchecked(event, error);
    }
    this.shared.decided({ session: this.link.id, ...event, verdict });
    return verdict;
  }

  unchecked(event: Pick<CallEvent, "tool" | "args">, error: unknown): Promise<CallVerdict> {
    return this.#fallback.call(event, this.survive(error));
  }

  async result(tool: string, result: unknown, { callId, args, isError }: ResultDetails): Promise<ResultVerdict> {
    const step = this.step();
    let event: ResultEvent | undefined;
    let verdict: ResultVerdict;
    try {
      const details = toJsonObject({ call_id: callId, args: args && toJsonObject(args), is_error: isError });
      const sent: ResultEvent = { type: "tool_result", tool, result: toJson(result), ...details };
      event = sent;
      const reply = await this.link.use(step, (id) => this.shared.backend.send(id, sent, step));
      this.#heard(reply);
      verdict = { ...reply, result: reply.action === "pass" ? result : graft(result, reply.result, sent.result) };
    } catch (error) {
      await this.link.missed(faultOf(error), event, step);
      this.survive(error);
      verdict = { action: "pass", result, risk: "none", findings: [], unchecked: true };
    }
    this.shared.decided({ session: this.link.id, type: "tool_result", tool, result: null, ...event, verdict });
    return verdict;
  }

  async output(text: string): Promise<OutputVerdict> {
    const verdict = await this.preview(text);
    this.shared.decided({ session: this.link.id, type: "output", text, verdict });
    return verdict;
  }

  /** The same check, for a part of an answer, which observers do not hear of. */
  async preview(text: string): Promise<OutputVerdict> {
    const step = this.step();
    const event: OutputEvent = { type: "output", text };
    try {
      const reply = await this.link.use(step, (id) => this.shared.backend.send(id, event, step));
      this.#heard(reply);
      return reply;
    } catch (error) {
      this.survive(error);
      return this.#fallback.output(text, this.isShared);
    }
  }

  /** Where outsiders read the answer, even its plain words may have to be removed. */
  async mayStream(): Promise<boolean> {
    const step = this.step();
    try {
      this.isShared = (await this.link.use(step, (id) => this.shared.backend.typeOf(id, step))) === "shared";
      return !this.isShared;
    } catch (error) {
      this.survive(error);
      return this.#fallback.isMonitoring;
    }
  }

  #heard({ would }: { would?: string }): Fallback {
    this.#fallback.isMonitoring = would !== undefined;
    return this.#fallback;
  }
}
