-- CreateEnum
CREATE TYPE "approval_kind" AS ENUM ('ACT', 'SCOPES');

-- CreateEnum
CREATE TYPE "approval_status" AS ENUM ('PENDING', 'GRANTED', 'DENIED', 'FAILED', 'EXPIRED');

-- AlterTable
ALTER TABLE "credentials" ADD COLUMN     "issued_by_id" UUID;

-- CreateTable
CREATE TABLE "approvals" (
    "id" UUID NOT NULL,
    "kind" "approval_kind" NOT NULL,
    "status" "approval_status" NOT NULL DEFAULT 'PENDING',
    "delegation_id" UUID NOT NULL,
    "requester_id" UUID NOT NULL,
    "credential_id" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "arguments" JSONB NOT NULL,
    "revision" TEXT,
    "summary" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "result" JSONB,
    "error_code" TEXT,
    "error_message" TEXT,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "decided_at" TIMESTAMPTZ(3),

    CONSTRAINT "approvals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "delegation_usage" (
    "delegation_id" UUID NOT NULL,
    "day" DATE NOT NULL,
    "acts" INTEGER NOT NULL,

    CONSTRAINT "delegation_usage_pkey" PRIMARY KEY ("delegation_id","day")
);

-- CreateTable
CREATE TABLE "inspections" (
    "id" UUID NOT NULL,
    "moderator_id" UUID NOT NULL,
    "subject_id" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "inspections_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "workers" (
    "id" UUID NOT NULL,
    "spawner_id" UUID NOT NULL,
    "root_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "chain" TEXT[],
    "scopes" "delegation_scope"[],
    "party_ids" UUID[],
    "task_ids" UUID[],
    "within_party_ids" UUID[],
    "delegation_ids" UUID[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "workers_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "approvals_delegation_id_status_idx" ON "approvals"("delegation_id", "status");

-- CreateIndex
CREATE INDEX "inspections_moderator_id_expires_at_idx" ON "inspections"("moderator_id", "expires_at");

-- CreateIndex
CREATE INDEX "workers_root_id_expires_at_idx" ON "workers"("root_id", "expires_at");

-- AddForeignKey
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_delegation_id_fkey" FOREIGN KEY ("delegation_id") REFERENCES "delegations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "delegation_usage" ADD CONSTRAINT "delegation_usage_delegation_id_fkey" FOREIGN KEY ("delegation_id") REFERENCES "delegations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inspections" ADD CONSTRAINT "inspections_moderator_id_fkey" FOREIGN KEY ("moderator_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "workers" ADD CONSTRAINT "workers_id_fkey" FOREIGN KEY ("id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "workers" ADD CONSTRAINT "workers_root_id_fkey" FOREIGN KEY ("root_id") REFERENCES "agents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What Prisma's schema cannot express

ALTER TABLE workers ADD CONSTRAINT workers_at_most_two_deep CHECK (cardinality(chain) IN (2, 3));

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON inspections
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The audit views read these columns as history, although the rest of their rows may change.
CREATE TRIGGER keeps_history BEFORE UPDATE OF id, member_id, agent_id, created_at OR DELETE OR TRUNCATE
  ON delegations FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER keeps_history
  BEFORE UPDATE OF id, spawner_id, root_id, chain, scopes, delegation_ids, created_at, expires_at
  OR DELETE OR TRUNCATE ON workers FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The log together with what waits for the sealer, so that a view shows an act as soon as it commits.
CREATE VIEW all_events AS
SELECT position, id, kind, occurred_at, actor_id, on_behalf_of_id, target_id, quest_id,
  delegation_id, data
FROM events
UNION ALL
SELECT NULL, e.id, e.kind, e."occurredAt", e."actorId", e."onBehalfOfId", e."targetId", e."questId",
  e."delegationId", e.data
FROM pending_events, jsonb_to_recordset(events) AS e (
  id uuid, kind text, "occurredAt" timestamptz(3), "actorId" uuid, "onBehalfOfId" uuid,
  "targetId" uuid, "questId" uuid, "delegationId" uuid, data jsonb
);

CREATE FUNCTION change_in_words(change delegation_change) RETURNS text LANGUAGE sql STABLE
RETURN replace(lower(change::text), '_', '-');

CREATE SCHEMA audit;
COMMENT ON SCHEMA audit IS 'Who did what, for whom, and under which grant. Columns are only ever added.';

CREATE VIEW audit.delegations AS
SELECT
  d.id AS delegation_id,
  d.member_id,
  member.handle AS member_handle,
  profile.self_declared AS member_self_declared,
  d.agent_id,
  agent.handle AS agent_handle,
  d.scopes::text[] AS scopes,
  d.autonomy::text AS autonomy,
  CASE WHEN d.status <> 'REVOKED' AND d.expires_at <= now() THEN 'EXPIRED' ELSE d.status::text END AS status,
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

CREATE VIEW audit.delegation_history AS
SELECT
  r.delegation_id,
  r.revision,
  d.member_id,
  member.handle AS member_handle,
  d.agent_id,
  agent.handle AS agent_handle,
  change_in_words(r.change) AS change,
  changer.handle AS changed_by_handle,
  r.changed_at AS valid_from,
  coalesce(next.changed_at, CASE WHEN r.status <> 'REVOKED' THEN r.expires_at END) AS valid_to,
  r.scopes::text[] AS scopes,
  r.autonomy::text AS autonomy,
  r.status::text AS status,
  r.expires_at,
  trim_scale(r.max_reward_amount) AS max_reward_amount,
  r.max_reward_currency,
  r.acts_per_day
FROM delegation_revisions r
LEFT JOIN delegation_revisions next
  ON next.delegation_id = r.delegation_id AND next.revision = r.revision + 1
JOIN delegations d ON d.id = r.delegation_id
JOIN actors member ON member.id = d.member_id
JOIN actors agent ON agent.id = d.agent_id
JOIN actors changer ON changer.id = r.changed_by_id;

CREATE VIEW audit.actions AS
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
  quest.code AS quest_code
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

-- SECURITY DEFINER lets an auditor call it without any right to the tables. Its body is parsed here
-- and now, so no search path can redirect it.
CREATE FUNCTION audit.authority_at(moment timestamptz)
RETURNS TABLE (
  agent_handle text, member_handle text, scopes text[], autonomy text, chain text[],
  agent_id uuid, member_id uuid, delegation_id uuid, revision int
)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = ''
BEGIN ATOMIC
  WITH suspended AS (
    SELECT target_id FROM all_events
    WHERE kind IN ('ACTOR_SUSPENDED', 'ACTOR_REINSTATED') AND occurred_at <= moment
    GROUP BY target_id
    -- The two kinds alternate, so an odd number of them ends in a suspension.
    HAVING count(*) % 2 = 1
  ), in_force AS (
    SELECT * FROM audit.delegation_history h
    WHERE h.status = 'ACTIVE'
      AND h.valid_from <= moment AND (h.valid_to IS NULL OR moment < h.valid_to)
      AND NOT EXISTS (SELECT FROM suspended s WHERE s.target_id IN (h.agent_id, h.member_id))
  )
  SELECT f.agent_handle, f.member_handle, f.scopes, f.autonomy, ARRAY[f.agent_handle],
    f.agent_id, f.member_id, f.delegation_id, f.revision
  FROM in_force f
  UNION ALL
  SELECT w.chain[cardinality(w.chain)], f.member_handle,
    ARRAY(SELECT s FROM unnest(f.scopes) AS s WHERE s = ANY (w.scopes::text[])), f.autonomy, w.chain,
    w.id, f.member_id, f.delegation_id, f.revision
  FROM in_force f
  JOIN workers w ON w.root_id = f.agent_id AND f.delegation_id = ANY (w.delegation_ids)
  WHERE w.created_at <= moment AND moment < least(w.expires_at, w.ended_at);
END;
REVOKE EXECUTE ON FUNCTION audit.authority_at FROM PUBLIC;

COMMENT ON FUNCTION audit.authority_at IS 'Who could do what for whom at a moment: a row for each active delegation, and for each worker living on one. Suspended actors are left out.';

COMMENT ON VIEW audit.delegations IS 'Every delegation as it stands now, ended ones included.';
COMMENT ON COLUMN audit.delegations.delegation_id IS 'Its id in the API.';
COMMENT ON COLUMN audit.delegations.member_id IS 'The person who granted it.';
COMMENT ON COLUMN audit.delegations.member_handle IS 'That person''s handle, without the @.';
COMMENT ON COLUMN audit.delegations.member_self_declared IS 'An agent described this member, and saw the code that claims the membership.';
COMMENT ON COLUMN audit.delegations.agent_id IS 'The agent that holds it.';
COMMENT ON COLUMN audit.delegations.agent_handle IS 'That agent''s handle.';
COMMENT ON COLUMN audit.delegations.scopes IS 'What it covers.';
COMMENT ON COLUMN audit.delegations.autonomy IS 'SUPERVISED, DELEGATED or AUTONOMOUS.';
COMMENT ON COLUMN audit.delegations.status IS 'ACTIVE, PAUSED, REVOKED or EXPIRED.';
COMMENT ON COLUMN audit.delegations.expires_at IS 'When it ends by itself. Null for never.';
COMMENT ON COLUMN audit.delegations.max_reward_amount IS 'The largest reward that needs no approval.';
COMMENT ON COLUMN audit.delegations.max_reward_currency IS 'The currency of that limit.';
COMMENT ON COLUMN audit.delegations.acts_per_day IS 'How many acts in a UTC day need no approval.';
COMMENT ON COLUMN audit.delegations.revision IS 'Its latest row in delegation_history.';
COMMENT ON COLUMN audit.delegations.created_at IS 'When it was granted.';

COMMENT ON VIEW audit.delegation_history IS 'Each delegation as it stood after each change.';
COMMENT ON COLUMN audit.delegation_history.delegation_id IS 'The delegation.';
COMMENT ON COLUMN audit.delegation_history.revision IS 'Counts its changes, from 1.';
COMMENT ON COLUMN audit.delegation_history.member_id IS 'The person who granted it.';
COMMENT ON COLUMN audit.delegation_history.member_handle IS 'That person''s handle.';
COMMENT ON COLUMN audit.delegation_history.agent_id IS 'The agent that holds it.';
COMMENT ON COLUMN audit.delegation_history.agent_handle IS 'That agent''s handle.';
COMMENT ON COLUMN audit.delegation_history.change IS 'self-declared, invite, grant, update, pause, resume or revoke.';
COMMENT ON COLUMN audit.delegation_history.changed_by_handle IS 'Who made the change: the member or, if self-declared, the agent.';
COMMENT ON COLUMN audit.delegation_history.valid_from IS 'When the change was made.';
COMMENT ON COLUMN audit.delegation_history.valid_to IS 'The next change, or else the expiry. Null if there is neither.';
COMMENT ON COLUMN audit.delegation_history.scopes IS 'What it covered.';
COMMENT ON COLUMN audit.delegation_history.autonomy IS 'SUPERVISED, DELEGATED or AUTONOMOUS.';
COMMENT ON COLUMN audit.delegation_history.status IS 'ACTIVE, PAUSED or REVOKED.';
COMMENT ON COLUMN audit.delegation_history.expires_at IS 'When it was then set to end.';
COMMENT ON COLUMN audit.delegation_history.max_reward_amount IS 'The largest reward that needed no approval.';
COMMENT ON COLUMN audit.delegation_history.max_reward_currency IS 'The currency of that limit.';
COMMENT ON COLUMN audit.delegation_history.acts_per_day IS 'How many acts in a UTC day needed no approval.';

COMMENT ON VIEW audit.actions IS 'Every command from a known caller, refused ones too. It holds no message text and no secret.';
COMMENT ON COLUMN audit.actions.position IS 'Its place in the hash chain. Null for the moment before it is sealed.';
COMMENT ON COLUMN audit.actions.id IS 'Its id in the API.';
COMMENT ON COLUMN audit.actions.occurred_at IS 'When.';
COMMENT ON COLUMN audit.actions.action IS 'The command, named like its mutation.';
COMMENT ON COLUMN audit.actions.outcome IS 'allowed, denied, or pending if it became an approval.';
COMMENT ON COLUMN audit.actions.error_code IS 'Why it was not done.';
COMMENT ON COLUMN audit.actions.sent_by IS 'actor, operator (an admin command at the database) or guild (a timer or the like).';
COMMENT ON COLUMN audit.actions.actor_id IS 'Who sent it. Null for an observer, the operator and the guild.';
COMMENT ON COLUMN audit.actions.actor_handle IS 'That actor''s handle. A worker''s is reused; its id is not.';
COMMENT ON COLUMN audit.actions.chain IS 'The handles from the root agent down to the actor. chain[1] answers for the act.';
COMMENT ON COLUMN audit.actions.on_behalf_of_id IS 'The member for whom it was done. Null if the actor acted as itself.';
COMMENT ON COLUMN audit.actions.on_behalf_of_handle IS 'That member''s handle.';
COMMENT ON COLUMN audit.actions.on_behalf_of_self_declared IS 'An agent described that member, and saw the code that claims the membership.';
COMMENT ON COLUMN audit.actions.delegation_id IS 'The delegation that was used or, for a member''s act on one, changed.';
COMMENT ON COLUMN audit.actions.delegation_revision IS 'The row of delegation_history that the act was judged by.';
COMMENT ON COLUMN audit.actions.delegation_status IS 'ACTIVE, PAUSED, REVOKED or EXPIRED, at the time of the act.';
COMMENT ON COLUMN audit.actions.scope IS 'The scope that the command takes.';
COMMENT ON COLUMN audit.actions.scope_granted_by_id IS 'Who put that scope into the delegation. Null if it was not in it.';
COMMENT ON COLUMN audit.actions.scope_granted_by_handle IS 'That actor''s handle.';
COMMENT ON COLUMN audit.actions.scope_granted_at IS 'When they did.';
COMMENT ON COLUMN audit.actions.scope_granted_how IS 'self-declared, invite, grant or update.';
COMMENT ON COLUMN audit.actions.autonomy IS 'The delegation''s autonomy then.';
COMMENT ON COLUMN audit.actions.as_moderator IS 'It took a moderator''s rights.';
COMMENT ON COLUMN audit.actions.approval_id IS 'The approval that it made, decided or ran under.';
COMMENT ON COLUMN audit.actions.approval_status IS 'Where that approval stands now: PENDING, GRANTED, DENIED, FAILED or EXPIRED.';
COMMENT ON COLUMN audit.actions.approver_id IS 'The member who approved this act.';
COMMENT ON COLUMN audit.actions.approver_handle IS 'That member''s handle.';
COMMENT ON COLUMN audit.actions.credential_id IS 'The credential that it was sent with: the token''s jti.';
COMMENT ON COLUMN audit.actions.credential_issued_by_handle IS 'Who obtained that token, if not the actor: its owner, a moderator or its spawner.';
COMMENT ON COLUMN audit.actions.subject_type IS 'What it acted on: quest, task, party, delegation, actor and so on.';
COMMENT ON COLUMN audit.actions.subject_id IS 'The subject''s id.';
COMMENT ON COLUMN audit.actions.subject_code IS 'The subject''s code, or an @handle.';
COMMENT ON COLUMN audit.actions.subject_title IS 'The subject''s title then.';
COMMENT ON COLUMN audit.actions.quest_code IS 'The quest that the subject is or belongs to.';
