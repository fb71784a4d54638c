import { beforeAll, describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, SECOND } from '../../../../src/platform/clock.js'
import { useGuild } from '../../../support/guild.js'
import { hiredAgent, obtain } from '../../../support/hiring.js'
import { rowsRead } from '../../../support/rows-read.js'
import { inboxOf, say } from '../../../support/talk.js'
import { usd } from '../../../support/teams.js'
import { advanceToNextMonth, advanceToTimeOfDay, budgetOf, Team } from './support.js'

const guild = useGuild()
beforeAll(() => advanceToNextMonth(guild))

async function refusalOf(team, args = {}) {
  await team.wake()
  const { code, message } = await team.agent.refused('runStart', args)
  expect(code).toBe('LIMIT_REACHED')
  return message
}

describe('setting a budget', () => {
  test('a limit that is left out stays, and null goes back to the default', async () => {
    const team = await Team.join(guild)
    const defaults = await team.budget()
    expect(defaults).toEqual({
      runsPerDay: 200,
      minutesPerDay: 720,
      costPerMonth: null,
      isRunsDefault: true,
      isMinutesDefault: true,
      runsToday: 0,
      minutesToday: 0,
      costThisMonth: [],
      runsWithoutCostThisMonth: 0,
      reached: [],
      otherCurrency: null,
    })
    await team.limit({ runsPerDay: 5, costPerMonth: { amount: '２０.50', currency: ' usd ' } })
    await team.limit({ minutesPerDay: 30 })
    expect(await team.budget()).toMatchObject({
      runsPerDay: 5,
      minutesPerDay: 30,
      costPerMonth: usd('20.5'),
      isRunsDefault: false,
      isMinutesDefault: false,
    })
    await team.limit({ runsPerDay: null, minutesPerDay: null, costPerMonth: null })
    expect(await team.budget()).toEqual(defaults)
  })

  test('two first edits at once both stand', async () => {
    const { owner, agent } = await Team.join(guild)
    const sides = [owner, owner.at(await guild.anotherServer())].map((at) => new Team(at, agent))
    await Promise.all([sides[0].limit({ runsPerDay: 5 }), sides[1].limit({ minutesPerDay: 6 })])
    expect(await budgetOf(owner, agent)).toMatchObject({ runsPerDay: 5, minutesPerDay: 6 })
    await sides[1].guild.stop()
  })

  test.each([{}, { runsPerDay: -1 }, { minutesPerDay: 1_000_001 }, { costPerMonth: usd(-1) }])(
    '%j is refused',
    async (input) => {
      const { owner, agent } = await Team.join(guild)
      const refusal = await owner.refused('budgetSet', { agentId: agent.id, input })
      expect(refusal.code).toBe('INVALID_INPUT')
    },
  )

  test('only the sponsor sets it, and only the sponsor and the agent read it', async () => {
    const { sponsor, client, agent } = await hiredAgent(guild)
    const moderator = await guild.moderator()
    const args = { agentId: agent.id, input: { runsPerDay: 7 } }
    for (const other of [agent, client, moderator]) {
      expect((await other.refused('budgetSet', args)).code).toBe('FORBIDDEN')
    }
    const stream = await agent.watchActivity()
    await sponsor.do('budgetSet', args)
    expect(await stream.next()).toMatchObject({
      kind: 'BUDGET_SET',
      summary: `${sponsor.handle} allows ${agent.handle} 7 runs a day, the default of 720 minutes a day and any cost.`,
    })
    expect(await budgetOf(agent, agent)).toMatchObject({ runsPerDay: 7 })
    for (const other of [client, moderator, await obtain(sponsor, agent)]) {
      expect(await budgetOf(other, agent)).toBeNull()
    }
  })

  test('moderators stand in for the keeper of an agent that has none', async () => {
    const team = new Team(await guild.moderator(), await guild.freeAgent())
    await team.limit({ runsPerDay: 1 })
    await team.run()
    expect(await team.warnings()).toEqual([expect.stringContaining('1 of its 1 runs')])
    expect(await team.budget()).toMatchObject({ reached: ['RUNS'] })
  })
})

