-- Only a list, for the operator and the hourly job. All that a request needs is in the tenant's own object.
CREATE TABLE tenants (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at TEXT NOT NULL
) WITHOUT ROWID;
