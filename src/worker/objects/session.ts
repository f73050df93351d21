import { DurableObject } from "cloudflare:workers";
import { parseJson, parsingJson, stringifyJson } from "../../engine/json.ts";
import type { AnswerEvent, Approval, DismissEvent, Reply, SessionEvent, WithdrawEvent } from "../../engine/types.ts";
import type { ApprovalView } from "../../protocol/approvals.ts";
import { type OpenReply, openRequestSchema } from "../../protocol/sessions.ts";
import { validate } from "../../protocol/validate.ts";
import type { Env } from "../env.ts";
import { attempt, type Outcome } from "../errors.ts";
import { inSteps, LARGE_REPORT, whenRoom } from "../pacing.ts";
import { noApproval } from "../stores/sessions.ts";
import { isoTime } from "../time.ts";
import { probeStorage } from "./probe.ts";
import { standingApprovals, viewOf } from "./session/approval-views.ts";
import { askedOf, type Detail, type Evidence, evidenceOf, questionOf } from "./session/evidence.ts";
import { childOf } from "./session/ids.ts";
import { lostResult, type ReportKind, readEvents } from "./session/intake.ts";
import { Keeper, type TrailState } from "./session/keeper.ts";
import type { LiveSession } from "./session/live.ts";
import { Opener } from "./session/opener.ts";
import { checkRights, withinRights } from "./session/rights.ts";
import { loadScene, type Scene, type Visit } from "./session/scene.ts";
import { recordWithinLimits, wantsOf } from "./session/spender.ts";

export type { Visit };

/** About how much memory it takes to read one character of a report. */
const BYTES_TO_READ = 16;

function ignore(): void {}

/**
 * One root session and its children. Callers' JSON comes and goes as text, because exact numbers do not survive RPC.
 * Each method loads what it needs first, and then decides with no `await` between reading state and storing it.
 */
export class SessionObject extends DurableObject<Env> {
  private readonly keeper = new Keeper(this.ctx, this.env);
  private queue: Promise<unknown> = Promise.resolve();
  /** Settles when the large reports so far have been answered. */
  private large: Promise<void> = Promise.resolve();

  /** Gives the child that has the request's key, if one does. The caller then resumes that. */
  open(visit: Visit, body: string): Promise<Outcome<OpenReply | { child: string }>> {
    return this.opening(visit, body, (opener) => opener.root(this.ctx.id.toString()));
  }

  spawn(visit: Visit, body: string, parent: string, key: string | undefined): Promise<Outcome<OpenReply>> {
    return this.opening(visit, body, (opener) => opener.child(parent, key));
  }

  resume(visit: Visit, body: string, id: string): Promise<Outcome<OpenReply>> {
    return this.opening(visit, body, (opener) => opener.resume(id));
  }

  report(visit: Visit, id: string, kind: ReportKind, body: string): Promise<Outcome<string>> {
    const isLarge = body.length > LARGE_REPORT;
    const work = (): Promise<string> => this.answerReport(visit, id, kind, body, isLarge);
    // What follows a large result must not be decided as if it had not been read.
    const answered = this.large.then(() => (isLarge ? whenRoom(visit.tenant, body.length, work) : work()));
    if (isLarge) this.large = answered.then(ignore, ignore);
    return attempt(() => answered);
  }

  private async answerReport(
    visit: Visit,
    id: string,
    kind: ReportKind,
    body: string,
    isLarge: boolean,
  ): Promise<string> {
    await this.keeper.upkeep;
    const { live, member, child } = await this.keeper.enter(visit, id);
    try {
      if (isLarge) live.makeRoom(BYTES_TO_READ * body.length);
      const events = readEvents(kind, isLarge ? await inSteps(parsingJson(body)) : parseJson(body));
      const scene = await loadScene(this.env, visit, live.meta.policy, member.servers);
      this.keeper.confirm(live, child);
      if (isLarge) scene.prepared = await inSteps(live.prepare(child, events, scene));
      const replies = await this.record(live, child, events, scene);
      // Until then the result takes more memory than it will, so the next large one waits.
      if (isLarge) await this.keeper.upkeep;
      return stringifyJson(kind === "batch" ? { replies } : replies[0]);
    } catch (error) {
      await this.refused(visit, id, kind, body);
      throw error;
    }
  }

  /** Leaves a gap if a refused report may have held a result. `body` is absent when it could not even be read. */
  refused(visit: Visit, id: string, kind: ReportKind, body?: string): Promise<Outcome<void>> {
    return attempt(async () => {
      const lost = lostResult(kind, body);
      if (!lost) return;
      const { live, child } = await this.keeper.enter(visit, id);
      const scene = await loadScene(this.env, visit, live.meta.policy, []).catch(() => undefined);
      this.keeper.confirm(live);
      live.recordGap(child, "A result was refused and not scanned.", lost.tool, scene);
      await this.keeper.afterWrite();
    });
  }

