import type { Deletion } from "../../protocol/tenants.ts";
import type { Env } from "../env.ts";
import { noTenant } from "../objects/tenant/part.ts";
import { deleteAudit } from "./audit.ts";
import { knownTenant, refuseBuiltIn, unlistTenant } from "./directory.ts";
import { deleteFiles } from "./files.ts";
import { destroySessions } from "./sessions.ts";
import { changeTenant, forgetTenant, isGone } from "./tenants.ts";

/**
 * Does a bounded part of a deletion, and can be repeated from any point. Sessions go before the trail, since they
 * write to it. The tenant's object goes after all that it lists, and the row that the hourly job goes by is last.
 */
export async function deleteTenant(env: Env, id: string): Promise<Deletion> {
  refuseBuiltIn(knownTenant(env, id), "deleted");
  let hadObject = true;
  try {
    await changeTenant(env, id, (object) => object.account.beginDeletion());
    const isEmpty = (await destroySessions(env, id)) && (await deleteFiles(env, id)) && (await deleteAudit(env.DB, id));
    if (!isEmpty) return { id, status: "deleting" };
    await env.TENANTS.getByName(id).wipe();
    forgetTenant(id);
  } catch (error) {
    if (!isGone(error)) throw error;
    hadObject = false;
  }
  if (!(await unlistTenant(env, id)) && !hadObject) throw noTenant();
  return { id, status: "deleted" };
}
