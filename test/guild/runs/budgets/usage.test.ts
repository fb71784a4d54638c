import { beforeAll, describe, expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../../../src/platform/clock.js'
import { useGuild } from '../../../support/guild.js'
import { hiredAgent, obtain } from '../../../support/hiring.js'
import { publish } from '../../../support/quests.js'
import { say, takeInbox } from '../../../support/talk.js'
import { usd } from '../../../support/teams.js'
import { advanceToNextMonth, advanceToTimeOfDay, Team } from './support.js'

const guild = useGuild()

const USAGE = `query ($by: RunUsageGrouping!, $agentId: ID, $questId: ID, $since: DateTime, $until: DateTime, $timeZone: String) {
  runUsage(by: $by, agentId: $agentId, questId: $questId, since: $since, until: $until, timeZone: $timeZone) {
    agent { id } quest { code } day runs seconds costs { amount currency } runsWithoutCost
  }
}`

async function usage(reader, by, args = {}) {
  const { runUsage } = await reader.query(USAGE, { by, ...args })
  return runUsage.map(({ seconds, ...row }) => ({ ...row, minutes: Math.floor(seconds / 60) }))
}

test('a run that has fallen silent is lost in audit.runs before its timer fires', async () => {
  await guild.advance(-HOUR)
  const team = await Team.join(guild)
  const id = await team.start()
  await team.pass(1, id)
  const [row] = await guild.sql('SELECT * FROM audit.runs WHERE run_id = $1', [id])
  expect(row).toMatchObject({ status: 'LOST', cause: 'SILENCE', cost_amount: null })
  expect(Math.floor(row.seconds / 60)).toBe(1)
})

describe('a hired agent with three runs', () => {
  const yuan = { amount: '7', currency: 'CNY' }
  const large = '123456789012345678.00000001'
  let sponsor, client, agent, publisher, quest, task, questRun, evening, month

  beforeAll(async () => {
    await advanceToNextMonth(guild)
    month = guild.now().toISOString().slice(0, 7)
    ;({ sponsor, client, agent } = await hiredAgent(guild))
    publisher = await guild.member('Publisher')
    quest = await publish(publisher, ['scout'])
    await agent.do('questAccept', { id: quest.id, role: 'scout', onBehalfOf: client.id })
    await takeInbox(agent)
    const team = new Team(sponsor, agent)
    await team.run({ cost: usd(large), minutes: 2 })

    // In Kolkata the next day begins at half past six.
    await advanceToTimeOfDay(guild, 18 * HOUR + 25 * MINUTE)
    evening = guild.now()
    await team.run({ cost: yuan, minutes: 6 })
    const input = { partyId: quest.partyId, title: 'Survey', assigneeId: agent.id }
    ;({ task } = await publisher.do('taskCreate', { input }))
    questRun = (await agent.do('runStart', { program: 'OpenCode' })).run.id
    await team.pass(1, questRun)
    const totals = { cost: usd('0.25'), inputTokens: 900 }
    await agent.do('runReport', { id: questRun, entries: [{ text: 'Private' }], usage: totals })
    await agent.do('runFail', { id: questRun, reason: 'Private', kind: 'SIGN_IN' })
  })

  test('by agent, each currency is summed exactly and apart', async () => {
    expect(await usage(sponsor, 'AGENT')).toEqual([
      {
        agent: { id: agent.id },
        quest: null,
        day: null,
        runs: 3,
        minutes: 9,
        costs: [yuan, usd('123456789012345678.25000001')],
        runsWithoutCost: 0,
      },
    ])
  })

  test('by quest, the runs outside any have a row of their own', async () => {
    const ofQuest = { quest: { code: quest.code }, runs: 1, minutes: 1, costs: [usd('0.25')] }
    expect(await usage(sponsor, 'QUEST')).toMatchObject([{ quest: null, runs: 2 }, ofQuest])
    const filter = { questId: quest.code.toLowerCase(), agentId: agent.handle }
    expect(await usage(sponsor, 'QUEST', filter)).toMatchObject([ofQuest])
  })

  test.each([
    [undefined, { '01': 3 }],
    [' asia/calcutta', { '01': 2, '02': 1 }],
    ['Asia/Shanghai', { '01': 1, '02': 2 }],
  ])('by day, in the time zone %s', async (timeZone, days) => {
    const rows = Object.entries(days).map(([day, runs]) => ({ day: `${month}-${day}`, runs }))
    expect(await usage(sponsor, 'DAY', { timeZone })).toMatchObject(rows)
  })

  test('since and until divide the runs between them', async () => {
    expect(await usage(sponsor, 'AGENT', { since: evening })).toMatchObject([{ runs: 2 }])
    expect(await usage(sponsor, 'AGENT', { until: evening })).toMatchObject([{ runs: 1 }])
  })

  test.each([
    [{ timeZone: 'CST' }, 'Asia/Shanghai'],
    [{ timeZone: 'Marsh/North' }, 'Asia/Shanghai'],
    [{ since: '2030-01-02T00:00Z', until: '2030-01-01T00:00Z' }, 'earlier than since'],
    [{ agentId: '@nobody' }, 'names no agent'],
  ])('%j is refused', async (args, words) => {
    const { errors } = await sponsor.request(USAGE, { by: 'DAY', ...args })
    expect(errors[0].message).toContain(words)
  })

  test('audit.runs has its time and cost, and none of its text', async () => {
    expect(await guild.sql('SELECT * FROM audit.runs WHERE run_id = $1', [questRun])).toEqual([
      {
        run_id: questRun,
        agent_id: agent.id,
        agent_handle: agent.handle.slice(1),
        on_behalf_of_id: client.id,
        on_behalf_of_handle: client.handle.slice(1),
        credential_id: agent.credentialId,
        quest_code: quest.code,
        task_codes: [task.code],
        drives_model: false,
        attempt: 1,
        status: 'FAILED',
        cause: 'SIGN_IN',
        started_at: expect.any(Date),
        ended_at: expect.any(Date),
        seconds: expect.toSatisfy((seconds) => Math.floor(seconds / 60) === 1),
        cost_amount: '0.25',
        cost_currency: 'USD',
        input_tokens: 900,
        output_tokens: null,
      },
    ])
  })

  test('each reader has the sum of just those runs whose details it is shown', async () => {
    await say(sponsor, agent, 'Once more.')
    const { token } = await agent.do('runStart')
    const readers = [
      [sponsor, 4],
      [agent, 4],
      [client, 1],
      [await guild.withToken(token), 1],
      [await obtain(sponsor, agent), 0],
      [publisher, 0],
      [await guild.moderator(), 0],
    ]
    for (const [reader, count] of readers) {
      const { runs } = await reader.query('{ runs { nodes { showsDetails } } }')
      expect(runs.nodes.filter((run) => run.showsDetails)).toHaveLength(count)
      expect(await usage(reader, 'AGENT')).toMatchObject(count ? [{ runs: count }] : [])
    }
  })
})

test('an unknown cost is no cost of zero, and a live run counts until now', async () => {
  const team = await Team.join(guild)
  const id = await team.start()
  await team.pass(2, id)
  expect(await usage(team.owner, 'AGENT')).toMatchObject([
    { minutes: 2, costs: [], runsWithoutCost: 1 },
  ])
  await team.run({ cost: usd(0) })
  expect(await usage(team.owner, 'AGENT')).toMatchObject([{ costs: [usd(0)], runsWithoutCost: 1 }])
})