  state(visit: Visit, id: string): Promise<Outcome<string>> {
    return attempt(async () => {
      const { live, member, child } = await this.keeper.enter(visit, id);
      const { parent, children, ...state } = live.engine.state(live.now, child);
      return stringifyJson({
        id: member.id,
        policy: live.meta.policy,
        created_at: isoTime(member.createdAt),
        expires_at: isoTime(live.expiresAt),
        parent: parent && (live.members.get(parent) ? parent : live.meta.id),
        children: children.filter((each) => live.members.get(each)),
        ...state,
        standing_approvals: standingApprovals(live, child),
      });
    });
  }

  erase(visit: Visit, id: string): Promise<Outcome<void>> {
    return attempt(async () => {
      const { live, child } = await this.keeper.enter(visit, id);
      if (child === undefined) return this.keeper.end(live, "erased");
      const scene = await loadScene(this.env, visit, live.meta.policy, []);
      this.keeper.confirm(live, child);
      live.closeChild(child, scene);
      await this.keeper.afterWrite();
    });
  }

  destroy(tenant: string): Promise<Outcome<void>> {
    return attempt(() => this.keeper.destroy(tenant));
  }

  /** As JSON text. `withQuestion` adds the call itself, which is for approvers. */
  approval(visit: Visit, id: string, withQuestion: boolean): Promise<Outcome<{ pending: boolean; json: string }>> {
    return attempt(async () => {
      const { live, approval } = await this.findApproval(visit.tenant, id);
      checkRights(visit, live, approval.child);
      const question = withQuestion ? questionOf(live.meta.id, approval, askedOf(live.tables.log, approval)) : {};
      return {
        pending: approval.status === "pending",
        json: stringifyJson({ ...viewOf(live, approval), ...question }),
      };
    });
  }

  /** By approval, what each open question adds to the tenant's list, as JSON text. It does not restore the engine. */
  questions(tenant: string): Promise<Outcome<Map<string, string>>> {
    return attempt(() => this.keeper.current(tenant)?.tables.open.details() ?? new Map());
  }

  evidence(
    tenant: string,
    id: string,
    detail: Detail,
  ): Promise<Outcome<{ approval: ApprovalView; evidence: Evidence }>> {
    return attempt(async () => {
      const { live, approval } = await this.findApproval(tenant, id);
      const evidence = evidenceOf(live.tables.log, approval, detail, (text) => live.engine.holdsSecret(text));
      return { approval: viewOf(live, approval), evidence };
    });
  }

  /** Takes a person's answer, or their withdrawal of one. */
  answer(visit: Visit, event: AnswerEvent | WithdrawEvent): Promise<Outcome<ApprovalView>> {
    return attempt(async () => {
      const { live, approval } = await this.findApproval(visit.tenant, event.approval);
      checkRights(visit, live, approval.child);
      return viewOf(live, (await this.hear(visit, live, approval.child, event)) as Approval);
    });
  }

  dismiss(visit: Visit, id: string, event: DismissEvent): Promise<Outcome<string>> {
    return attempt(async () => {
      const { live } = await this.keeper.enter(visit, id);
      return stringifyJson(await this.hear(visit, live, childOf(id), event));
    });
  }

  flushAudit(tenant: string): Promise<Outcome<TrailState>> {
    return attempt(() => this.keeper.flushAudit(tenant));
  }

  stopRecording(tenant: string): Promise<Outcome<void>> {
    return attempt(() => this.keeper.stopRecording(tenant));
  }

  /** For `/health`, on an object that holds no session. */
  async probe(): Promise<void> {
    await probeStorage(this.ctx.storage);
    await this.ctx.storage.deleteAll();
  }

  override alarm(): Promise<void> {
    return this.keeper.onAlarm();
  }

  /** For work that must call the tenant's object between reading state and storing it. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private opening<Value>(
    visit: Visit,
    body: string,
    work: (opener: Opener) => Promise<Value>,
  ): Promise<Outcome<Value>> {
    return attempt(() => {
      const request = withinRights(visit, validate(openRequestSchema, parseJson(body)));
      return this.inTurn(() => work(new Opener(this.env, this.keeper, visit, request)));
    });
  }

  private async record(
    live: LiveSession,
    child: string | undefined,
    events: SessionEvent[],
    scene: Scene,
  ): Promise<Reply[]> {
    const { env, keeper } = this;
    keeper.confirm(live, child);
    const report = { live, child, events, scene };
    if (wantsOf(report).length > 0) return this.inTurn(() => recordWithinLimits(env, keeper, report));
    const replies = live.record(child, events, scene);
    await keeper.afterWrite();
    return replies;
  }

  /** A person's word needs no lock, so one that cannot be loaded does not stand in its way. */
  private async hear(
    visit: Visit,
    live: LiveSession,
    child: string | undefined,
    event: AnswerEvent | WithdrawEvent | DismissEvent,
  ): Promise<Reply | undefined> {
    const scene = await loadScene(this.env, visit, live.meta.policy, []);
    this.keeper.confirm(live);
    const [reply] = live.record(child, [event], scene);
    await this.keeper.afterWrite();
    return reply;
  }

  private async findApproval(tenant: string, id: string): Promise<{ live: LiveSession; approval: Approval }> {
    const live = await this.keeper.require(tenant);
    const approval = live.engine.approval(id, live.now);
    if (approval?.id !== id) throw noApproval();
    return { live, approval };
  }
}
