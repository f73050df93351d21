-- A record's key is made only of its own fields, so writing it twice stores it once.
-- Each index costs one more row written for every decision, which is why there is only one.
CREATE TABLE audit (
  tenant TEXT NOT NULL,
  at INTEGER NOT NULL,
  session TEXT NOT NULL,
  life INTEGER NOT NULL,
  event INTEGER NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (tenant, at, session, life, event)
) WITHOUT ROWID;

CREATE INDEX audit_by_session ON audit (tenant, session, at, life, event);

-- The events of sessions whose tenant stores content, as trace lines. A long one has several parts.
-- It is in order of each session's opening, so that retention takes a trace whole and needs no index.
CREATE TABLE content (
  tenant TEXT NOT NULL,
  opened_at INTEGER NOT NULL,
  session TEXT NOT NULL,
  life INTEGER NOT NULL,
  event INTEGER NOT NULL,
  part INTEGER NOT NULL,
  format INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (tenant, opened_at, session, life, event, part)
) WITHOUT ROWID;
