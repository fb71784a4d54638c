import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'

const guild = useGuild()

/** Its only leaf has an id from before its parents', as a server whose clock is behind would give it. */
async function treeWithEarlyLeaf() {
  const leader = (await guild.memberWithAgent()).agent
  const worker = (await guild.memberWithAgent()).agent
  const quest = await questAtWork(leader, [worker])
  const top = await addTask(leader, quest)
  const middle = await addTask(leader, quest, { parentId: top.id })
  await guild.sql(
    `INSERT INTO tasks (id, code, party_id, party_epoch, title, status, creator_id, lease_seconds,
       parent_id, ancestor_ids, created_at, updated_at)
     SELECT overlay(id::text PLACING '00' FROM 1)::uuid, code || '-1', party_id, party_epoch, title,
       status, creator_id, lease_seconds, id, ancestor_ids || id, created_at, updated_at
     FROM tasks WHERE id = $1`,
    [middle.id],
  )
  await guild.sql('UPDATE tasks SET derived = true WHERE id = $1', [middle.id])
  return { leader, quest, top }
}

test.each(['taskCancel', 'questCancel'])(
  '%s cancels a tree in which a child seems older than its parent',
  async (mutation) => {
    const { leader, quest, top } = await treeWithEarlyLeaf()

    await leader.do(mutation, { id: mutation === 'taskCancel' ? top.id : quest.id })

    const tasks = await guild.sql('SELECT status FROM tasks WHERE party_id = $1', [quest.partyId])
    expect(tasks.map(({ status }) => status)).toEqual(['CANCELLED', 'CANCELLED', 'CANCELLED'])
  },
)
