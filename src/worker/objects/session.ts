import { DurableObject } from "cloudflare:workers";
import { parseJson, stringifyJson } from "../../engine/json.ts";
import type { AnswerEvent, Approval, DismissEvent, Reply, SessionEvent } from "../../engine/types.ts";
import type { ApprovalView } from "../../protocol/approvals.ts";
import { type OpenReply, openRequestSchema } from "../../protocol/sessions.ts";
import { validate } from "../../protocol/validate.ts";
import type { Env } from "../env.ts";
import { ApiError, attempt, type Outcome } from "../errors.ts";
import { livePolicy } from "../stores/policies.ts";
import { noApproval } from "../stores/sessions.ts";
import { readSettings } from "../stores/settings.ts";
import { tenantObject } from "../stores/tenants.ts";
import { isoTime } from "../time.ts";
import { askedOf, type Evidence, evidenceOf, questionOf } from "./session/evidence.ts";
import { lostResult, type ReportKind, readEvents } from "./session/intake.ts";
import { Keeper } from "./session/keeper.ts";
import type { LiveSession, Scene } from "./session/live.ts";
import { DEFAULT_POLICY_NAME, firstEvents, resumingEvents } from "./session/opening.ts";

/** Who is calling, and where their request came in. */
export interface Visit extends Pick<Scene, "origin" | "actor"> {
  tenant: string;
}

/**
 * One session. Callers' JSON comes and goes as text, because exact numbers do not survive RPC.
 * Each method loads what it needs first, and then decides with no `await` between reading state and storing it.
 */
export class SessionObject extends DurableObject<Env> {
  private readonly keeper = new Keeper(this.ctx, this.env);

  open(visit: Visit, body: string): Promise<Outcome<OpenReply>> {
    return attempt(async () => {
      const { tenant } = visit;
      const id = this.ctx.id.toString();
      const request = validate(openRequestSchema, parseJson(body));
      const known = await this.keeper.unexpired(tenant);
      const scene = await this.scene(visit, known?.meta.policy ?? request.policy ?? DEFAULT_POLICY_NAME);
      let life = 0;
      if (!this.keeper.current(tenant)) {
        life = await tenantObject(this.env, tenant).sessions.beginSession(
          id,
          request.key !== undefined,
          this.keeper.nextLife,
        );
      }

      let live = this.keeper.current(tenant);
      const resumed = live && true;
      if (live) {
        const { events, opened } = resumingEvents(request, live.meta.opened);
        live.record(events, scene);
        if (events.length > 0) this.ctx.storage.kv.put("meta", Object.assign(live.meta, { opened }));
      } else {
        life = Math.max(life, this.keeper.nextLife);
        const { events, opened } = firstEvents(request, life);
        live = this.keeper.begin(
          { tenant, id, life, policy: scene.policy.name, createdAt: Date.now(), opened },
          events,
          scene,
        );
      }
      await this.keeper.afterWrite();
      const about = {
        id,
        expires_at: isoTime(live.expiresAt),
        policy: live.meta.policy,
        policy_version: scene.policy.version,
      };
      return { ...about, resumed, reopened: !resumed && life > 0 ? true : undefined };
    });
  }

  report(visit: Visit, kind: ReportKind, body: string): Promise<Outcome<string>> {
    return attempt(async () => {
      await this.keeper.require(visit.tenant);
      try {
        const replies = await this.record(visit, readEvents(kind, parseJson(body)));
        return stringifyJson(kind === "batch" ? { replies } : replies[0]);
      } catch (error) {
        await this.refused(visit, kind, body);
        throw error;
      }
    });
  }

  /** Leaves a gap if a refused report may have held a result. `body` is absent when it could not even be read. */
  refused(visit: Visit, kind: ReportKind, body?: string): Promise<Outcome<void>> {
    return attempt(async () => {
      const lost = lostResult(kind, body);
      if (!lost) return;
      const { meta } = await this.keeper.require(visit.tenant);
      const scene = await this.scene(visit, meta.policy).catch(() => undefined);
      this.keeper.current(visit.tenant)?.recordGap("A result was refused and not scanned.", lost.tool, scene);
      await this.keeper.afterWrite();
    });
  }

  state(tenant: string): Promise<Outcome<string>> {
    return attempt(async () => {
      const { meta, engine, expiresAt, now } = await this.keeper.require(tenant);
      const about = {
        id: meta.id,
        policy: meta.policy,
        created_at: isoTime(meta.createdAt),
        expires_at: isoTime(expiresAt),
      };
      return stringifyJson({ ...engine.state(now), ...about });
    });
  }

  erase(tenant: string): Promise<Outcome<void>> {
    return attempt(async () => this.keeper.end(await this.keeper.require(tenant), "erased"));
  }

  /** As JSON text. `withQuestion` adds the call itself, which is for approvers. */
  approval(tenant: string, id: string, withQuestion: boolean): Promise<Outcome<{ pending: boolean; json: string }>> {
    return attempt(async () => {
      const { live, approval } = await this.findApproval(tenant, id);
      const question = withQuestion ? questionOf(live.meta.id, approval, askedOf(live.tables.log, approval)) : {};
      return {
        pending: approval.status === "pending",
        json: stringifyJson({ ...viewOf(live, approval), ...question }),
      };
    });
  }

  evidence(tenant: string, id: string): Promise<Outcome<{ approval: ApprovalView; evidence: Evidence }>> {
    return attempt(async () => {
      const { live, approval } = await this.findApproval(tenant, id);
      return { approval: viewOf(live, approval), evidence: evidenceOf(live.tables.log, approval) };
    });
  }

  answer(visit: Visit, event: AnswerEvent): Promise<Outcome<ApprovalView>> {
    return attempt(async () => {
      const { live } = await this.findApproval(visit.tenant, event.approval);
      const [approval] = await this.record(visit, [event]);
      return viewOf(live, approval as Approval);
    });
  }

  dismiss(visit: Visit, event: DismissEvent): Promise<Outcome<string>> {
    return attempt(async () => stringifyJson((await this.record(visit, [event]))[0]));
  }

  flushAudit(tenant: string): Promise<Outcome<void>> {
    return attempt(() => this.keeper.flushAudit(tenant));
  }

  override alarm(): Promise<void> {
    return this.keeper.onAlarm();
  }

  private async scene({ tenant, origin, actor }: Visit, policyName: string): Promise<Scene> {
    const policy = await livePolicy(this.env, tenant, policyName);
    return { policy, settings: await readSettings(this.env, tenant), origin, actor };
  }

  private async record(visit: Visit, events: SessionEvent[]): Promise<Reply[]> {
    const live = await this.keeper.require(visit.tenant);
    const scene = await this.scene(visit, live.meta.policy);
    if (this.keeper.current(visit.tenant) !== live) throw new ApiError("expired", "This session has just ended.");
    const replies = live.record(events, scene);
    await this.keeper.afterWrite();
    return replies;
  }

  private async findApproval(tenant: string, id: string): Promise<{ live: LiveSession; approval: Approval }> {
    const live = await this.keeper.require(tenant);
    const approval = live.engine.approval(id, live.now);
    if (approval?.id !== id) throw noApproval();
    return { live, approval };
  }
}

function viewOf(live: LiveSession, approval: Approval): ApprovalView {
  const { id, status, used, decided_at, decided_by, reason } = approval;
  const times = { expires_at: isoTime(approval.expires_at), decided_at: decided_at ? isoTime(decided_at) : undefined };
  return { id, status, used, ...times, decided_by, reason, deliveries: live.tables.outbox.deliveries(id) };
}