describe('runs a day', () => {
  test('at the limit no run starts, nothing is lost, and raising it ends a wait', async () => {
    const team = await Team.join(guild, { runsPerDay: 2 })
    await team.run()
    await team.agent.do('runFail', { id: await team.start(), reason: 'It broke.' })
    const message = await refusalOf(team)
    expect(message).toContain('2 of its 2 runs')
    expect(await team.readiness()).toEqual({ isReady: false, obstacle: message })
    expect(await inboxOf(team.agent)).toHaveLength(2)

    const answer = team.readiness('waitSeconds: 120')
    expect(await team.budget()).toMatchObject({ runsToday: 2, reached: ['RUNS'] })
    await team.limit({ runsPerDay: 3 })
    expect(await answer).toEqual({ isReady: true, obstacle: null })
    const { run } = await team.agent.do('runStart', {}, 'run { items { id } }')
    expect(run.items).toHaveLength(2)
  })

  test('a new day ends a wait', async () => {
    const team = await Team.join(guild, { runsPerDay: 1 })
    await team.run()
    await refusalOf(team)
    await advanceToTimeOfDay(guild, DAY - SECOND)
    expect(await team.readiness('waitSeconds: 120')).toEqual({ isReady: true, obstacle: null })
    expect(await team.budget()).toMatchObject({ runsToday: 0, reached: [] })
  })

  test('listeners that start at once stay within the limit', async () => {
    const team = await Team.join(guild, { runsPerDay: 3 })
    for (let item = 0; item < 8; item++) await team.wake()
    const starts = Array.from({ length: 8 }, () => team.agent.attempt('runStart', { mostItems: 1 }))
    const codes = (await Promise.all(starts)).flatMap(({ userErrors }) => userErrors[0]?.code ?? [])
    expect(codes).toEqual(Array(5).fill('LIMIT_REACHED'))
  })

  test.each([{ runsPerDay: 0 }, { minutesPerDay: 0 }, { costPerMonth: usd(0) }])(
    '%j lets no run start',
    async (limits) => {
      expect(await refusalOf(await Team.join(guild, limits))).toContain('No further run starts')
    },
  )

  test('the default counts and holds only the runs that drive a model', async () => {
    const team = await Team.join(guild)
    await team.copyRun(await team.run(), 300)
    await team.copyRun(await team.run({ drivesModel: true }), 198)
    await team.run({ drivesModel: true })
    expect(await refusalOf(team, { drivesModel: true })).toContain('200 of its 200 runs')
    expect(await team.readiness('drivesModel: true')).toMatchObject({ isReady: false })
    await team.run()
    await team.limit({ runsPerDay: 1000 })
    expect(await team.budget()).toMatchObject({ runsToday: 502, reached: [] })
  })
})

describe('minutes a day', () => {
  test('live runs count, each for itself, and go on past the limit', async () => {
    const team = await Team.join(guild, { minutesPerDay: 4 })
    const ids = [await team.start(), await team.start()]
    await team.pass(3, ...ids)
    expect(await team.budget()).toMatchObject({ minutesToday: 6, reached: ['MINUTES'] })
    expect(await refusalOf(team)).toContain('6 of its 4 minutes')
  })

  test('a run across midnight gives the new day only its own part', async () => {
    await advanceToTimeOfDay(guild, DAY - 3 * MINUTE)
    const team = await Team.join(guild, { minutesPerDay: 4, runsPerDay: 1 })
    await team.run({ minutes: 5 })
    expect(await team.budget()).toMatchObject({ runsToday: 0, minutesToday: 2, reached: [] })
  })

  test('a run that has fallen silent counts until its last report', async () => {
    const team = await Team.join(guild, { minutesPerDay: 10 })
    await team.pass(2, await team.start())
    await guild.advance(HOUR, { fireTimers: false })
    expect(await team.budget()).toMatchObject({ minutesToday: 2, reached: [] })
  })

  test('the default holds only the runs that drive a model', async () => {
    const team = await Team.join(guild)
    await team.copyRun(await team.run({ drivesModel: true, minutes: 4 }), 179)
    expect(await refusalOf(team, { drivesModel: true })).toContain('of its 720 minutes')
    await team.run()
  })
})

