import { beforeEach, expect, test } from 'vitest'
import { timerHandlers } from '../../../src/guild/runtime/timer-handlers.js'
import { DAY, HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish, questAtWork } from '../../support/quests.js'
import { awaitInbox, takeInbox, takeKinds } from '../../support/talk.js'
import { propose } from '../../support/teams.js'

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

test("a holder who negotiated a deadline is reminded of that one, and not of the quest's", async () => {
  const bo = await guild.freeAgent('Bo')
  const [listed, agreed] = [after(5 * DAY), after(10 * DAY)]
  const quest = await publish(leader, ['scout', 'scribe'], { deadline: listed })
  await bo.do('questAccept', { id: quest.id, role: 'scribe' })
  const offer = await propose(ada, 'offerMake', quest, { role: 'scout', deadline: agreed })
  await leader.do('offerAccept', { id: offer.id, revision: 1 })
  for (const each of [leader, ada]) await takeInbox(each)

  await guild.advance(4 * DAY)
  for (const each of [leader, bo]) expect(await awaitInbox(each)).toHaveLength(1)
  await guild.advance(DAY)
  expect(await awaitInbox(leader)).toMatchObject([{ kind: 'QUEST_OVERDUE' }])
  expect(await takeKinds(ada)).toEqual([])

  const summary = expect.stringContaining(agreed)
  await guild.advance(4 * DAY)
  expect(await awaitInbox(ada)).toMatchObject([{ kind: 'QUEST_DUE_SOON', summary }])
  await guild.advance(DAY)
  expect(await awaitInbox(leader)).toMatchObject([{ kind: 'QUEST_OVERDUE', summary }])
  expect(await takeKinds(bo)).toEqual([])
})

test("once every seat has agreed on a later deadline, the quest's is not chased", async () => {
  const quest = await questAtWork(leader, [ada], { deadline: after(5 * DAY) })
  const offer = await propose(ada, 'offerMake', quest, { deadline: after(10 * DAY) })
  await leader.do('offerAccept', { id: offer.id, revision: 1 })
  for (const each of [leader, ada]) await takeInbox(each)
  await guild.advance(9 * DAY)
  await fireBoth(quest)
  expect(await awaitInbox(ada)).toMatchObject([{ kind: 'QUEST_DUE_SOON' }])
  expect(await takeKinds(leader)).toEqual([])
})
