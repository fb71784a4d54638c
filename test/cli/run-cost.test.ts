import { expect, onTestFinished, test, vi } from 'vitest'
import { pastMoment } from '../../src/cli/input/moment.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { say } from '../support/talk.js'
import { agentWithTask, costOf } from './running.js'

const guild = useGuild()

test('one command says what the last day cost, and what is unknown is not zero', async () => {
  const { owner, agent, quest, start, cli } = await agentWithTask(guild)
  expect(await cli.text(['run', 'cost'])).toMatch(/^No run/)
  const onTask = await start()
  expect(await cli.text(['run', 'cost'])).toMatch(
    new RegExp(`^${agent.handle} +1 .*s +unknown$`, 'm'),
  )

  await onTask.report([], costOf('0.1'))
  for (const usage of [costOf('0.2'), costOf('3', 'EUR'), undefined]) {
    await say(owner, agent, 'A question')
    const run = await start()
    await run.report([], usage)
    await run.complete()
  }
  const text = await cli.text(['run', 'cost', '--by', 'Quest', '--since', '12h'])
  expect(text).toMatch(new RegExp(`^${quest.code} +1 .* 0.1 USD$`, 'm'))
  expect(text).toMatch(/^no quest +3 /m)
  expect(text).toMatch(/^Total +4 .* 0\.3 USD.* \+ unknown for 1 run$/m)

  const { rows, total } = await cli.json(['run', 'cost', '--by', 'day'])
  expect(rows[0].day).toMatch(/^\d{4}-\d\d-\d\d$/)
  expect(total.costs).toContainEqual({ amount: '3', currency: 'EUR' })
  const earlier = await cli.json(['run', 'cost', '--since', '2d', '--until', '1d'])
  expect(earlier.rows).toEqual([])
})

test.each([
  ['12h', 'start', '2030-05-09T20:00:00.000Z'],
  ['２ Days ago', 'start', '2030-05-08T08:00:00.000Z'],
  ['18:00', 'start', '2030-05-09T18:00:00.000Z'],
  ['7：30', 'end', '2030-05-10T07:30:00.000Z'],
  ['Yesterday', 'start', '2030-05-09T00:00:00.000Z'],
  ['yesterday', 'end', '2030-05-10T00:00:00.000Z'],
  ['昨天 22:00', 'start', '2030-05-09T22:00:00.000Z'],
  ['2030/5/1', 'start', '2030-05-01T00:00:00.000Z'],
  ['2030年5月1日', 'end', '2030-05-01T23:59:59.000Z'],
] as const)('%s, as the %s of a period, is %s', (typed, end, moment) => {
  const zone = process.env.TZ
  vi.stubEnv('TZ', 'UTC')
  onTestFinished(() => void vi.stubEnv('TZ', zone))
  expect(pastMoment(typed, end, new Date('2030-05-10T08:00:00Z'))).toBe(moment)
})

test.each(['7', '', '25:00', 'last tuesday'])('"%s" is refused as a time', (typed) => {
  expect(() => pastMoment(typed, 'start')).toThrow(/must be|no such/)
})

test("the list of budgets has one's own agents, and an agent finds itself", async () => {
  const { owner, agent, leader } = await agentWithTask(guild)
  const mine = async (who) =>
    (await who.query('{ agents(mine: true) { nodes { id } } }')).agents.nodes
  expect(await mine(owner)).toEqual([{ id: agent.id }])
  expect(await mine(agent)).toEqual([{ id: agent.id }])
  expect(await mine(leader)).not.toContainEqual({ id: agent.id })
})

test('a budget is set, reached, raised and put back', async () => {
  const { agent, mate, start, cli } = await agentWithTask(guild)
  const set = (...args) => cli.text(['budget', 'set', agent.handle, ...args])
  expect(await cli.text(['budget', 'list'])).toMatch(/0 of 200 \(default\) +0 of 720 \(default\)/)
  await (await start()).fail('Boom')

  const reached = await set('--runs-per-day', '1', '--cost-per-month', '20 usd')
  expect(reached).toMatch(/Runs today +1 of 1\n[^]*Cost this month +unknown\n[^]*Reached +runs/)
  expect(await cli.text(['agent', 'view', agent.handle])).toContain('at its budget')

  expect(await set('--minutes-per-day', '8h')).toMatch(/1 of 1\nMinutes today +\d of 480\n/)
  expect(await set('--cost-per-month', '$5')).toMatch(/Cost limit +5 USD\n/)
  const unclear = await cli.attempt(['budget', 'set', agent.handle, '--cost-per-month', '¥5'])
  expect(unclear.stderr).toContain('by its code')
  await set('--runs-per-day', 'Default', '--cost-per-month', 'none')
  expect((await cli.json(['budget', 'view', agent.handle])).budget).toMatchObject({
    isRunsDefault: true,
    minutesPerDay: 480,
    costPerMonth: null,
    reached: [],
  })

  expect((await cli.attempt(['budget', 'set', agent.handle])).code).toBe(2)
  const stranger = await (await cliFor(mate)).attempt(['budget', 'view', agent.handle])
  expect(stranger.stderr).toContain('owner or sponsor')
})
