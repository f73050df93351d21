import type { Ending } from "../tenant/sessions.ts";

/** The version of this object's tables and keys. The engine's entries have their own. */
export const SESSION_FORMAT = 1;

export interface Meta {
  format: number;
  entryFormat: number;
  tenant: string;
  id: string;
  /** How many sessions this key had before. */
  life: number;
  policy: string;
  createdAt: number;
  /** A hash of each field that opened the session, to compare with a later opening of the same key. */
  opened: Record<string, string>;
  /** Set from the moment that the content is erased until the outbox is empty and the object is too. */
  ending?: Ending;
}

/** What approval ids begin with. It differs in each life, so that an old link or card never names a new question. */
export function approvalPrefix({ id, life }: Meta): string {
  return life === 0 ? id : `${id}-${life}`;
}
