-- AlterEnum
ALTER TYPE "approval_kind" ADD VALUE 'TOKEN';

-- AlterTable
ALTER TABLE "chat_groups" ADD COLUMN     "made_with_id" UUID;

-- AlterTable
ALTER TABLE "chat_identities" ADD COLUMN     "made_with_id" UUID;

-- AlterTable
ALTER TABLE "credentials" ADD COLUMN     "agreed_by_ids" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "rotated_from_id" UUID,
ADD COLUMN     "secret_hash" TEXT;

-- CreateIndex
CREATE INDEX "actors_suspended" ON "actors"("id") WHERE (status = 'SUSPENDED'::actor_status);

-- CreateIndex
CREATE INDEX "approvals_waiting" ON "approvals"("credential_id") WHERE (status = 'PENDING'::approval_status);

-- CreateIndex
CREATE INDEX "credentials_rotated_from_id_idx" ON "credentials"("rotated_from_id") WHERE (rotated_from_id IS NOT NULL);

-- A chat link's credential has no token, and no secret has this hash, so none can be signed for it.
UPDATE credentials SET secret_hash = 'none'
WHERE id IN (SELECT credential_id FROM chat_identities);

-- The audit trail says with which credential each earlier rotation, binding and link was made.
CREATE TEMPORARY TABLE made ON COMMIT DROP AS
SELECT data ->> 'action' AS action, actor_id, occurred_at,
  (data ->> 'credentialId')::uuid AS credential_id, (data #>> '{subject,id}')::uuid AS subject_id
FROM all_events
WHERE kind = 'COMMAND' AND data ->> 'outcome' = 'allowed'
  AND data ->> 'action' IN ('credentialRotate', 'chatBind', 'chatLink');

UPDATE credentials SET rotated_from_id = made.credential_id FROM made
WHERE action = 'credentialRotate' AND made.actor_id = credentials.actor_id AND occurred_at = created_at;

UPDATE chat_groups SET made_with_id = made.credential_id FROM made
WHERE action = 'chatBind' AND subject_id = party_id AND occurred_at = bound_at;

UPDATE chat_identities SET made_with_id = made.credential_id FROM made
WHERE action = 'chatLink' AND subject_id = chat_identities.id AND occurred_at = linked_at;

-- Requests whose token was revoked, or whose worker has gone, could never be granted.
UPDATE approvals
SET status = 'FAILED', error_code = 'FORBIDDEN', error_message = 'The token that asked has been ended.',
  decided_at = revoked_at
FROM credentials
WHERE credentials.id = credential_id AND status = 'PENDING' AND revoked_at < approvals.expires_at;

UPDATE approvals SET expires_at = workers.expires_at FROM workers
WHERE workers.id = requester_id AND status = 'PENDING' AND workers.expires_at < approvals.expires_at;

CREATE OR REPLACE VIEW audit.delegations AS
SELECT
  d.id AS delegation_id,
  d.member_id,
  member.handle AS member_handle,
  profile.self_declared AS member_self_declared,
  d.agent_id,
  agent.handle AS agent_handle,
  d.scopes::text[] AS scopes,
  d.autonomy::text AS autonomy,
  CASE
    WHEN d.status <> 'REVOKED' AND d.expires_at <= now() THEN 'EXPIRED'
    WHEN d.status = 'ACTIVE' AND 'SUSPENDED' IN (member.status, agent.status) THEN 'SUSPENDED'
    ELSE d.status::text
  END AS status,
  d.expires_at,
  trim_scale(d.max_reward_amount) AS max_reward_amount,
  d.max_reward_currency,
  d.acts_per_day,
  d.revision,
  d.created_at
FROM delegations d
JOIN actors member ON member.id = d.member_id
JOIN members profile ON profile.id = d.member_id
JOIN actors agent ON agent.id = d.agent_id;

COMMENT ON COLUMN audit.delegations.status IS 'ACTIVE, PAUSED, REVOKED, EXPIRED, or SUSPENDED while its member or agent is.';
