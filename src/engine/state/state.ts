import type { Change, Entry } from "../entries.ts";
import { parseJson } from "../json.ts";
import type { SessionType } from "../policy/access.ts";
import { matchForm } from "../provenance/match-form.ts";
import { Memory } from "../provenance/memory.ts";
import type { ToolDefinition, Trust } from "../types.ts";
import { Approvals } from "./approvals.ts";
import { Ledger } from "./ledger.ts";

/** A session's state: the sum of its entries. Nothing but `apply` changes it. */
export class State {
  /** Also the number of the next event. */
  events = 0;
  size = 0;
  promptTrust: Trust = "trusted";
  sessionType: SessionType = "main";
  owner: string | undefined;
  definitions: ReadonlyMap<string, ToolDefinition> = new Map();
  readonly memory = new Memory();
  readonly ledger = new Ledger();
  readonly approvals = new Approvals();
  /** What the agent last offered to do. */
  #proposal = "";

  constructor(readonly id: string) {}

  apply(entry: Entry): void {
    for (const change of entry.changes) this.#change(change, entry.at);
    this.size += entry.size;
    this.events++;
  }

  #change(change: Change, at: number): void {
    const { memory, approvals, events: event } = this;
    switch (change.kind) {
      case "opened":
        ({ promptTrust: this.promptTrust, sessionType: this.sessionType, owner: this.owner } = change);
        break;
      case "shared":
        this.sessionType = "shared";
        break;
      case "given":
        for (const text of change.texts) memory.trust(text, { event, name: change.source });
        break;
      case "turn":
        memory.trust(change.text, { event, name: change.source });
        memory.wishes.add(change.text, this.#proposal);
        this.#proposal = "";
        approvals.userSpoke();
        break;
      case "read":
        memory.read(change.reading, { ...change.source, event }, change.trusted);
        memory.privateSource ??= change.privateSource;
        break;
      case "tools":
        this.definitions = new Map((parseJson(change.json) as ToolDefinition[]).map((tool) => [tool.name, tool]));
        break;
      case "gap":
        memory.gaps++;
        break;
      case "said":
        this.#proposal = change.proposal;
        break;
      case "ran":
        this.ledger.open({ ...change.call, event, at, tool: change.tool, origin: change.origin });
        memory.written.add(change.written, { event, name: change.tool });
        break;
      case "returned":
        for (const call of change.calls) this.ledger.close(call);
        break;
      case "asked":
        approvals.ask(change.call, change.approval);
        break;
      case "joined":
        approvals.join(change.id, change.call);
        break;
      case "used":
        approvals.use(change.id);
        break;
      case "answered":
        approvals.answer(change.approval);
        if (change.trust && change.approval.trustable)
          memory.approved.set(matchForm(change.approval.trustable), { event, name: "approver" });
        break;
      case "dismissed":
        memory.injected.delete(change.event);
        break;
      default:
        throw new Error(`A stored session holds an unknown change: ${(change satisfies never as Change).kind}`);
    }
  }
}
