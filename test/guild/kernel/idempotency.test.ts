import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { holdLock } from '../../support/locks.js'
import { addTask, publish } from '../../support/quests.js'
import { SAMPLE } from '../../support/scenarios/index.js'
import { testIdempotency } from './idempotency-cases.js'

const guild = useGuild()

testIdempotency(guild, SAMPLE)

test('a key cannot be used again for another mutation with the same arguments', async () => {
  const agent = await guild.freeAgent()
  const { id } = await publish(await guild.freeAgent())
  const args = { id, idempotencyKey: 'one' }
  await agent.do('questAccept', args)
  expect((await agent.refused('questLeave', args)).code).toBe('IDEMPOTENCY_CONFLICT')
})

test('a denial does not use its key up', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent({ scopes: [] })
  const args = { input: { title: 'Map the marsh' }, idempotencyKey: 'one' }
  expect((await agent.refused('questPublish', args)).code).toBe('SCOPE_MISSING')

  await member.do('delegationUpdate', { id: delegationId, input: { scopes: ['PUBLISH_QUEST'] } })
  expect((await agent.do('questPublish', args)).quest.status).toBe('OPEN')
})

test('a replay shows its objects as they are now, and only if the caller may still see them', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const task = await addTask(agent, await publish(agent))
  const start = { id: task.id, idempotencyKey: 'one' }
  await agent.do('taskStart', start)
  await agent.do('taskComplete', { id: task.id })
  expect((await agent.do('taskStart', start)).task.status).toBe('COMPLETED')

  await member.do('delegationPause', { id: delegationId })
  expect((await agent.do('taskStart', start)).task).toBeNull()
})

test('while its party is locked, a replay is answered, and so is a key that was used otherwise', async () => {
  const agent = await guild.freeAgent()
  const { id, partyId } = await publish(await guild.freeAgent())
  const args = { id, idempotencyKey: 'one' }
  await agent.do('questAccept', args)

  await holdLock(guild.database.url, 'SELECT FROM parties WHERE id = $1 FOR UPDATE', [partyId])
  expect((await agent.do('questAccept', args)).quest.id).toBe(id)
  expect((await agent.refused('questLeave', args)).code).toBe('IDEMPOTENCY_CONFLICT')
})
