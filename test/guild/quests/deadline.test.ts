import { beforeEach, expect, test } from 'vitest'
import { timerHandlers } from '../../../src/guild/core/timer-handlers.js'
import { DAY, HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish, questAtWork } from '../../support/quests.js'
import { awaitInbox, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

const after = (time) => later(guild.now(), time).toISOString()

let leader
let ada

beforeEach(async () => {
  leader = await guild.freeAgent('Leader')
  ada = await guild.freeAgent('Ada')
})

/** As a job that runs late, or twice, would. */
async function fireBoth({ id }) {
  const handlers = timerHandlers(guild.server.guild)
  await handlers.questRemind({ id })
  await handlers.questOverdue({ id })
}

test('the party is reminded a day before, and the leader told when it has passed, once each', async () => {
  const deadline = after(5 * DAY)
  const quest = await questAtWork(leader, [ada], { deadline })
  await takeInbox(leader)
  await guild.advance(4 * DAY)
  for (const each of [leader, ada]) {
    expect(await awaitInbox(each)).toMatchObject([
      { kind: 'QUEST_DUE_SOON', summary: expect.stringContaining(deadline) },
    ])
  }
  await fireBoth(quest)
  await guild.advance(DAY)
  expect(await awaitInbox(leader)).toMatchObject([{ kind: 'QUEST_OVERDUE' }])
  await fireBoth(quest)
  expect([...(await takeKinds(leader)), ...(await takeKinds(ada))]).toEqual([])
})

test('with little time, the reminder comes halfway', async () => {
  const { id } = await publish(leader, ['scout'], { deadline: after(4 * HOUR) })
  const jobs = await guild.sql(
    "SELECT run_at FROM graphile_worker.jobs WHERE key LIKE 'questRemind%' || $1 || '%'",
    [id],
  )
  expect((jobs[0].run_at - guild.now().getTime()) / HOUR).toBeCloseTo(2, 1)
})

test('a changed deadline takes the timers with it, and a removed one ends them', async () => {
  const quest = await publish(leader, ['scout'], { deadline: after(3 * DAY) })
  const deadline = after(10 * DAY)
  await leader.do('questUpdate', { id: quest.id, input: { deadline } })
  await guild.advance(4 * DAY)
  await fireBoth(quest)
  expect(await takeKinds(leader)).toEqual([])

  await guild.advance(5 * DAY)
  expect(await awaitInbox(leader)).toMatchObject([
    { kind: 'QUEST_DUE_SOON', summary: expect.stringContaining(deadline) },
  ])
  await leader.do('questUpdate', { id: quest.id, input: { deadline: null } })
  await guild.advance(2 * DAY)
  await fireBoth(quest)
  expect(await takeKinds(leader)).toEqual([])
})

test('delivered work is not chased, until it is sent back', async () => {
  const quest = await questAtWork(leader, [ada], { deadline: after(3 * DAY) })
  await ada.do('questDeliver', { id: quest.id })
  await takeInbox(leader)
  await guild.advance(4 * DAY)
  await fireBoth(quest)
  expect(await takeKinds(leader)).toEqual([])

  await leader.do('questRequestChanges', { id: quest.id, reason: 'Add a scale.' })
  await guild.advance(0)
  expect(await awaitInbox(leader)).toMatchObject([{ kind: 'QUEST_OVERDUE' }])
})
