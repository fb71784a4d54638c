import { expect, test } from 'vitest'
import { scrub } from '../../../src/client/scrub.js'
import { SWEEPS } from '../../../src/guild/oversight/clean-up/sweeps.js'
import { appendEntries } from '../../../src/guild/runs/transcript.js'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { readRun, runOnMessage, runOnTask, startRun } from '../../support/runs.js'
import { say } from '../../support/talk.js'

const guild = useGuild()

const DETAILS = 'showsDetails reason cost { amount currency } entries { nodes { text } }'
const dollars = (amount) => ({ cost: { amount, currency: 'usd' } })

async function textsOf(reader, run) {
  return (await readRun(reader, run, DETAILS)).entries.nodes.map(({ text }) => text)
}

test('the owner reads the details, the party only the state, and an outsider nothing', async () => {
  const { member, agent, leader, run } = await runOnTask(guild)
  await agent.do('runReport', { id: run.id, entries: [{ text: 'ls' }], usage: dollars('0.25') })
  await agent.do('runFail', { id: run.id, reason: 'No such file' })

  expect(await readRun(member, run, DETAILS)).toEqual({
    showsDetails: true,
    reason: 'No such file',
    cost: { amount: '0.25', currency: 'USD' },
    entries: { nodes: [{ text: 'ls' }] },
  })
  const stateOnly = { showsDetails: false, reason: null, cost: null, entries: { nodes: [] } }
  for (const reader of [leader, await guild.moderator()]) {
    expect(await readRun(reader, run, DETAILS)).toEqual(stateOnly)
  }
  const outsider = await guild.member()
  expect(await readRun(outsider, run)).toBeNull()
  expect((await outsider.query('{ runs { nodes { id } } }')).runs.nodes).toEqual([])
})

test("one run's token does not read another run", async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await say(member, agent, 'Something else')
  const other = await startRun(agent)
  expect(await readRun(other.runner, run)).toBeNull()
  expect((await other.runner.refused('runReport', { id: run.id })).code).toBe('NOT_FOUND')
})

test('tokens are scrubbed, any output is stored, and none of it enters the log', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  const entries = [{ text: `marker GUILD_TOKEN=${run.runner.token} \0\ud800` }, { text: '' }]
  await agent.do('runReport', { id: run.id, entries })
  await agent.do('runFail', { id: run.id, reason: `marker ${agent.token}`, kind: 'SIGN_IN' })
  expect(await textsOf(member, run)).toEqual(['marker GUILD_TOKEN=[redacted] \uFFFD\uFFFD', ''])
  expect((await readRun(member, run, 'reason')).reason).toBe('marker [redacted]')
  expect(await guild.sql(`SELECT FROM events WHERE events::text LIKE '%marker%'`)).toEqual([])
})

test.each([
  [`key=sk-ant-api03-${'a'.repeat(40)} next`, 'key=[redacted] next'],
  [`Authorization: Bearer ${'b'.repeat(32)}`, 'Authorization: Bearer [redacted]'],
  [`ghp_${'c'.repeat(36)}`, '[redacted]'],
  ['postgres://guild:hunter2@db:5432/guild', 'postgres://guild:[redacted]@db:5432/guild'],
  ['http://localhost:4000/@ada', 'http://localhost:4000/@ada'],
  ['the task-list-of-everything-to-do-today', 'the task-list-of-everything-to-do-today'],
])('scrubbing %s', (text, scrubbed) => {
  expect(scrub(text)).toBe(scrubbed)
})

test('a repeated report is stored once, and totals are never added up', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  const report = (entriesBefore, texts, amount) =>
    agent.do('runReport', {
      id: run.id,
      entriesBefore,
      entries: texts.map((text) => ({ text })),
      usage: dollars(amount),
    })
  expect((await readRun(member, run, DETAILS)).cost).toBeNull()
  await report(0, ['one'], '0.1')
  await report(0, ['one', 'two'], '0.3')
  const { run: reported } = await report(0, ['one'], '0.1')
  expect(await textsOf(member, run)).toEqual(['one', 'two'])
  expect((await readRun(member, reported, DETAILS)).cost.amount).toBe('0.3')
})

test('a stopped run can still say what it cost, and is told to stop', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await member.do('runStop', { id: run.id })
  const late = await agent.attempt('runReport', { id: run.id, usage: dollars('1.5') })
  expect(late).toMatchObject({
    run: { status: 'STOPPED' },
    userErrors: [{ code: 'INVALID_TRANSITION' }],
  })
  expect((await readRun(member, run, DETAILS)).cost.amount).toBe('1.5')
})

test('a full transcript keeps only errors, and only so many', () => {
  const empty = { entryCount: 0, transcriptBytes: 0, isTranscriptCut: false }
  const many = (count, kind, text) =>
    Array.from({ length: count }, () => ({ kind, title: null, text }))
  const long = appendEntries(empty, [
    ...many(70, 'OUTPUT', 'x'.repeat(16_000)),
    ...many(1, 'OUTPUT', 'x'),
  ])
  expect(long.kept).toHaveLength(62)
  expect(long.extent).toMatchObject({ entryCount: 71, isTranscriptCut: true })

  const blank = appendEntries(empty, many(6000, 'OUTPUT', ''))
  expect(blank.kept).toHaveLength(5000)
  expect(appendEntries(blank.extent, many(100, 'ERROR', 'no')).kept).toHaveLength(50)
})

test('a transcript is gone after 30 days, and the run stays', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await agent.do('runReport', { id: run.id, entries: [{ text: 'old' }], usage: dollars('2') })
  await agent.do('runFail', { id: run.id, reason: 'old' })
  await guild.advance(30 * DAY + 1000, { fireTimers: false })
  expect(await textsOf(member, run)).toEqual([])

  for (const sweep of [SWEEPS.runEntries, SWEEPS.runReasons]) {
    await sweep(guild.server.guild.database.prisma, guild.now(), 1000)
  }
  expect(await guild.sql('SELECT FROM run_entries')).toEqual([])
  expect(await readRun(member, run, DETAILS)).toMatchObject({ reason: null, cost: { amount: '2' } })
})
