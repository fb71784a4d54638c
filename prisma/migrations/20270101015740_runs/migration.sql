-- CreateEnum
CREATE TYPE "run_status" AS ENUM ('RUNNING', 'SUCCEEDED', 'FAILED', 'STOPPED', 'LOST');

-- CreateEnum
CREATE TYPE "run_end_cause" AS ENUM ('ERROR', 'SIGN_IN', 'QUOTA', 'UNTOUCHED', 'SILENCE', 'INTERRUPTED', 'STOP', 'TASK_WITHDRAWN', 'ROOM_STOP', 'MUTE', 'PAUSE', 'REVOCATION', 'SUSPENSION', 'TOKEN_ENDED');

-- CreateEnum
CREATE TYPE "run_entry_kind" AS ENUM ('PROMPT', 'MESSAGE', 'THOUGHT', 'TOOL_CALL', 'TOOL_RESULT', 'DIFF', 'OUTPUT', 'ERROR', 'NOTE');

-- AlterTable
ALTER TABLE "inbox_items" ADD COLUMN     "failed_runs" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "is_parked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "retry_at" TIMESTAMPTZ(3),
ADD COLUMN     "run_id" UUID,
ADD COLUMN     "sender_id" UUID;

-- AlterTable
ALTER TABLE "workers" ADD COLUMN     "run_id" UUID;

