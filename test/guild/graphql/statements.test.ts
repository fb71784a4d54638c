import { beforeAll, expect, test } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, questInReview, taskAtWork } from '../../support/quests.js'

const guild = useGuild()

const ACTOR = `handle reputation { score }
  ... on Agent { autonomy owner { handle } sponsor { handle } }`

/** For each list, a selection that follows its links and its nested lists. */
const SELECTIONS = {
  members: `agents(first: 3) { nodes { ${ACTOR} } }`,
  agents: ACTOR,
  workers: ACTOR,
  delegations: `member { handle } agent { ${ACTOR} }`,
  approvals: 'requester { handle } delegation { member { handle } } quest { code } task { code }',
  auditEntries: `explanation actor { handle } onBehalfOf { handle } delegation { status }
    scopeGrantedBy { handle } approval { status } approver { handle }`,
  credentials: `actor { ${ACTOR} }`,
  invites: 'issuer { handle } usedBy { handle }',
  quests: `publisher { handle } onBehalfOf { handle } party { leader { handle } }
    roles { count filled seats { holder { handle } onBehalfOf { handle } } }
    deliveries(first: 3) { nodes { deliveredBy { handle } } }`,
  parties: `quest { code } progress { percent } members { actor { handle } }
    tasks(first: 3) { nodes { assignee { handle } dependsOn { code } deliverables { name } } }
    deliverables(first: 3) { nodes { task { code } contributor { handle } } }
    messages(first: 3) { nodes { sender { handle } party { name } } }`,
  tasks: `party { quest { code } } creator { handle } assignee { handle } reviewer { handle }
    dependsOn { code } deliverables { contributor { handle } }`,
  reputationEntries: 'actor { handle } quest { code }',
  activities: `actor { handle } onBehalfOf { handle } target { handle } quest { code }
    party { name } task { code } delegation { status } message { text }`,
}

const QUERIES = {
  snapshot: `{ snapshot(limit: 20) {
    members { ${SELECTIONS.members} } agents { ${SELECTIONS.agents} }
    quests { ${SELECTIONS.quests} } parties { ${SELECTIONS.parties} }
  } }`,
}
for (const [list, selection] of Object.entries(SELECTIONS)) {
  QUERIES[list] = `{ ${list}(first: 200) { nodes { ${selection} } } }`
}

const MORE_ROUNDS = 8

let reader

/** Adds to every list: new actors, and a quest of the reader's that they take to its end. */
async function playQuest() {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'DELEGATED' })
  const quest = await questAtWork(reader, [agent])
  const first = await taskAtWork(reader, quest, agent)
  await agent.do('taskComplete', {
    id: first.id,
    deliverables: [{ name: 'Map', content: 'Reeds' }],
  })
  await agent.do('messageSend', { input: { to: { partyId: quest.partyId }, text: 'Done.' } })
  await agent.do('questDeliver', { id: quest.id })
  await reader.do('questComplete', { id: quest.id })

  const own = await questInReview(agent, [reader])
  const { approval } = await agent.attempt('questComplete', { id: own.id })
  await member.do('approvalGrant', { id: approval.id })

  const underWay = await questAtWork(reader, [agent])
  const blocker = await addTask(reader, underWay, { assigneeId: agent.id, reviewerId: reader.id })
  await addTask(reader, underWay, { dependsOn: [blocker.id] })
  await agent.do('workerSpawn', { input: { scopes: [], taskIds: [blocker.id] } })
}

/** Sealing and following the log go on in the background, whatever is asked. */
function isOfTheLog({ sql }) {
  return /pending|sealer|advisory|"events"|\bevents\b|^(BEGIN|COMMIT|SET)/i.test(sql)
}

async function measure() {
  const costs = {}
  for (const [name, query] of Object.entries(QUERIES)) {
    await guild.server.guild.log.flush()
    const start = guild.logs.length
    const data = await reader.query(query)
    const statements = guild.logs.slice(start).filter((entry) => entry.msg === 'statement')
    costs[name] = {
      size: JSON.stringify(data).length,
      statements: statements.filter((entry) => !isOfTheLog(entry)).length,
    }
  }
  return costs
}

let short
let long

beforeAll(async () => {
  // A moderator, so that the lists of credentials and invites grow too.
  reader = await guild.moderator()
  await playQuest()
  short = await measure()
  for (let round = 0; round < MORE_ROUNDS; round++) await playQuest()
  long = await measure()
})

test('every list is measured', () => {
  const fields = Object.values(schema.getQueryType().getFields())
  const lists = fields.filter((field) => String(field.type).endsWith('Connection!'))
  expect(Object.keys(SELECTIONS).toSorted()).toEqual(lists.map((field) => field.name).toSorted())
})

test.each(Object.keys(QUERIES))('%s costs no statement for each of its objects', (name) => {
  expect(long[name].size).toBeGreaterThan(2 * short[name].size)
  expect(short[name].statements).toBeGreaterThan(0)
  // Loads that run side by side may share a batch or not, so the count can differ by a few.
  // A statement for each object would add at least one a round.
  expect(long[name].statements - short[name].statements).toBeLessThan(MORE_ROUNDS)
})
