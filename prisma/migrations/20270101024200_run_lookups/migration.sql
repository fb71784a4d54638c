ALTER TABLE run_entries ADD COLUMN redacted_at timestamptz(3);

CREATE INDEX run_entries_run_id_redacted_at_idx ON run_entries (run_id, redacted_at)
  WHERE (redacted_at IS NOT NULL);

-- People name a run by the end of its id.
CREATE INDEX runs_by_short_id ON runs ((right(id::text, 8)));
