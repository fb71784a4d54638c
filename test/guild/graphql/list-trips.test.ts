import { getNamedType, isLeafType } from 'graphql'
import { beforeAll, expect, test, vi } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { MOST_PREPARED_READS, readValue } from '../../../src/platform/database/composed-reads.js'
import { plainValue } from '../../../src/platform/database/rows.js'
import { querySql } from '../../../src/platform/database/statements.js'
import { inTransaction } from '../../../src/platform/database/transaction.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork } from '../../support/quests.js'
import { countTrips } from '../../support/trips.js'

const guild = useGuild()

let leader
let worker
let passedTo
let quest
let task
let message

beforeAll(async () => {
  leader = (await guild.memberWithAgent()).agent
  worker = (await guild.memberWithAgent()).agent
  const leaving = await guild.memberWithAgent()
  passedTo = leaving.member
  quest = await questAtWork(leader, [worker, leaving.agent])
  task = await addTask(leader, quest, { assigneeId: worker.id })
  await addTask(leader, quest, { assigneeId: leaving.agent.id })
  const input = { to: { partyId: quest.partyId }, text: `${worker.handle} Go.` }
  message = (await leader.do('messageSend', { input })).message
  await leaving.member.do('delegationRevoke', { id: leaving.delegationId })
})

async function read(reader, query) {
  const { trips, answer } = await countTrips(guild.server.guild, () => reader.query(query))
  return { trips, found: Object.values(answer)[0] }
}

const NAME = '{ id handle displayName }'

test.for([
  ['', `code title publisher ${NAME} roles { name seats { holder ${NAME} } }`],
  ['(status: [IN_PROGRESS])', `tags dueAt roles { skills seats { closed holder ${NAME} } }`],
  [
    '(last: 5, status: [OPEN, IN_PROGRESS])',
    `roles { filled seats { holder ${NAME} onBehalfOf ${NAME} } }
    party { name leader ${NAME} members { actor ${NAME} onBehalfOf ${NAME} } }`,
  ],
])('quests%s takes one round trip for %s', async ([args, fields]) => {
  const { trips, found } = await read(leader, `{ quests${args} { nodes { ${fields} } } }`)
  const holders = found.nodes[0].roles.flatMap(({ seats }) => seats.map(({ holder }) => holder.id))
  expect(holders).toEqual([worker.id, passedTo.id])
  expect(trips).toBe(1)
})

test('a field that is asked of a page by itself is what it is in the whole quest', async () => {
  const { id } = await publish(leader, [], {
    description: 'Every bay.',
    reward: { amount: '12.5', currency: 'USD' },
    deadline: '2099-01-01T00:00:00Z',
    tags: ['maps'],
  })
  await leader.do('questCancel', { id, reason: 'Too far.' })
  const linked = { reward: '{ amount currency }', onBehalfOf: '{ id }', publisher: '{ id }' }
  const leaves = Object.values(schema.getType('Quest').getFields())
    .filter(({ type }) => isLeafType(getNamedType(type)))
    .map(({ name }) => [name, ''])
  for (const [field, below] of [...leaves, ...Object.entries(linked)]) {
    const { quests, quest: whole } = await leader.query(`{
      quests(status: [CANCELLED]) { nodes { ${field} ${below} } }
      quest(id: "${id}") { ${field} ${below} }
    }`)
    expect(quests.nodes, field).toEqual([whole])
  }
})

test('roles that were read briefly do not stand in for whole ones', async () => {
  const { brief, whole } = await leader.query(`{
    brief: quests { nodes { roles { name } party { quest { roles { minTier } } } } }
    whole: quests { nodes { a: roles { name } b: roles { minTier } } }
  }`)
  expect(brief.nodes[0].party.quest.roles[0]).toEqual({ minTier: 'APPRENTICE' })
  expect(whole.nodes[0].b[0]).toEqual({ minTier: 'APPRENTICE' })
})

