import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask } from '../../support/quests.js'
import { standingParty } from '../../support/teams.js'

const guild = useGuild()

/** Adds copies of a task, since a thousand mutations would be slow. */
function copy(task, count, status) {
  return guild.sql(
    `INSERT INTO tasks (id, code, party_id, party_epoch, title, status, creator_id, lease_seconds,
       parent_id, ancestor_ids, created_at, updated_at)
     SELECT gen_random_uuid(), concat(code, $3::task_status, n), party_id, party_epoch, title, $3,
       creator_id, lease_seconds, parent_id, ancestor_ids, created_at, updated_at
     FROM tasks, generate_series(1, $2::int) AS n WHERE id = $1`,
    [task.id, count, status],
  )
}

test('a party is limited to a thousand unfinished tasks, however many it has finished', async () => {
  const leader = await guild.member()
  const party = await standingParty(leader)
  const first = await addTask(leader, party)
  await copy(first, 1000, 'CANCELLED')
  await copy(first, 998, 'OPEN')
  await addTask(leader, party)

  const input = { partyId: party.id, title: 'One too many' }
  expect(await leader.refused('taskCreate', { input })).toMatchObject({
    code: 'LIMIT_REACHED',
    message: expect.stringContaining('1000 unfinished tasks'),
  })
  await leader.do('taskStart', { id: first.id })
  await leader.do('taskComplete', { id: first.id })
  await leader.do('taskCreate', { input })
})

test('one task has at most a thousand children, since each move of one reads them all', async () => {
  const leader = await guild.member()
  const party = await standingParty(leader)
  const parent = await addTask(leader, party)
  await copy(await addTask(leader, party, { parentId: parent.id }), 999, 'CANCELLED')

  const input = { partyId: party.id, title: 'One too many' }
  expect(
    await leader.refused('taskCreate', { input: { ...input, parentId: parent.id } }),
  ).toMatchObject({ code: 'LIMIT_REACHED', message: expect.stringContaining('1000 children') })
  await leader.do('taskCreate', { input })
})