-- CreateTable
CREATE TABLE "runs" (
    "id" UUID NOT NULL,
    "agent_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "credential_id" UUID NOT NULL,
    "secret_hash" TEXT NOT NULL,
    "room_id" UUID,
    "party_id" UUID,
    "party_epoch" INTEGER,
    "quest_id" UUID,
    "task_ids" UUID[] DEFAULT ARRAY[]::UUID[],
    "item_ids" UUID[],
    "told_ids" UUID[] DEFAULT ARRAY[]::UUID[],
    "drives_model" BOOLEAN NOT NULL,
    "program" TEXT,
    "attempt" INTEGER NOT NULL,
    "status" "run_status" NOT NULL DEFAULT 'RUNNING',
    "cause" "run_end_cause",
    "reason" TEXT,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "reported_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),
    "retry_at" TIMESTAMPTZ(3),
    "retried_at" TIMESTAMPTZ(3),
    "cost_amount" DECIMAL(26,8),
    "cost_currency" TEXT,
    "input_tokens" INTEGER,
    "output_tokens" INTEGER,
    "entry_count" INTEGER NOT NULL DEFAULT 0,
    "transcript_bytes" INTEGER NOT NULL DEFAULT 0,
    "is_transcript_cut" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "run_entries" (
    "run_id" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "kind" "run_entry_kind" NOT NULL,
    "title" TEXT,
    "text" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "run_entries_pkey" PRIMARY KEY ("run_id","sequence")
);

-- CreateIndex
CREATE INDEX "runs_agent_id_id_idx" ON "runs"("agent_id", "id");

-- CreateIndex
CREATE INDEX "runs_agent_id_started_at_idx" ON "runs"("agent_id", "started_at");

-- CreateIndex
CREATE INDEX "runs_live" ON "runs"("agent_id") WHERE (ended_at IS NULL);

-- CreateIndex
CREATE INDEX "runs_agent_id_retry_at_idx" ON "runs"("agent_id", "retry_at") WHERE (retry_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "runs_on_behalf_of_id_id_idx" ON "runs"("on_behalf_of_id", "id") WHERE (on_behalf_of_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "runs_party_id_id_idx" ON "runs"("party_id", "id") WHERE (party_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "runs_quest_id_id_idx" ON "runs"("quest_id", "id") WHERE (quest_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "runs_room_id_ended_at_idx" ON "runs"("room_id", "ended_at") WHERE (room_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "runs_task_ids_idx" ON "runs" USING GIN ("task_ids");

-- CreateIndex
CREATE INDEX "runs_told_ids_idx" ON "runs" USING GIN ("told_ids");

-- CreateIndex
CREATE INDEX "runs_with_reason" ON "runs"("ended_at") WHERE (reason IS NOT NULL);

-- CreateIndex
CREATE INDEX "run_entries_created_at_idx" ON "run_entries"("created_at");

-- CreateIndex
CREATE INDEX "inbox_items_parked" ON "inbox_items"("run_id") WHERE (is_parked);

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_agent_id_fkey" FOREIGN KEY ("agent_id") REFERENCES "agents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_entries" ADD CONSTRAINT "run_entries_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE runs ADD CONSTRAINT runs_end_when_not_running CHECK ((status = 'RUNNING') = (ended_at IS NULL));
ALTER TABLE runs ADD CONSTRAINT runs_cost_has_currency CHECK ((cost_amount IS NULL) = (cost_currency IS NULL));

-- Every report rewrites its run's row. With room on the page, that touches no index.
ALTER TABLE runs SET (fillfactor = 80);

-- The sender of a waiting item decides whether it may start a model, so older ones must have theirs too.
UPDATE inbox_items AS item SET sender_id = coalesce(worker.root_id, message.sender_id)
FROM messages AS message LEFT JOIN workers AS worker ON worker.id = message.sender_id
WHERE message.id = item.message_id AND item.acknowledged_at IS NULL;

CREATE OR REPLACE VIEW audit.actions AS
SELECT
  e.position,
  e.id,
  e.occurred_at,
  e.data ->> 'action' AS action,
  e.data ->> 'outcome' AS outcome,
  e.data ->> 'errorCode' AS error_code,
  CASE WHEN e.data ->> 'by' IN ('operator', 'guild') THEN e.data ->> 'by' ELSE 'actor' END AS sent_by,
  actor.id AS actor_id,
  actor.handle AS actor_handle,
  CASE
    WHEN e.data ? 'chain' THEN ARRAY(SELECT jsonb_array_elements_text(e.data -> 'chain'))
    ELSE array_remove(ARRAY[actor.handle], NULL)
  END AS chain,
  e.on_behalf_of_id,
  member.handle AS on_behalf_of_handle,
  profile.self_declared AS on_behalf_of_self_declared,
  e.delegation_id,
  (e.data ->> 'delegationRevision')::int AS delegation_revision,
  CASE
    WHEN judged.status <> 'REVOKED' AND judged.expires_at <= e.occurred_at THEN 'EXPIRED'
    ELSE judged.status::text
  END AS delegation_status,
  e.data ->> 'scope' AS scope,
  granter.id AS scope_granted_by_id,
  granter.handle AS scope_granted_by_handle,
  granted.changed_at AS scope_granted_at,
  change_in_words(granted.change) AS scope_granted_how,
  e.data ->> 'autonomy' AS autonomy,
  e.data ? 'asModerator' AS as_moderator,
  (e.data ->> 'approvalId')::uuid AS approval_id,
  CASE
    WHEN approval.status = 'PENDING' AND approval.expires_at <= now() THEN 'EXPIRED'
    ELSE approval.status::text
  END AS approval_status,
  approver.id AS approver_id,
  approver.handle AS approver_handle,
  (e.data ->> 'credentialId')::uuid AS credential_id,
  issuer.handle AS credential_issued_by_handle,
  e.data #>> '{subject,type}' AS subject_type,
  (e.data #>> '{subject,id}')::uuid AS subject_id,
  e.data #>> '{subject,code}' AS subject_code,
  e.data #>> '{subject,title}' AS subject_title,
  quest.code AS quest_code,
  (e.data ->> 'runId')::uuid AS run_id
FROM all_events e
LEFT JOIN actors actor ON actor.id = (e.data ->> 'actorId')::uuid
LEFT JOIN actors member ON member.id = e.on_behalf_of_id
LEFT JOIN members profile ON profile.id = e.on_behalf_of_id
LEFT JOIN delegation_revisions judged
  ON judged.delegation_id = e.delegation_id AND judged.revision = (e.data ->> 'delegationRevision')::int
LEFT JOIN approvals approval ON approval.id = (e.data ->> 'approvalId')::uuid
LEFT JOIN actors approver ON approver.id = (e.data ->> 'approverId')::uuid
LEFT JOIN credentials credential ON credential.id = (e.data ->> 'credentialId')::uuid
LEFT JOIN actors issuer ON issuer.id = credential.issued_by_id
LEFT JOIN quests quest ON quest.id = e.quest_id
-- The revision that brought the scope in: the one after the last, up to the act, that lacked it.
LEFT JOIN delegation_revisions granted
  ON granted.delegation_id = e.delegation_id
  AND e.data ? 'scope'
  AND granted.revision <= (e.data ->> 'delegationRevision')::int
  AND granted.revision = (
    SELECT coalesce(max(lacking.revision), 0) + 1
    FROM delegation_revisions lacking
    WHERE lacking.delegation_id = e.delegation_id
      AND lacking.revision <= (e.data ->> 'delegationRevision')::int
      AND NOT e.data ->> 'scope' = ANY (lacking.scopes::text[])
  )
LEFT JOIN actors granter ON granter.id = granted.changed_by_id
WHERE e.kind = 'COMMAND';

COMMENT ON COLUMN audit.actions.run_id IS 'The run under whose token it was sent, or which it started or ended as its listener.';
