import { createHash, randomUUID } from 'node:crypto'
import { stringify } from 'safe-stable-stringify'
import { beforeAll, expect, test } from 'vitest'
import { appendEvents } from '../../../src/platform/events/append.js'
import { queryOnce } from '../../support/database.js'
import { EVENTUALLY } from '../../support/embedded.js'
import { anEvent, commitEvents } from '../../support/events.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork } from '../../support/quests.js'

const guild = useGuild()

let agent

beforeAll(async () => {
  agent = await guild.freeAgent('小信 🧭')
})

test('the stored log is numbered without gaps, and its hash chain recomputes', async () => {
  const other = await guild.anotherServer()
  const quest = await questAtWork(agent, [await guild.freeAgent()])
  await Promise.all([guild, other, guild, other].map((server) => addTask(agent.at(server), quest)))
  await agent.refused('questComplete', { id: quest.id })
  await commitEvents(guild, [anEvent('odd data', { data: { z: [1.5, null], a: { '"': 1e21 } } })])

  const { prisma } = guild.server.guild.database
  const events = await prisma.event.findMany({ orderBy: { position: 'asc' } })
  expect(events.length).toBeGreaterThan(15)

  // Worked out here again, so that a change to the format of stored hashes cannot go unnoticed.
  let previousHash = ''
  const sha256 = (text) => createHash('sha256').update(text).digest('hex')
  for (const [index, { hash, position, textSeals, ...fields }] of events.entries()) {
    const salts = textSeals.map(({ salt }) => salt)
    const hashOf = (quotation) => sha256(JSON.stringify([salts.shift(), quotation]))
    fields.summary = fields.summary.replace(/"(.*?)"/g, (_quote, text) => `"${hashOf(text)}"`)
    const { subject } = fields.data
    if (subject?.title) subject.title = hashOf(subject.title)
    fields.quotationsAreHashed = true
    const present = Object.entries(fields).filter(([, value]) => value !== null)
    const hashed = { ...Object.fromEntries(present), position: String(position), previousHash }
    expect(position).toBe(BigInt(index + 1))
    expect(hash).toBe(sha256(stringify(hashed)))
    previousHash = hash
  }
})

test.for(["UPDATE events SET summary = ''", 'DELETE FROM events', 'TRUNCATE events'])(
  'the database refuses %s',
  async (statement) => {
    await expect(guild.sql(statement)).rejects.toThrow(/events/)
  },
)

test('an event whose server died before sealing it still arrives', async () => {
  const stream = await agent.watchActivity('summary')
  await appendEvents(guild.server.guild.database.prisma, [anEvent('left behind')])
  expect(await stream.next()).toEqual({ summary: 'left behind' })
})

test('a server that loses its LISTEN connection misses nothing, and listens again', async () => {
  const other = await guild.anotherServer()
  const stream = await agent.at(other).watchActivity('quest { title }')
  const LISTENERS = `FROM pg_stat_activity
    WHERE datname = current_database() AND query = 'LISTEN "guild_events"'`
  const listeners = async () => (await guild.sql(`SELECT pid ${LISTENERS}`)).map(({ pid }) => pid)
  await publish(agent, ['scout'], { title: 'Before' })
  await stream.next()

  const lost = await listeners()
  expect(lost).not.toEqual([])
  await guild.sql('SELECT pg_terminate_backend(pid, 10000) FROM unnest($1::int[]) AS pid', [lost])
  await publish(agent, ['scout'], { title: 'Unannounced' })
  expect(await stream.next()).toEqual({ quest: { title: 'Unannounced' } })
  await expect
    .poll(async () => (await listeners()).length, EVENTUALLY)
    .toBeGreaterThanOrEqual(lost.length)
})

test("times are stored as the right instant when the database's zone is Asia/Shanghai", async () => {
  const name = new URL(guild.database.url).pathname.slice(1)
  await guild.sql(`ALTER DATABASE ${name} SET timezone = 'Asia/Shanghai'`)
  expect(await queryOnce(guild.database.url, 'SHOW timezone')).toEqual([
    { TimeZone: 'Asia/Shanghai' },
  ])
  const shanghai = await guild.anotherServer()

  const before = guild.now().getTime()
  const deadline = '2130-03-04T18:00:00+08:00'
  const quest = await publish(agent.at(shanghai), ['scout'], { deadline })
  await shanghai.server.guild.log.flush()
  const after = guild.now().getTime()

  const [stored] = await guild.sql(
    `SELECT deadline, created_at, occurred_at
     FROM quests JOIN events ON quest_id = quests.id WHERE quests.id = $1`,
    [quest.id],
  )
  expect(stored.deadline).toEqual(new Date(deadline))
  expect(quest.deadline).toBe('2130-03-04T10:00:00.000Z')
  for (const time of [stored.created_at, stored.occurred_at]) {
    expect(time.getTime()).toBeGreaterThanOrEqual(before)
    expect(time.getTime()).toBeLessThanOrEqual(after)
  }
})

test('the audit entry of a command whose new party was rolled back does not stop the log', async () => {
  const stream = await agent.watchActivity('summary')
  const denial = anEvent('denied', { audience: 'AUDIT', partyId: randomUUID(), partyEpoch: 0 })
  await commitEvents(guild, [denial, anEvent('next')])

  expect(await stream.next()).toEqual({ summary: 'next' })
  expect(await guild.sql('SELECT party_id FROM events WHERE id = $1', [denial.id])).toEqual([
    { party_id: null },
  ])
})
