import type { GapEvent } from "../engine/types.ts";
import type { Backend, LaterEvent, Opened, OpenRequest, Step } from "./backend.ts";
import { type Backlog, LOST, type Note } from "./backlog.ts";
import { faultOf, isEnded, isRefusal, SetupError, type TaintlineError } from "./errors.ts";

const ENDED: GapEvent = { type: "gap", reason: "An earlier session has ended, and what it saw is gone." };

export interface LinkParts {
  backend: Backend;
  backlog: Backlog;
  request: OpenRequest;
  parent?: Link;
  onOpened: (opened: Opened) => void;
  onFault: (fault: TaintlineError) => void;
}

/** Keeps one session open and up to date: no request is made until the guard has heard all that came before it. */
export class Link {
  #opened: Opened | undefined;
  #preparing: Promise<string> | undefined;

  constructor(private readonly parts: LinkParts) {}

  get id(): string | undefined {
    return this.#opened?.id;
  }

  /** Whether the key named a session that was live already. */
  get isResumed(): boolean {
    return this.#opened?.resumed === true;
  }

  get #key(): string {
    return this.parts.request.key ?? "";
  }

  note(notes: Note[]): void {
    this.parts.backlog.add(this.#key, notes);
  }

  /** Leaves a gap for a result that the guard missed. The result follows it, so that its values can be traced. */
  async missed(fault: TaintlineError, result: LaterEvent | undefined, step: Step): Promise<void> {
    const gap = { event: LOST };
    this.note(result && !isRefusal(fault) ? [gap, { event: result }] : [gap]);
    this.parts.backlog.shed(this.#key);
    // A gap is never rate-limited, and sent now it outlives this process.
    if (!this.id || !/^(rate_limited|quota_exceeded)$/.test(fault.code)) return;
    await this.parts.backend.send(this.id, LOST, step).then(
      () => this.parts.backlog.remove(this.#key, [gap]),
      () => undefined,
    );
  }

  /** Runs a request on the session. One that has ended is opened again, and never as a clean one. */
  async use<Value>(step: Step, request: (id: string) => Promise<Value>): Promise<Value> {
    for (let isSecondTry = false; ; isSecondTry = true) {
      const before = this.#opened;
      try {
        return await request(await this.#prepared(step));
      } catch (error) {
        const fault = faultOf(error);
        this.parts.backlog.shed(this.#key);
        if (isSecondTry || fault instanceof SetupError || !isEnded(fault)) throw fault;
        if (this.#opened && this.#opened === (before ?? this.#opened)) this.forget();
      }
    }
  }

  forget(): void {
    this.#opened = undefined;
    this.note([{ event: ENDED }]);
  }

  /** Calls that run side by side share one opening and one delivery. */
  async #prepared(step: Step): Promise<string> {
    this.#preparing ??= this.#prepare(step).finally(() => {
      this.#preparing = undefined;
    });
    const id = await this.#preparing;
    return this.parts.backlog.next(this.#key).length > 0 ? this.#prepared(step) : id;
  }

  async #prepare(step: Step): Promise<string> {
    const { backend, backlog, onFault } = this.parts;
    this.#opened ??= await this.#open(step);
    const { id, resumed } = this.#opened;
    for (let notes = backlog.next(this.#key); notes.length > 0; notes = backlog.next(this.#key)) {
      const events = notes.filter(({ onlyIfNew }) => !(onlyIfNew && resumed)).map(({ event }) => event);
      try {
        if (events.length > 0) await backend.sendAll(id, events, step);
      } catch (error) {
        if (!isRefusal(faultOf(error))) throw error;
        onFault(faultOf(error));
        await backend.send(id, LOST, step);
      }
      backlog.remove(this.#key, notes);
    }
    return id;
  }

  async #open(step: Step): Promise<Opened> {
    const { backend, request, parent, onOpened } = this.parts;
    const open = (id?: string): Promise<Opened> => backend.open({ ...request, parent: id }, step);
    try {
      const opened = await (parent ? parent.use(step, open) : open());
      onOpened(opened);
      return opened;
    } catch (error) {
      const fault = faultOf(error);
      throw isRefusal(fault) || isEnded(fault) ? new SetupError(fault.code, fault.message) : fault;
    }
  }
}
