import { expect, test } from 'vitest'
import { serveInbox, serveRuns } from '../../src/client/index.js'
import { SECOND } from '../../src/platform/clock.js'
import { useGuild } from '../support/guild.js'
import { addTask } from '../support/quests.js'
import { inboxOf, partyOf, say, until } from '../support/talk.js'
import { runsOf, serving } from './serving.js'

// Work that has been done must not be done again because its report was late or turned away.

const guild = useGuild()

async function woken() {
  const { member, agent } = await guild.memberWithAgent()
  await say(member, agent, 'Wake up')
  return agent
}

const outlastItsRun = () => guild.advance(91 * SECOND)

test.for([
  ['a handler', { serve: serveInbox }],
  ['a model', { serve: serveRuns, drivesModel: true }],
] as const)('a message that %s finished after its run was lost comes no more', async ([, how]) => {
  const agent = await woken()
  const loop = await serving(agent, outlastItsRun, how)
  expect((await loop.outcome()).recorded.status).toBe('LOST')
  expect(await inboxOf(agent)).toEqual([])
  expect(await runsOf(agent)).toHaveLength(1)
})

test("a lost model run's order for a task still comes again", async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  await addTask(person, party, { assigneeId: agents[0].id })
  const handle = ({ attempt }) => attempt === 1 && outlastItsRun()
  const loop = await serving(agents[0], handle, { drivesModel: true })
  expect((await loop.outcome(2)).entries[0].item.kind).toBe('TASK_ASSIGNED')
})

test('a report that a proxy turns away is left out, and the run succeeds with its cost', async () => {
  const agent = await woken()
  function handle(run) {
    run.report({ text: 'Forbidden words' })
    run.reportUsage({ cost: { amount: 2, currency: 'USD' } })
  }
  const isTurnedAway = (request) => JSON.stringify(request).includes('Forbidden words')
  await (await serving(agent, handle, { isTurnedAway })).outcome()
  expect(await runsOf(agent)).toMatchObject([
    { status: 'SUCCEEDED', cost: { amount: '2' }, entries: [{ title: 'Not recorded' }] },
  ])
})

test('finished work waits while a sign-in page answers for the guild, and says so', async () => {
  const agent = await woken()
  let isCaptive = false
  const handle = () => (isCaptive = true)
  const loop = await serving(agent, handle, { isTurnedAway: () => isCaptive })
  await until(() => loop.obstacles.length > 0)
  isCaptive = false
  expect((await loop.outcome()).recorded.status).toBe('SUCCEEDED')
  expect(loop.obstacles).toEqual(['A proxy answered.', undefined])
})
