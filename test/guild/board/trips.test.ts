import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { countTrips } from '../../support/trips.js'

const guild = useGuild()

/** It selects no object, so that every trip is the transaction's. */
async function tripsOf(actor, mutation) {
  const send = () => actor.query(`mutation { sent: ${mutation} { userErrors { message } } }`)
  const { trips, answer } = await countTrips(guild.server.guild, send)
  expect(answer.sent.userErrors).toEqual([])
  return trips
}

async function team() {
  const leader = (await guild.memberWithAgent()).agent
  const worker = (await guild.memberWithAgent()).agent
  return { leader, worker, quest: await questAtWork(leader, [worker]) }
}

/** Adds copies of a task, with what it waits for, since so many mutations would be slow. */
function copy(task, count) {
  return guild.sql(
    `WITH copies AS (
       INSERT INTO tasks (id, code, party_id, party_epoch, title, status, creator_id, assignee_id,
         on_behalf_of_id, lease_seconds, parent_id, ancestor_ids, created_at, updated_at)
       SELECT gen_random_uuid(), concat(code, '-', n), party_id, party_epoch, title, status, creator_id,
         assignee_id, on_behalf_of_id, lease_seconds, parent_id, ancestor_ids, created_at, updated_at
       FROM tasks, generate_series(1, $2::int) AS n WHERE id = $1 RETURNING id)
     INSERT INTO task_dependencies (task_id, blocker_id)
     SELECT copies.id, blocker_id FROM copies, task_dependencies WHERE task_id = $1`,
    [task.id, count],
  )
}

test('creating, starting and completing a task take three trips, in a tree with blockers too', async () => {
  const { leader, worker, quest } = await team()
  const parent = await addTask(leader, quest)
  const first = await addTask(leader, quest, { assigneeId: worker.id, parentId: parent.id })
  await addTask(leader, quest, { assigneeId: worker.id, dependsOn: [parent.id] })
  const create = (rest) =>
    `taskCreate(input: { partyId: "${quest.partyId}", title: "Walk the coast", ${rest} })`

  const trips = [
    await tripsOf(leader, create(`assigneeId: "${worker.id}"`)),
    await tripsOf(leader, create('')),
    await tripsOf(leader, create(`assigneeId: "${worker.id}", dependsOn: ["${first.code}"]`)),
    await tripsOf(worker, `taskStart(id: "${first.code}")`),
    await tripsOf(worker, `taskComplete(id: "${first.id}")`),
  ]
  expect(Math.max(...trips)).toBeLessThanOrEqual(3)
})

test('a command on many tasks takes no trip for each', async () => {
  const { leader, worker, quest } = await team()
  const blocker = await addTask(leader, quest, { assigneeId: worker.id })
  const parent = await addTask(leader, quest)
  const input = { assigneeId: worker.id, parentId: parent.id, dependsOn: [blocker.id] }
  await copy(await addTask(leader, quest, input), 50)
  await worker.do('taskStart', { id: blocker.id })

  expect(await tripsOf(worker, `taskComplete(id: "${blocker.id}")`)).toBeLessThanOrEqual(3)
  expect(await tripsOf(leader, `taskCancel(id: "${parent.id}")`)).toBeLessThanOrEqual(6)
  const left = await guild.sql(
    `SELECT FROM tasks WHERE party_id = $1 AND status NOT IN ('COMPLETED', 'CANCELLED')`,
    [quest.partyId],
  )
  expect(left).toHaveLength(0)
})

test('open tasks that one command frees are offered evenly, with no trip for each', async () => {
  const leader = (await guild.memberWithAgent()).agent
  const workers = [(await guild.memberWithAgent()).agent, (await guild.memberWithAgent()).agent]
  const quest = await questAtWork(leader, workers)
  const blocker = await addTask(leader, quest, { assigneeId: workers[0].id })
  await copy(await addTask(leader, quest, { dependsOn: [blocker.id] }), 19)
  await workers[0].do('taskStart', { id: blocker.id })

  expect(await tripsOf(workers[0], `taskComplete(id: "${blocker.id}")`)).toBeLessThanOrEqual(5)
  const offers = await guild.sql(
    `SELECT count(*)::int FROM inbox_items WHERE party_id = $1 AND kind = 'TASK_AVAILABLE'
     GROUP BY recipient_id`,
    [quest.partyId],
  )
  expect(offers).toEqual([{ count: 10 }, { count: 10 }])
})
