-- AlterTable
ALTER TABLE "inbox_items" ADD COLUMN     "seen_at" TIMESTAMPTZ(3),
ADD COLUMN     "subject_id" UUID,
ADD COLUMN     "task_attempt" INTEGER,
ADD COLUMN     "task_status" "task_status",
ADD COLUMN     "withdrawn_at" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "inbox_items_subject_id_idx" ON "inbox_items"("subject_id") WHERE (subject_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "inbox_items_party_id_idx" ON "inbox_items"("party_id") WHERE (subject_id IS NOT NULL AND acknowledged_at IS NULL);

ALTER TABLE inbox_items
  ADD CONSTRAINT inbox_items_withdrawn_is_out CHECK (withdrawn_at IS NULL OR acknowledged_at IS NOT NULL);

-- Give the existing items their subjects. Some name theirs only in their cause, or in their summary.
UPDATE inbox_items SET subject_id = CASE
  WHEN kind = 'MESSAGE' THEN collaboration_id
  WHEN kind = 'LOOP_BRAKED' AND cause LIKE '% wake limit'
    THEN (SELECT id FROM actors WHERE handle = substring(summary FROM '^@(\S+) '))
  WHEN kind = 'LOOP_BRAKED' THEN room_id
  WHEN kind IN ('CREDENTIAL_EXPIRING', 'WEBHOOK_FAILING', 'WEBHOOK_DISABLED', 'CHAT_GROUP_FAILING')
    THEN substring(cause FROM '[0-9a-f]{8}-[0-9a-f-]{27}')::uuid
  ELSE coalesce(relay_id, collaboration_id, approval_id, proposal_id, task_id, quest_id)
END
WHERE kind <> 'MESSAGE' OR collaboration_id IS NOT NULL;

-- Nobody noted who had read what, so every delivered item may have been read.
UPDATE inbox_items AS item SET seen_at = delivered_at, (task_status, task_attempt) = (
  SELECT status, attempt FROM task_changes
  WHERE task_id = item.task_id AND created_at <= item.created_at ORDER BY id DESC LIMIT 1
)
WHERE subject_id IS NOT NULL;

-- The server judges which of them still stand. A new database has no items, and no job queue yet.
DO $$
BEGIN
  IF EXISTS (SELECT FROM inbox_items) THEN
    PERFORM graphile_worker.add_job('inboxWithdraw', json_build_object('id', subject_id))
    FROM inbox_items WHERE subject_id IS NOT NULL AND acknowledged_at IS NULL GROUP BY subject_id;
  END IF;
END $$;
