import { expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { countLockWaiters, holdLock, keepWaitingInDatabase } from '../../support/locks.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { inboxOf, partyOf, say, until } from '../../support/talk.js'

const guild = useGuild()

test('of two requests that acknowledge an item at once, only one counts it', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  await say(person, party, `${ada.handle} Hello.`)
  const ids = (await inboxOf(ada)).map(({ id }) => id)
  expect(ids).toHaveLength(1)

  const { url } = guild.database
  const holder = await holdLock(url, 'SELECT FROM inbox_items WHERE id = $1 FOR UPDATE', ids)
  const both = Promise.all([1, 2].map(() => ada.do('inboxAcknowledge', { ids })))
  await until(async () => (await countLockWaiters(url)) > 0)
  await holder.query('COMMIT')
  expect((await both).map(({ count }) => count).toSorted((a, b) => a - b)).toEqual([0, 1])
})

test('a release lets through what a command was still holding back when it was sent', async () => {
  const moderator = await guild.moderator()
  const ada = await guild.freeAgent('Ada')
  const bo = await guild.freeAgent('Bo')
  await moderator.do('wakeLimitSet', { agentId: ada.id, perHour: 1 })

  const { url } = guild.database
  const lock = 'SELECT FROM wake_limits WHERE agent_id = $1 FOR UPDATE'
  const command = await holdLock(url, lock, [ada.id])
  await command.query(
    `INSERT INTO inbox_items (id, recipient_id, charged_to_id, cause, kind, summary, holds, created_at)
    VALUES (gen_random_uuid(), $1, $2, 'late', 'MESSAGE', 'A late one.', '{WAKE_LIMIT}', now())`,
    [bo.id, ada.id],
  )
  const releasing = moderator.do('wakeUpsRelease', { agentId: ada.id })
  await until(async () => (await countLockWaiters(url)) > 0)
  await command.query('COMMIT')
  expect((await releasing).count).toBe(1)
})

test('a task that is given to an agent while its delegation ends reaches the member', async () => {
  const leader = await guild.member()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const quest = await questAtWork(leader, [agent])
  const task = await addTask(leader, quest)
  await say(leader, quest, `${agent.handle} Hello.`)

  // The revocation has locked the agent's inbox by the time that it waits for this item.
  keepWaitingInDatabase(guild)
  const { url } = guild.database
  const lock = 'SELECT FROM inbox_items WHERE recipient_id = $1 FOR UPDATE'
  const holder = await holdLock(url, lock, [agent.id])
  const revoking = member.do('delegationRevoke', { id: delegationId })
  await until(async () => (await countLockWaiters(url)) === 1)
  const assigning = leader.do('taskAssign', { id: task.id, assigneeId: agent.id })
  await until(async () => (await countLockWaiters(url)) === 2)
  await holder.query('COMMIT')
  await Promise.all([revoking, assigning])

  expect(await inboxOf(member, 'kind')).toContainEqual({ kind: 'TASK_ASSIGNED' })
})

test('a delegation that expires while a command waits for a lock has ended for its wake-ups', async () => {
  const leader = await guild.member()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const quest = await questAtWork(leader, [agent])
  const expiresAt = new Date(guild.now().getTime() + HOUR).toISOString()
  await member.do('delegationUpdate', { id: delegationId, input: { expiresAt } })

  keepWaitingInDatabase(guild)
  const { url } = guild.database
  const holder = await holdLock(url, 'SELECT FROM parties WHERE id = $1 FOR UPDATE', [
    quest.partyId,
  ])
  const cancelling = leader.do('questCancel', { id: quest.id })
  await until(async () => (await countLockWaiters(url)) === 1)
  await guild.advance(HOUR, { fireTimers: false })
  await holder.query('COMMIT')
  await cancelling

  expect(await inboxOf(member, 'kind')).toContainEqual({ kind: 'QUEST_CANCELLED' })
})
