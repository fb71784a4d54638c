const OUR_PARTIES = 'SELECT id FROM parties WHERE leader_id = ANY ($1::uuid[])'
const BY_PARTY = `party_id IN (${OUR_PARTIES})`

const LISTS = {
  quests: `SELECT q.id, q.status, q.party_id AS "partyId", p.status AS "partyStatus",
      q.delivered_at IS NOT NULL AS delivered,
      EXISTS (SELECT FROM ruling_requests WHERE quest_id = q.id AND closed_at IS NULL) AS disputed,
      json_build_object('actorId', q.publisher_id, 'memberId', q.on_behalf_of_id) AS publisher,
      json_build_object('actorId', p.leader_id, 'memberId', p.on_behalf_of_id) AS leader
    FROM our_quests q JOIN parties p ON p.id = q.party_id`,
  parties: `SELECT id, id AS "partyId", status, max_size AS "maxSize",
      json_build_object('actorId', leader_id, 'memberId', on_behalf_of_id) AS leader
    FROM parties WHERE id IN (${OUR_PARTIES}) AND max_size IS NOT NULL`,
  proposals: `SELECT id, kind, status, revision, awaiting, party_id AS "partyId", seat_id AS "seatId",
      proposed_by_id AS "proposedById", expires_at <= $2 AS expired,
      json_build_object('actorId', host_id, 'memberId', host_for_id) AS "HOST",
      json_build_object('actorId', candidate_id, 'memberId', candidate_for_id) AS "CANDIDATE"
    FROM proposals WHERE ${BY_PARTY}`,
  seats: `SELECT s.id, q.party_id AS "partyId", holder_id AS "actorId", s.on_behalf_of_id AS "memberId"
    FROM seats s JOIN our_quests q ON q.id = s.quest_id WHERE holder_id IS NOT NULL`,
  roster: `SELECT id, party_id AS "partyId", actor_id AS "actorId", on_behalf_of_id AS "memberId"
    FROM party_members WHERE ${BY_PARTY} AND left_at IS NULL`,
  tasks: `SELECT id, status, party_id AS "partyId", assignee_id AS "actorId",
      on_behalf_of_id AS "memberId", lease_expires_at <= $2 AS lapsed,
      code, alias, attempt, derived, escalated, closed_at IS NOT NULL AS closed,
      parent_id AS "parentId", creator_id AS "creatorId", planner_id AS "plannerId",
      reviewer_id AS "reviewerId", distiller_id AS "distillerId", plan_status AS "planStatus",
      plan_revision AS "planRevision",
      ARRAY(SELECT blocker_id FROM task_dependencies WHERE task_id = tasks.id) AS "blockerIds"
    FROM tasks WHERE ${BY_PARTY}`,
  plans: `SELECT id, plan_status AS status FROM tasks WHERE ${BY_PARTY} AND plan_status IS NOT NULL`,
  // The author of a result is whoever handed it in, which need not be the one who holds the task.
  verdicts: `SELECT v.id, code, subject, v.reviewer_id AS "reviewerId", CASE subject
        WHEN 'PLAN' THEN (SELECT author_id FROM plans WHERE task_id = t.id AND revision = v.revision)
        ELSE (SELECT actor_id FROM task_changes
          WHERE task_id = t.id AND kind = 'TASK_SUBMITTED' AND attempt = v.revision)
      END AS "authorId"
    FROM reviews v JOIN tasks t ON t.id = v.task_id WHERE ${BY_PARTY} AND verdict = 'APPROVED'`,
  questions: `SELECT h.id, party_id AS "partyId"
    FROM help_requests h JOIN tasks t ON t.id = h.task_id WHERE ${BY_PARTY}`,
  delegations: 'SELECT id, status FROM delegations WHERE member_id = ANY ($1::uuid[])',
  approvals: `SELECT a.id, a.status, a.expires_at <= $2 AS expired
    FROM approvals a JOIN delegations d ON d.id = a.delegation_id
    WHERE d.member_id = ANY ($1::uuid[])`,
  items: `SELECT id, kind, summary, recipient_id AS "recipientId", task_id AS "taskId",
      quest_id AS "questId", proposal_id AS "proposalId", approval_id AS "approvalId"
    FROM inbox_items WHERE recipient_id = ANY ($1::uuid[]) AND acknowledged_at IS NULL
      AND (quest_id IS NULL OR quest_id IN (SELECT id FROM our_quests))
      AND (party_id IS NULL OR ${BY_PARTY})`,
  scores: `SELECT id, score,
      (SELECT coalesce(sum(points), 0) FROM reputation_entries WHERE actor_id = actors.id) AS ledger
    FROM actors WHERE id = ANY ($1::uuid[])`,
  authority: `SELECT agent_id AS id, member_id AS "memberId", scopes, autonomy
    FROM audit.authority_at($2) WHERE member_id = ANY ($1::uuid[])`,
}

const COLUMNS = Object.entries(LISTS).map(
  ([name, rows]) =>
    `(SELECT coalesce(json_agg(r ORDER BY r.id), '[]') FROM (${rows}) r) AS ${name}`,
)

/** What the database holds about these actors, with each list in order of creation. */
export async function readState(guild, actorIds) {
  // It runs after every turn, and has a name so that PostgreSQL need not plan it each time.
  const { rows } = await guild.server.guild.database.pool.query({
    name: 'modelState',
    text: `WITH our_quests AS (SELECT * FROM quests WHERE publisher_id = ANY ($1::uuid[]))
      SELECT ${COLUMNS.join(', ')}`,
    values: [actorIds, guild.now()],
  })
  return rows[0]
}