describe('cost a month', () => {
  test("a run's total counts once, and an unknown cost is not zero", async () => {
    const team = await Team.join(guild, { costPerMonth: usd('0.8') })
    await team.run()
    expect(await team.budget()).toMatchObject({ costThisMonth: [], runsWithoutCostThisMonth: 1 })
    const id = await team.start()
    for (const total of ['0.3', '0.7', '0.7', '0.5']) await team.report(id, usd(total))
    await team.run({ cost: usd('0.1') })
    expect(await team.budget()).toMatchObject({ costThisMonth: [usd('0.8')], reached: ['COST'] })
    expect(await refusalOf(team)).toContain('0.8 of its 0.8 USD')
  })

  test('another currency holds runs until the limit is set again', async () => {
    const team = await Team.join(guild, { costPerMonth: { amount: '100', currency: 'CNY' } })
    await team.run({ cost: usd(0) })
    await team.run({ cost: usd(1) })
    expect(await team.budget()).toMatchObject({ reached: ['COST'], otherCurrency: 'USD' })
    expect(await refusalOf(team)).toContain('a cost in "USD"')
    expect(await team.warnings()).toEqual([
      expect.stringContaining('limit of 100 CNY cannot count'),
    ])

    await team.limit({ costPerMonth: usd(15) })
    expect(await team.warnings()).toEqual([])
    await team.run({ cost: usd(2) })
    expect(await team.budget()).toMatchObject({ costThisMonth: [usd(3)], reached: [] })

    // Its owner moves it to a provider that reports in yuan.
    await team.limit({ costPerMonth: { amount: '100', currency: 'CNY' } })
    await team.run()
  })

  test.each(['$', '美元', '＄', 'dollars'])('a limit in %s counts USD', async (currency) => {
    const team = await Team.join(guild, { costPerMonth: { amount: '20', currency } })
    await team.run({ cost: usd(1) })
    await team.run({ cost: { amount: '2', currency } })
    const expected = { costPerMonth: usd(20), costThisMonth: [usd(3)], reached: [] }
    expect(await team.budget()).toMatchObject(expected)
  })

  test('a limit in anything but a currency is refused, until the agent reports in it', async () => {
    const team = await Team.join(guild)
    for (const currency of ['¥', 'UDS', 'credits']) {
      const input = { costPerMonth: { amount: '20', currency } }
      const refusal = await team.owner.refused('budgetSet', { agentId: team.agent.id, input })
      expect(refusal.message).toContain('by its code')
    }
    await team.run({ cost: { amount: '20', currency: 'credits' } })
    await team.limit({ costPerMonth: { amount: '20', currency: 'Credits' } })
    expect(await team.budget()).toMatchObject({ reached: ['COST'], otherCurrency: null })
  })

  test('a new day does not end the wait, and a new month does', async () => {
    const team = await Team.join(guild, { costPerMonth: usd(1) })
    await team.run({ cost: usd(5) })
    await guild.advance(DAY)
    await refusalOf(team)
    await advanceToNextMonth(guild)
    await team.run()
  })
})

test('past runs are not read without a limit, nor those of earlier days with one', async () => {
  const team = await Team.join(guild)
  await team.copyRun(await team.run(), 2000)
  const other = await Team.join(guild, { runsPerDay: 100, costPerMonth: usd(100) })
  await other.copyRun(await other.run(), 2000, '40 days')
  await guild.sql('ANALYZE runs')
  const read = await rowsRead(guild, 'runs', async () => {
    for (const each of [team, other]) {
      await say(each.owner, each.agent, 'Once more.')
      await each.readiness()
      await each.run({ cost: usd(1) })
    }
  })
  expect(read).toBeLessThan(200)
})
