-- CreateTable
CREATE TABLE "tallies" (
    "id" BIGSERIAL NOT NULL,
    "subject" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "tallies_subject_key_idx" ON "tallies"("subject", "key");

-- CreateIndex
CREATE INDEX "actors_kind_id_idx" ON "actors"("kind", "id");

-- CreateIndex
CREATE INDEX "agents_with_seat_alerts" ON "agents"("id") WHERE (seat_alerts);

-- CreateIndex
CREATE INDEX "delegations_status_expires_at_idx" ON "delegations"("status", "expires_at") WHERE (expires_at IS NOT NULL);

-- Adds to a row that no other transaction holds, or else to a new one. So a count never makes a
-- command wait, and has no more rows than it has had writers at one time.
CREATE FUNCTION tally(of_subject text, of_key text, change int) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE tallies SET count = count + change WHERE id = (
    SELECT id FROM tallies WHERE subject = of_subject AND key = of_key LIMIT 1 FOR UPDATE SKIP LOCKED
  );
  IF NOT FOUND THEN
    INSERT INTO tallies (subject, key, count) VALUES (of_subject, of_key, change);
  END IF;
END
$$;

-- Padded, so that the keys sort as the scores do.
CREATE FUNCTION score_key(score int) RETURNS text LANGUAGE sql IMMUTABLE
RETURN lpad(score::text, 10, '0');

-- Inserts and deletes are counted once a statement, so that a bulk load stays linear.
CREATE FUNCTION tally_rows() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  sign int := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
  CASE TG_ARGV[0]
    WHEN 'all' THEN
      PERFORM tally(TG_TABLE_NAME, '', sign * count(*)::int) FROM changed HAVING count(*) > 0;
    WHEN 'status' THEN
      PERFORM tally(TG_TABLE_NAME, status::text, sign * count(*)::int) FROM changed GROUP BY status;
    WHEN 'score' THEN
      PERFORM tally('scores', score_key(score), sign * count(*)::int)
      FROM changed WHERE status <> 'SUSPENDED' GROUP BY score;
  END CASE;
  RETURN NULL;
END
$$;

CREATE FUNCTION tally_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM tally(TG_TABLE_NAME, OLD.status::text, -1), tally(TG_TABLE_NAME, NEW.status::text, 1);
  RETURN NULL;
END
$$;

CREATE FUNCTION tally_score() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF OLD.status <> 'SUSPENDED' THEN PERFORM tally('scores', score_key(OLD.score), -1); END IF;
  IF NEW.status <> 'SUSPENDED' THEN PERFORM tally('scores', score_key(NEW.score), 1); END IF;
  RETURN NULL;
END
$$;

DO $$
DECLARE
  counted text;
  keyed_by text;
BEGIN
  FOR counted, keyed_by IN VALUES
    ('members', 'all'), ('agents', 'all'), ('workers', 'all'), ('actors', 'score'),
    ('quests', 'status'), ('parties', 'status'), ('delegations', 'status')
  LOOP
    EXECUTE format('CREATE TRIGGER tally_inserts AFTER INSERT ON %I REFERENCING NEW TABLE AS changed
      FOR EACH STATEMENT EXECUTE FUNCTION tally_rows(%L)', counted, keyed_by);
    EXECUTE format('CREATE TRIGGER tally_deletes AFTER DELETE ON %I REFERENCING OLD TABLE AS changed
      FOR EACH STATEMENT EXECUTE FUNCTION tally_rows(%L)', counted, keyed_by);
    IF keyed_by = 'status' THEN
      EXECUTE format('CREATE TRIGGER tally_updates AFTER UPDATE OF status ON %I
        FOR EACH ROW WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION tally_status()', counted);
    END IF;
  END LOOP;
END
$$;

CREATE TRIGGER tally_updates AFTER UPDATE OF score, status ON actors
  FOR EACH ROW WHEN (OLD.score <> NEW.score OR OLD.status <> NEW.status)
  EXECUTE FUNCTION tally_score();

-- For rows that were written without the triggers.
CREATE FUNCTION recount_tallies() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  LOCK TABLE tallies IN EXCLUSIVE MODE;
  DELETE FROM tallies;
  INSERT INTO tallies (subject, key, count)
  SELECT subject, key, count(*)
  FROM (
    SELECT 'members' AS subject, '' AS key FROM members
    UNION ALL SELECT 'agents', '' FROM agents
    UNION ALL SELECT 'workers', '' FROM workers
    UNION ALL SELECT 'quests', status::text FROM quests
    UNION ALL SELECT 'parties', status::text FROM parties
    UNION ALL SELECT 'delegations', status::text FROM delegations
    UNION ALL SELECT 'scores', score_key(score) FROM actors WHERE status <> 'SUSPENDED'
  ) AS counted
  GROUP BY subject, key;
END
$$;

SELECT recount_tallies();

-- CreateIndex
CREATE INDEX "events_party_id_position_idx" ON "events"("party_id", "position") WHERE (party_id IS NOT NULL);
