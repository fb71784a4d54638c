import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seesDetails, sqlRunsWithDetails } from '../../../src/guild/runs/access.js'
import { idsOf, idsWhere, orNull, rowsOf, useProperties } from './property.js'
import { active, storeAgents, storeCredentials, storeMembers } from './rows.js'

const forAll = useProperties()

const index = fc.nat(2)
const keepers = rowsOf({ owner: orNull(index), sponsor: orNull(index) }, 3)
const runs = rowsOf({ agent: index, member: orNull(index), credential: fc.nat(1) }, 60)

test("the predicate and the SQL agree on who reads a run's details", () =>
  forAll({ keepers, runs, actsFor: fc.subarray([0, 1, 2]) }, async (step, drawn) => {
    const { tx, now } = step
    const members = await storeMembers(step, active(3))
    const agents = []
    for (const { id } of await storeAgents(step, active(3))) {
      const { owner, sponsor } = drawn.keepers[agents.length]
      const classification = owner === null ? 'FREE_AGENT' : 'PERSONAL'
      const data = { classification, ownerId: members[owner]?.id, sponsorId: members[sponsor]?.id }
      agents.push({ id, agent: await tx.agent.update({ where: { id }, data }) })
    }
    const [{ id: actorId }] = agents
    const credentials = await storeCredentials(step, [{ actorId }, { actorId }])
    const times = { startedAt: now, reportedAt: now, expiresAt: now }
    const usual = { ...times, secretHash: '', drivesModel: false, attempt: 1 }
    const all = await tx.run.createManyAndReturn({
      data: drawn.runs.map((run) => ({
        ...usual,
        agentId: agents[run.agent].id,
        onBehalfOfId: members[run.member]?.id,
        credentialId: credentials[run.credential].id,
      })),
    })

    const actsFor = drawn.actsFor.map((each) => members[each].id)
    const agent = { id: actorId, actsFor, withheld: [] }
    const callers = [
      null,
      ...members.map(({ id }) => ({ id, member: {} })),
      agent,
      { ...agent, withheld: [{}] },
      ...all.slice(0, 6).map((run) => ({ ...agent, run })),
    ]
    const agentOf = ({ agentId }) => agents.find(({ id }) => id === agentId)
    for (const me of callers) {
      const reader = { me, viewer: { credential: credentials[0] } }
      expect(await idsWhere(tx, 'runs AS run', sqlRunsWithDetails(reader))).toEqual(
        idsOf(all.filter((run) => seesDetails(reader, run, agentOf(run)))),
      )
    }
  }))
