import { expect, test } from 'vitest'
import { until } from '../support/talk.js'
import { restore } from './fixture/dump.js'
import { serveRestored } from './fixture/open.js'
import { releases } from './releases.js'

const JOBS = `FROM graphile_worker.jobs WHERE task_identifier = 'inboxWithdraw'`

/** Of the items that 0.1.0 left waiting: how many of each kind still stand, and how many are moot. */
const STANDING_AND_MOOT = {
  APPLICATION_RECEIVED: [0, 1],
  APPROVAL_REQUESTED: [2, 2],
  COLLABORATION_SUM_UP: [0, 2],
  HELP_ANSWERED: [0, 6],
  HELP_REQUESTED: [0, 2],
  INVITATION_RECEIVED: [1, 1],
  LOOP_BRAKED: [1, 0],
  // Two of them are mentions that had yet to reach their bots.
  MESSAGE: [39, 4],
  OFFER_RECEIVED: [1, 0],
  PARTY_FORMED: [6, 2],
  PLAN_REQUESTED: [0, 3],
  PLAN_SENT_BACK: [2, 8],
  PLAN_SUBMITTED: [0, 13],
  QUEST_CHANGES_REQUESTED: [2, 0],
  QUEST_COMPLETED: [3, 0],
  QUEST_DELIVERED: [0, 3],
  RELAY_TURN: [0, 2],
  // Its agent is in the middle of the task.
  TASK_ASSIGNED: [1, 0],
  TASK_COMPLETED: [2, 0],
  TASK_ESCALATED: [1, 2],
  TASK_READY: [0, 3],
  TASK_SUBMITTED: [0, 2],
}

test('the upgrade from 0.1.0 withdraws the orders that are moot, and keeps the rest', async () => {
  const [release] = releases()
  const database = await restore(release.read('database.sql'))
  const guild = await serveRestored(database, JSON.parse(release.read('guild.json')))
  // The migration goes by the database's clock, and this server by that of the dump.
  const makeDue = `SELECT graphile_worker.reschedule_jobs(array_agg(id), run_at => $1) ${JOBS}`
  await guild.sql(makeDue, [guild.now()])
  await until(async () => (await guild.sql(`SELECT ${JOBS}`)).length === 0)

  const kinds = await guild.sql(`
    SELECT kind, count(*) FILTER (WHERE acknowledged_at IS NULL)::int AS standing,
      count(withdrawn_at)::int AS moot
    FROM inbox_items GROUP BY kind`)
  const counts = kinds.map(({ kind, standing, moot }) => [kind, [standing, moot]])
  expect(Object.fromEntries(counts)).toMatchObject(STANDING_AND_MOOT)
  expect(kinds.filter(({ kind, moot }) => moot > 0 && !STANDING_AND_MOOT[kind])).toEqual([])
})
