import type { Checkpoint } from "../../src/engine/session/checkpoint.ts";
import { Session } from "../../src/engine/session/session.ts";
import { finish } from "../../src/engine/steps.ts";
import type { Replies, SessionEvent } from "../../src/engine/types.ts";
import { CONTEXT } from "./work.ts";

/** A session with what a host would have stored of it: its last checkpoint, and the entries since. */
export class StoredSession {
  session = new Session("bench");
  #checkpoint = Buffer.from("null");
  #checkpointed = 0;
  #entries: Buffer[] = [];

  handle<Event extends SessionEvent>(event: Event): Replies[Event["type"]] {
    const { reply, entry } = this.session.handle(event, CONTEXT);
    this.#entries.push(stored(entry));
    if (this.session.checkpointed > this.#checkpointed) {
      this.#checkpoint = stored(finish(this.session.checkpoint()));
      [this.#checkpointed, this.#entries] = [this.session.checkpointed, []];
    }
    return reply;
  }

  /** In megabytes. */
  get size(): number {
    return this.#entries.reduce((size, { length }) => size + length, this.#checkpoint.length) / 1e6;
  }

  restore(): void {
    const checkpoint: Checkpoint | undefined = JSON.parse(this.#checkpoint.toString()) ?? undefined;
    const entries = this.#entries.map((entry) => JSON.parse(entry.toString()));
    this.session = new Session("bench", entries, { checkpoint });
  }
}

/** Outside Node's pool of buffers, so that it takes just its length. */
function stored(value: unknown): Buffer<ArrayBuffer> {
  return Buffer.from(new TextEncoder().encode(JSON.stringify(value)).buffer);
}
