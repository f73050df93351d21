import type { OpenReply, OpenRequest } from "../../../protocol/sessions.ts";
import { checkChildWorkspace } from "../../../protocol/workspace.ts";
import type { Env } from "../../env.ts";
import { ApiError, logFault } from "../../errors.ts";
import { tenantObject } from "../../stores/tenants.ts";
import { isoTime } from "../../time.ts";
import type { SessionNews } from "../tenant/sessions.ts";
import { childOf, newChildId } from "./ids.ts";
import type { Keeper } from "./keeper.ts";
import type { LiveSession } from "./live.ts";
import { DEFAULT_POLICY_NAME, firstEvents, resumingEvents } from "./opening.ts";
import { checkPolicy } from "./rights.ts";
import { loadScene, type Scene, type Visit } from "./scene.ts";

/** Opens a session, or a child of one, or takes up one that a key names. Callers let one opening run at a time. */
export class Opener {
  constructor(
    private readonly env: Env,
    private readonly keeper: Keeper,
    private readonly visit: Visit,
    private readonly request: OpenRequest,
  ) {}

  /** Gives the child that has the request's key, if one does. */
  async root(id: string): Promise<OpenReply | { child: string }> {
    const { env, keeper, visit, request } = this;
    const { tenant } = visit;
    if (await keeper.unexpired(tenant)) return this.resume(id);
    const policy = request.policy ?? DEFAULT_POLICY_NAME;
    checkPolicy(visit, policy, "/policy");
    const servers = request.mcp_servers ?? [];
    const scene = await loadScene(env, visit, policy, servers);
    const createdAt = Date.now();
    const recorded = scene.settings.audit.store_content;
    const begun = await tenantObject(env, tenant).sessions.beginSession({
      id,
      ...keeper.nextLife,
      keyed: +(request.key !== undefined),
      policy,
      recorded: +recorded,
      opened_at: createdAt,
    });
    if ("child" in begun) return begun;
    const { reopened, ...about } = begun;
    const { life, degraded } = about;
    const { events, opened } = firstEvents(
      request,
      { policy, session_type: scene.policy.policy.session.type },
      { reopened, degraded },
    );
    const live = await this.orUndo({ kind: "abandoned", session: id, life }, () =>
      keeper.begin({ tenant, id, policy, createdAt, servers, opened, recorded, ...about }, events, scene),
    );
    return this.reply(live, id, scene, { reopened: reopened || undefined });
  }

  /** `key` is what the tenant knows the request's key by. */
  async child(parent: string, key: string | undefined): Promise<OpenReply> {
    const { env, keeper, visit, request } = this;
    const { live, member: above } = await keeper.enter(visit, parent);
    const { policy } = live.meta;
    if ((request.policy ?? policy) !== policy) {
      throw new ApiError("invalid_request", `A child session has its parent's policy, "${policy}".`, "/policy");
    }
    const servers = [...new Set([...above.servers, ...(request.mcp_servers ?? [])])];
    const scene = await loadScene(env, visit, policy, servers);
    const { child, reopened } = await this.claim(live, key);
    if (live.members.get(child)) return this.resume(child);
    await this.orUndo(key ? { kind: "released", key, child, opened: false } : undefined, () => {
      keeper.confirm(live, childOf(parent));
      const { session_type, owner, workspace } = live.engine.state(live.now, childOf(parent));
      checkChildWorkspace(request.workspace, workspace);
      const { events, opened } = firstEvents(request, { policy, session_type, owner, workspace }, { reopened });
      const member = { id: child, createdAt: Date.now(), servers, opened, key };
      live.record(child, events, scene, { alongside: () => live.members.save(member) });
    });
    return this.reply(live, child, scene, { reopened: reopened || undefined });
  }

  async resume(id: string): Promise<OpenReply> {
    const { live, member, child } = await this.keeper.enter(this.visit, id);
    const scene = await loadScene(this.env, this.visit, live.meta.policy, member.servers);
    this.keeper.confirm(live, child);
    const { events, opened } = resumingEvents(this.request, member.opened);
    if (events.length > 0) {
      live.record(child, events, scene, { alongside: () => live.members.save({ ...member, opened }) });
    }
    return this.reply(live, id, scene, { resumed: true });
  }

  /** The id of the child that this opening is about: a new one, unless an open one has the key. */
  private async claim(live: LiveSession, key: string | undefined): Promise<{ child: string; reopened: boolean }> {
    const { id: root, life, tenant } = live.meta;
    const fresh = newChildId(root);
    if (!key) return { child: fresh, reopened: false };
    const { sessions } = tenantObject(this.env, tenant);
    const claim = { key, child: fresh, root, life };
    const claimed = await sessions.claimKey(claim);
    const { child } = claimed;
    this.keeper.confirm(live);
    if (child === fresh || live.members.get(child) || !live.tables.log.hasChild(child)) return claimed;
    // That child has been closed, and the news of it is still in the outbox.
    await sessions.hear({ kind: "released", key, child, opened: true });
    return sessions.claimKey(claim);
  }

  /** The tenant has listed the session by now, and must not keep one that the engine refuses. */
  private async orUndo<Value>(undo: SessionNews | undefined, open: () => Value): Promise<Value> {
    try {
      return open();
    } catch (error) {
      if (undo) await tenantObject(this.env, this.visit.tenant).sessions.hear(undo).catch(logFault);
      throw error;
    }
  }

  private async reply(live: LiveSession, id: string, scene: Scene, how: Partial<OpenReply>): Promise<OpenReply> {
    await this.keeper.afterWrite();
    const { name: policy, version: policy_version } = scene.policy;
    return { id, expires_at: isoTime(live.expiresAt), policy, policy_version, mode: scene.policy.policy.mode, ...how };
  }
}
