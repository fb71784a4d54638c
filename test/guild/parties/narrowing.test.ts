import { expect, test } from 'vitest'
import { MOST_NARROWED } from '../../../src/guild/work/parties/narrowing.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'

const guild = useGuild()

test('lists across parties are the same for someone in too many to narrow them by', async () => {
  const [busy, stranger] = [await guild.freeAgent(), await guild.freeAgent()]
  await guild.sql(
    `INSERT INTO parties (id, name, status, leader_id, created_at)
     SELECT gen_random_uuid(), 'Filler', 'DISBANDED', $1, now() FROM generate_series(0, $2::int)`,
    [busy.id, MOST_NARROWED],
  )
  for (const leader of [busy, stranger]) {
    const quest = await questAtWork(leader, [await guild.freeAgent()])
    await addTask(leader, quest, { title: leader.handle })
    await leader.do('messageSend', {
      input: { to: { partyId: quest.partyId }, text: leader.handle },
    })
  }
  const read = () =>
    busy.query(`{
      tasks { nodes { title } } messages { nodes { text } } counts { tasks { status count } }
      parties(mine: true, status: [ACTIVE]) { nodes { id } }
    }`)

  const narrowed = await read()
  expect(narrowed.tasks.nodes).toEqual([{ title: busy.handle }])
  expect(narrowed.messages.nodes).toEqual([{ text: busy.handle }])
  expect(narrowed.parties.nodes).toHaveLength(1)
  await guild.sql(
    `INSERT INTO party_members (id, party_id, actor_id, joined_at)
     SELECT gen_random_uuid(), id, leader_id, now() FROM parties WHERE name = 'Filler'`,
  )
  expect(await read()).toEqual(narrowed)
})
