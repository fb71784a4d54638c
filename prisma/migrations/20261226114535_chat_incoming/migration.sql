-- CreateEnum
CREATE TYPE "chat_code_kind" AS ENUM ('BIND', 'LINK');

-- AlterEnum
ALTER TYPE "actor_kind" ADD VALUE 'CHAT_GUEST';

-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "chat_message_id" TEXT;

-- CreateTable
CREATE TABLE "chat_codes" (
    "id" UUID NOT NULL,
    "kind" "chat_code_kind" NOT NULL,
    "code_hash" TEXT NOT NULL,
    "key_id" UUID NOT NULL,
    "credential_id" UUID NOT NULL,
    "subject_id" UUID NOT NULL,
    "wake_path" "chat_wake_path",
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "used_at" TIMESTAMPTZ(3),

    CONSTRAINT "chat_codes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "chat_arrivals" (
    "position" BIGSERIAL NOT NULL,
    "app_id" TEXT NOT NULL,
    "message_id" TEXT NOT NULL,
    "chat_id" TEXT NOT NULL,
    "open_id" TEXT NOT NULL,
    "body" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "wrong_code" BOOLEAN NOT NULL DEFAULT false,
    "warned" BOOLEAN NOT NULL DEFAULT false,
    "heard_at" TIMESTAMPTZ(3) NOT NULL,
    "handled_at" TIMESTAMPTZ(3),

    CONSTRAINT "chat_arrivals_pkey" PRIMARY KEY ("position")
);

-- CreateIndex
CREATE UNIQUE INDEX "chat_codes_code_hash_key" ON "chat_codes"("code_hash");

-- CreateIndex
CREATE INDEX "chat_codes_expires_at_idx" ON "chat_codes"("expires_at");

-- CreateIndex
CREATE INDEX "chat_arrivals_waiting" ON "chat_arrivals"("app_id", "chat_id", "position") WHERE (handled_at IS NULL);

-- CreateIndex
CREATE INDEX "chat_arrivals_app_id_open_id_handled_at_idx" ON "chat_arrivals"("app_id", "open_id", "handled_at");

-- CreateIndex
CREATE INDEX "chat_arrivals_handled_at_idx" ON "chat_arrivals"("handled_at");

-- CreateIndex
CREATE UNIQUE INDEX "chat_arrivals_app_id_message_id_key" ON "chat_arrivals"("app_id", "message_id");

-- CreateIndex
CREATE INDEX "messages_chat_message_id_idx" ON "messages"("chat_message_id") WHERE (chat_message_id IS NOT NULL);

-- Guests have no rank. The kind is compared as text, since its new value cannot be used before the commit.
CREATE OR REPLACE FUNCTION tally_rows() RETURNS trigger LANGUAGE plpgsql AS $$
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
      FROM changed WHERE status <> 'SUSPENDED' AND kind::text <> 'CHAT_GUEST' GROUP BY score;
  END CASE;
  RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION recount_tallies() RETURNS void LANGUAGE plpgsql AS $$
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
    UNION ALL SELECT 'scores', score_key(score) FROM actors WHERE status <> 'SUSPENDED' AND kind::text <> 'CHAT_GUEST'
  ) AS counted
  GROUP BY subject, key;
END
$$;

CREATE OR REPLACE TRIGGER tally_updates AFTER UPDATE OF score, status ON actors
  FOR EACH ROW WHEN ((OLD.score <> NEW.score OR OLD.status <> NEW.status) AND NEW.kind::text <> 'CHAT_GUEST')
  EXECUTE FUNCTION tally_score();
