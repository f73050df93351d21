import type { Env } from "../../env.ts";
import { logFault } from "../../errors.ts";
import { noteDrift } from "../../stores/locks.ts";
import { tenantObject } from "../../stores/tenants.ts";
import type { LiveSession, Stored } from "./live.ts";
import type { Meta } from "./meta.ts";
import type { Scene } from "./scene.ts";
import { sightingsOf } from "./sightings.ts";
import { Spans } from "./spans.ts";

/** What follows a decision in the background and is kept in memory alone: spans, tools seen and drift from a lock. */
export class Errands {
  private readonly underWay = new Set<Promise<void>>();
  private spans: Spans | undefined;

  constructor(
    private readonly env: Env,
    private readonly sendSpans: (meta: Meta, batch: string) => Promise<void>,
  ) {}

  /** Never throws, since the events are stored and their caller must hear the verdicts. */
  follow({ meta, members }: LiveSession, stored: Stored[], { policy, settings, visit }: Scene): void {
    const { tenant } = meta;
    try {
      for (const { event, child, record } of stored) {
        if (record && settings.telemetry) {
          this.spans ??= new Spans((batch) => this.run(this.sendSpans(meta, batch)));
          this.spans.add({ record, traceparent: visit.traceparent });
        }
        if (!("tools" in event) || !event.tools) continue;
        const servers = members.get(child)?.servers ?? [];
        if (servers.length > 0) this.run(noteDrift(this.env, tenant, servers, event.tools));
      }
      const sightings = stored.flatMap(({ event, reply }) => sightingsOf(tenant, event, reply, policy.policy));
      if (sightings.length > 0) this.run(tenantObject(this.env, tenant).sessions.noteTools(sightings));
    } catch (error) {
      logFault(error);
    }
  }

  run(errand: Promise<void>): void {
    const settled = errand.catch(logFault).finally(() => this.underWay.delete(settled));
    this.underWay.add(settled);
  }

  async settled(): Promise<void> {
    await Promise.all(this.underWay);
  }

  stop(): Promise<void> {
    this.spans?.drop();
    return this.settled();
  }
}
