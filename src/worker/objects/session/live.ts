import { DEFAULT_POLICY } from "../../../engine/policy/load.ts";
import { Session } from "../../../engine/session.ts";
import type { AgentEvent, CallReply, Reply, SessionEvent } from "../../../engine/types.ts";
import { AUDIT_FORMAT, type AuditRecord } from "../../../protocol/audit.ts";
import type { Settings } from "../../../protocol/settings.ts";
import type { Env } from "../../env.ts";
import type { LivePolicy } from "../../stores/policies.ts";
import { HOUR, isoTime } from "../../time.ts";
import type { Ending, SessionNews } from "../tenant/sessions.ts";
import { decisionOf } from "./audit-record.ts";
import type { Tail } from "./log.ts";
import { approvalPrefix, type Meta } from "./meta.ts";
import { Questions } from "./questions.ts";
import type { Tables } from "./tables.ts";
import { Trail } from "./trail.ts";

/** The events in which an argument may turn up later, and so are kept as they came. */
const SOURCES = new Set<SessionEvent["type"]>(["session", "system", "user", "tools", "tool_result"]);

/** Everything that a decision needs from outside, loaded before its transaction begins. */
export interface Scene {
  policy: LivePolicy;
  settings: Settings;
  /** Where the request came in. */
  origin: string;
  /** How a person's answer or dismissal arrived. */
  actor?: Pick<AuditRecord, "via" | "key">;
}

/** One life of a session. Every method is synchronous, so calls that arrive together cannot interleave. */
export class LiveSession {
  readonly trail: Trail;
  private restored: Session | undefined;
  private tail: Tail;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly env: Env,
    readonly tables: Tables,
    readonly meta: Meta,
  ) {
    this.trail = new Trail(env.DB, storage.kv, tables);
    this.tail = tables.log.tail() ?? { event: -1, at: 0, expires_at: Infinity };
  }

  get engine(): Session {
    this.restored ??= new Session(approvalPrefix(this.meta), this.tables.log.entries());
    return this.restored;
  }

  get expiresAt(): number {
    return this.tail.expires_at;
  }

  /** Never earlier than the last event, so that the trail's order is the session's and nothing un-expires. */
  get now(): number {
    return Math.max(Date.now(), this.tail.at);
  }

  /** Decides and stores all of these events, or none. */
  record(events: SessionEvent[], scene: Scene): Reply[] {
    return this.transact(() => {
      const questions = this.questions(scene.settings);
      const replies = events.map((event) => this.step(event, scene, questions));
      questions.closeSettled(this.now);
      return replies;
    });
  }

  /** A gap reads no policy, so it can be recorded even when the fault is that the policy cannot be loaded. */
  recordGap(reason: string, tool: string | undefined, scene: Scene | undefined): void {
    this.transact(() => this.step({ type: "gap", tool, reason }, scene, undefined));
  }

  closeLapsed(settings: Settings): void {
    this.transact(() => this.questions(settings).closeSettled(this.now));
  }

  /** Erases the content. What must still be sent is left in the outbox. */
  end(ending: Ending, settings: Settings): Meta {
    const { id, life } = this.meta;
    const ended = { ...this.meta, opened: {}, ending };
    const news: SessionNews = { kind: "ended", session: id, life, ending };
    this.transact(() => {
      this.questions(settings).closeSettled(this.now, true);
      this.trail.handOver();
      this.tables.outbox.add({ channel: "tenant", event: "session.ended", body: JSON.stringify(news) });
      this.tables.outbox.lastCall();
      this.tables.log.clear();
      this.storage.kv.put("meta", ended);
    });
    this.trail.close();
    return ended;
  }

  private questions(settings: Settings): Questions {
    return new Questions(this.env, this.meta, this.tables, () => this.engine, settings);
  }

  /** When a transaction rolls back, memory may be ahead of storage, so it is dropped and read again when needed. */
  private transact<Value>(work: () => Value): Value {
    const tail = this.tail;
    try {
      return this.storage.transactionSync(work);
    } catch (error) {
      this.tail = tail;
      this.restored = undefined;
      throw error;
    }
  }

  private step(event: SessionEvent, scene: Scene | undefined, questions: Questions | undefined): Reply {
    const { now, meta } = this;
    const policy = scene?.policy.policy ?? DEFAULT_POLICY;
    const { reply, entry } = this.engine.handle(event, { policy, now, guardHost: scene && new URL(scene.origin).host });
    const number = this.tail.event + 1;
    const expires_at = scene ? Math.round(now + policy.session.idle_hours * HOUR) : this.tail.expires_at;
    this.tail = { event: number, at: now, expires_at };

    const asked = event.type === "tool_call" ? { call: event, reply: reply as CallReply } : undefined;
    const newId = `${approvalPrefix(meta)}.${number}`;
    const opened = asked?.reply.approval?.id === newId ? this.engine.approval(newId, now) : undefined;
    const decided = decisionOf(event, reply);
    const { tenant, id: session, life } = meta;
    const place = { format: AUDIT_FORMAT, tenant, session, life, event: number, at: isoTime(now) } as const;
    const under = { policy: meta.policy, policy_version: scene?.policy.version ?? null };
    this.tables.log.append({
      ...this.tail,
      type: event.type,
      entry,
      audit: decided && { ...place, ...decided, ...under, ...scene?.actor },
      source: opened || SOURCES.has(event.type) ? (event as AgentEvent) : undefined,
      reply: opened && asked?.reply,
    });
    if (asked && scene) questions?.afterCall(asked, opened, scene.origin);
    if (decided) this.trail.flushSoon();
    return reply;
  }
}
