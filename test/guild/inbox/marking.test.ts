import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { countLockWaiters, holdLock } from '../../support/locks.js'
import { addTask } from '../../support/quests.js'
import { inboxOf, partyOf, until } from '../../support/talk.js'

const guild = useGuild()

test('a reader holds no item while it waits for another, so it cannot deadlock with a command', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const first = await addTask(person, party, { assigneeId: ada.id })
  const second = await addTask(person, party, { assigneeId: ada.id })

  // A command locks the orders of its own task first, and then those that it withdraws.
  const { url } = guild.database
  const lock = 'SELECT FROM inbox_items WHERE task_id = $1 FOR UPDATE NOWAIT'
  const command = await holdLock(url, lock, [second.id])
  const reading = inboxOf(ada)
  await until(async () => (await countLockWaiters(url)) > 0)
  await command.query(lock, [first.id])
  await command.query('COMMIT')
  expect(await reading).toHaveLength(2)
})