test.for(['all parties', 'one party'])('tasks takes two round trips, for %s', async (scope) => {
  const args = scope === 'one party' ? `(partyId: "${quest.partyId}")` : ''
  const fields = `title status creator ${NAME} assignee ${NAME} party { quest { code } }`
  const { trips, found } = await read(leader, `{ tasks${args} { nodes { ${fields} } } }`)
  expect(found.nodes.map(({ assignee }) => assignee.id)).toEqual([worker.id, passedTo.id])
  expect(trips).toBe(2)
})

test('messages takes two round trips', async () => {
  const { trips, found } = await read(worker, `{ messages { nodes { id sender ${NAME} } } }`)
  expect(found.nodes).toMatchObject([{ id: message.id, sender: { id: leader.id } }])
  expect(trips).toBe(2)
})

test('the inbox takes two round trips, and marks only its page as seen', async () => {
  await addTask(leader, quest, { assigneeId: worker.id })
  const items = () =>
    guild.sql(
      `SELECT id, subject_id IS NOT NULL AS "isAbout", seen_at IS NOT NULL AS "isSeen"
       FROM inbox_items WHERE recipient_id = $1 AND acknowledged_at IS NULL ORDER BY position`,
      [worker.id],
    )
  const before = await items()
  const page = before.slice(0, -1)
  expect(before.at(-1)).toMatchObject({ isAbout: true, isSeen: false })
  expect(page).toContainEqual(expect.objectContaining({ isAbout: true, isSeen: false }))

  const { trips, found } = await read(worker, `{ inbox(first: ${page.length}) { nodes { id } } }`)
  expect(found.nodes).toEqual(page.map(({ id }) => ({ id })))
  expect(trips).toBe(2)
  const marked = page.map((item) => ({ ...item, isSeen: item.isAbout }))
  expect(await items()).toEqual([...marked, before.at(-1)])
})

test('a message by its id takes one round trip after the check', async () => {
  const { trips, found } = await read(worker, `{ message(id: "${message.id}") { id } }`)
  expect({ trips, found }).toEqual({ trips: 2, found: { id: message.id } })
})

test('a task by its id takes one round trip, after the check and the finding of its id', async () => {
  const { trips, found } = await read(worker, `{ task(id: "${task.id}") { id } }`)
  expect({ trips, found }).toEqual({ trips: 3, found: { id: task.id } })
})

test('only so many composed reads are prepared, and the rest still work', async () => {
  await inTransaction(guild.server.guild.database, async (tx) => {
    for (let number = 0; number < 2 * MOST_PREPARED_READS; number++) {
      const shape = plainValue(String(number))
      expect(await readValue(tx, shape, { prepare: 'while there is room' })).toBe(number)
    }
    const prepared = await querySql(tx)`
      SELECT FROM pg_prepared_statements WHERE name ~ '^read[0-9]+$'`
    expect(prepared.length).toBeGreaterThan(0)
    expect(prepared.length).toBeLessThanOrEqual(MOST_PREPARED_READS)
  })
})

test('a caller who asks for quests in many ways leaves the other lists prepared', async () => {
  const links = [
    `publisher ${NAME}`,
    `onBehalfOf ${NAME}`,
    'roles { name }',
    'party { name }',
    'tags',
  ]
  for (const args of ['first: 1', 'last: 1', 'shared: true', 'shared: false', 'status: [OPEN]']) {
    for (let chosen = 0; chosen < 2 ** links.length; chosen++) {
      const fields = links.filter((_link, index) => chosen & (1 << index)).join(' ')
      await leader.query(`{ quests(${args}) { nodes { id ${fields} } } }`)
    }
  }

  const sent = vi.spyOn(guild.server.guild.database.pool, 'query')
  await worker.query('{ inbox(last: 1, withoutDecisions: true) { nodes { id } } }')
  const reads = sent.mock.calls.map(([each]) => each).filter(({ text }) => text.includes('marked'))
  sent.mockRestore()
  expect(reads).toMatchObject([{ name: expect.stringMatching(/./) }])
})
