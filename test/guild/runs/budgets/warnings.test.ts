import { beforeAll, expect, test } from 'vitest'
import { DAY } from '../../../../src/platform/clock.js'
import { useGuild } from '../../../support/guild.js'
import { mutationAskingFor } from '../../../support/operations.js'
import { inboxOf, say, takeInbox } from '../../../support/talk.js'
import { usd } from '../../../support/teams.js'
import { countTrips } from '../../../support/trips.js'
import { advanceToNextMonth, Team } from './support.js'

const guild = useGuild()
beforeAll(() => advanceToNextMonth(guild))

const saying = (...parts) => parts.map((part) => expect.stringContaining(part))

test('the owner is warned once at 80% and once at 100%, and again on another day', async () => {
  const team = await Team.join(guild, { runsPerDay: 10 })
  await team.copyRun(await team.run(), 5)
  await team.run()
  expect(await team.warnings()).toEqual([])
  await team.run()
  const { handle, id } = team.agent
  const today = guild.now().toISOString().slice(0, 10)
  expect(await takeInbox(team.owner, 'id kind plainSummary agent { id }')).toMatchObject([
    {
      kind: 'BUDGET_WARNING',
      plainSummary: `${handle} has used 8 of its 10 runs for ${today}, and no run starts once it has used all.`,
      agent: { id },
    },
  ])
  await team.run()
  const last = await team.run()
  expect(await team.warnings()).toEqual(saying('10 of its 10 runs'))

  await team.copyRun(last, 7, '-1 day')
  await guild.advance(DAY)
  await team.run()
  expect(await team.warnings()).toEqual(saying('10 of its 10 runs', '8 of its 10 runs'))
})

test('a live run warns of its minutes, each level once', async () => {
  const team = await Team.join(guild, { minutesPerDay: 5 })
  const id = await team.start()
  await team.pass(3, id)
  expect(await team.warnings()).toEqual([])
  await team.pass(4, id)
  await team.agent.do('runComplete', { id })
  expect(await team.warnings()).toEqual(saying('4 of its 5 minutes', '5 of its 5 minutes'))
})

test("a live run's cost wakes an owner who waits on the inbox", async () => {
  const team = await Team.join(guild, { costPerMonth: usd(10) })
  await team.run({ cost: usd(3) })
  const id = await team.start()
  const waiting = team.owner.query('{ inbox(waitSeconds: 120) { nodes { summary } } }')
  await team.report(id, usd('4.99'))
  expect(await team.warnings()).toEqual([])
  await team.report(id, usd(5))
  expect((await waiting).inbox.nodes.map(({ summary }) => summary)).toEqual(
    saying('8 of its 10 USD'),
  )
})

test("a small rise in cost does not sum the month's runs, and is noticed within a minute", async () => {
  const team = await Team.join(guild, { costPerMonth: usd(100) })
  await team.run({ cost: usd('79.5') })
  const id = await team.start()
  await team.report(id, usd('0.1'))
  const args = { id, usage: { cost: usd('0.6') } }
  const report = mutationAskingFor('runReport', args, 'run { status }')
  const { trips } = await countTrips(guild.server.guild, () => team.agent.query(report, args))
  expect(trips).toBe(2)
  await team.pass(1, id)
  expect(await team.warnings()).toEqual(saying('80.1 of its 100 USD'))
})

test('a cost that is reported after the end warns too', async () => {
  const team = await Team.join(guild, { costPerMonth: usd(10) })
  await team.agent.attempt('runReport', { id: await team.run(), usage: { cost: usd(25) } })
  expect(await team.warnings()).toEqual(saying('25 of its 10 USD'))
})

test('a changed limit withdraws its own warnings, and warns anew', async () => {
  const team = await Team.join(guild, { runsPerDay: 1, costPerMonth: usd(10) })
  await team.run({ cost: usd(9) })
  await team.limit({ runsPerDay: 2, costPerMonth: usd(10) })
  expect(await team.warnings()).toEqual(saying('9 of its 10 USD'))
  await team.run()
  await team.limit({ costPerMonth: usd(5) })
  expect(await team.warnings()).toEqual(saying('2 of its 2 runs', '9 of its 5 USD'))
})

test('a limit on cost that a model escapes by reporting none is told once', async () => {
  const team = await Team.join(guild, { costPerMonth: usd(10) })
  await team.run()
  expect(await team.warnings()).toEqual([])
  await team.run({ drivesModel: true })
  await team.run({ drivesModel: true })
  expect(await team.warnings()).toEqual(saying('reported no cost'))
})

test('a warning and a notice of the hourly limit about one agent stand apart', async () => {
  const team = await Team.join(guild, { runsPerDay: 0 })
  const { owner, agent } = team
  await owner.do('wakeLimitSet', { agentId: agent.id, perHour: 1 })
  const other = await guild.freeAgent()
  for (const text of ['Bring a rope.', 'Bring a lamp.']) await say(agent, other, text)
  const kinds = async () => (await inboxOf(owner)).map(({ kind }) => kind)
  expect(await kinds()).toEqual(['BUDGET_WARNING', 'LOOP_BRAKED'])
  await owner.do('wakeUpsRelease', { agentId: agent.id })
  expect(await kinds()).toEqual(['BUDGET_WARNING'])
})
