import { ApiError } from "../../errors.ts";

export const DELETING = "deleting";

export function noTenant(): ApiError {
  return new ApiError("not_found", "No tenant has this id.");
}

/** One job of a tenant's object, with its own tables. Callers reach its public methods through `tenantObject`. */
export class Part {
  protected readonly sql: SqlStorage;

  constructor(
    protected readonly storage: DurableObjectStorage,
    schema?: string,
  ) {
    this.sql = storage.sql;
    if (schema) this.sql.exec(schema);
  }

  /** Call before listing anything that is stored outside this object: a deletion under way would miss it. */
  protected refuseIfDeleting(): void {
    if (this.storage.kv.get(DELETING)) throw noTenant();
  }
}
