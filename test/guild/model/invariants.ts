import { expect } from 'vitest'
import { APPROVAL_TRANSITIONS } from '../../../src/guild/authority/approvals/approvals.js'
import { DELEGATION_TRANSITIONS } from '../../../src/guild/authority/delegations/status.js'
import { STANDING_PARTY_TRANSITIONS } from '../../../src/guild/work/parties/transitions.js'
import { PROPOSAL_TRANSITIONS } from '../../../src/guild/work/proposals/transitions.js'
import { PARTY_FOLLOWS, QUEST_TRANSITIONS } from '../../../src/guild/work/quests/transitions.js'
import { PLAN_TRANSITIONS } from '../../../src/guild/work/reviews/plan-status.js'
import { TASK_TRANSITIONS } from '../../../src/guild/work/tasks/transitions.js'

const MACHINES = {
  quests: { table: QUEST_TRANSITIONS, first: ['OPEN', 'FORMING_PARTY'] },
  parties: { table: STANDING_PARTY_TRANSITIONS, first: ['RECRUITING'] },
  proposals: { table: PROPOSAL_TRANSITIONS, first: ['PENDING'] },
  tasks: { table: TASK_TRANSITIONS, first: ['OPEN', 'ASSIGNED'] },
  plans: { table: PLAN_TRANSITIONS, first: ['NEEDED'] },
  delegations: { table: DELEGATION_TRANSITIONS, first: ['ACTIVE'] },
  approvals: { table: APPROVAL_TRANSITIONS, first: ['PENDING'] },
}

/** The states that some of these actions, taken in their order, lead to. */
function reachable(table, from, actions = []) {
  const states = [from]
  for (const action of actions) states.push(...states.flatMap((each) => table[each][action] ?? []))
  return states
}

export function expectStatesFollowTables({ state, authority }, before, follows) {
  for (const [list, { table, first }] of Object.entries(MACHINES)) {
    // A parent follows its children instead.
    for (const { id, status, expired } of state[list].filter((row) => !row.derived)) {
      const was = before[list].find((row) => row.id === id)?.status
      const possible = (was ? [was] : first).flatMap((from) =>
        reachable(table, from, follows[list]),
      )
      // No action leads to a delegation's expiry, but it may be written down once it is due.
      const delegation = authority.delegations.find((each) => each.id === id)
      if (delegation && was !== 'REVOKED' && authority.hasEnded(delegation))
        possible.push('EXPIRED')
      // Nearly any change to a party can close a proposal, or write its expiry down.
      if (list === 'proposals' && was === 'PENDING') possible.push(expired ? 'EXPIRED' : 'CLOSED')
      expect(possible, `one of the ${list} was ${was}`).toContain(status)
    }
  }
  for (const quest of state.quests) expect(quest.partyStatus).toBe(PARTY_FOLLOWS[quest.status])
}

export function expectTeamsInOrder(world) {
  const { parties, quests, proposals } = world.state
  expect(parties.filter((party) => world.inParty('roster', party).length > party.maxSize)).toEqual(
    [],
  )
  const ended = [...parties, ...quests].filter(
    (each) => (each.partyStatus ?? each.status) === 'DISBANDED',
  )
  const pending = proposals.filter((each) => each.status === 'PENDING' && !each.expired)
  expect(pending.filter(({ partyId }) => ended.some((each) => each.partyId === partyId))).toEqual(
    [],
  )
}

export function expectScoresEqualLedger({ state }) {
  expect(state.scores.filter(({ score, ledger }) => score !== ledger || score < 0)).toEqual([])
}

export function expectAuthorityAsModelled({ state, actors, members, authority }) {
  const describe = (id, { memberId, scopes, autonomy }) =>
    `${id} for ${memberId}, ${autonomy}: ${scopes.toSorted().join()}`
  const modelled = actors.flatMap(({ id }) =>
    members.flatMap((member) => {
      const delegation = authority.inForce(id, member.id)
      return delegation ? describe(id, delegation) : []
    }),
  )
  const audited = state.authority.map((row) => describe(row.id, row))
  expect(audited.toSorted(), 'audit.authority_at').toEqual(modelled.toSorted())
}

/** The trail holds exactly the scoped acts that the model saw, and each had authority at its time. */
export async function expectTrailAsModelled({ guild, actors, acts }, since) {
  const audited = await guild.sql(
    `SELECT action, actor_id AS "actorId", on_behalf_of_id AS "memberId", approver_id AS "approverId",
       on_behalf_of_id IS NULL OR EXISTS (
         SELECT FROM audit.authority_at(a.occurred_at) held
         WHERE held.agent_id = a.actor_id AND held.member_id = a.on_behalf_of_id
           AND held.delegation_id = a.delegation_id AND a.scope = ANY (held.scopes)
       ) AS "hadAuthority"
     FROM audit.actions a
     WHERE outcome = 'allowed' AND scope IS NOT NULL AND action <> 'workerSpawn'
       AND actor_id = ANY ($1) AND occurred_at >= $2
     ORDER BY position`,
    [actors.map((actor) => actor.id), since],
  )
  expect(audited).toEqual(acts.map((act) => ({ ...act, hadAuthority: true })))
}
