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
}
