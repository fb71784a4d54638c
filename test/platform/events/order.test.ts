import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import {
  anEvent,
  commitEvents,
  followActivity,
  holdEvent,
  listActivity,
} from '../../support/events.js'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'

const guild = useGuild()

const selection = 'summary cursor'
const summaries = (events) => events.map(({ summary }) => summary)

let other
let reader

beforeAll(async () => {
  other = await guild.anotherServer()
  reader = await guild.freeAgent()
})

test('a subscriber that resumes gets an event that was written early and committed late', async () => {
  const stream = await reader.watchActivity(selection)
  const slow = await holdEvent(guild, 'slow')
  const abandoned = await holdEvent(guild, 'abandoned')
  const slower = await holdEvent(other, 'slower')
  await commitEvents(guild, [anEvent('quick')])

  const quick = await stream.next()
  expect(quick.summary).toBe('quick')
  await stream.stop()

  await slow.commit()
  await abandoned.rollBack()
  const resumed = followActivity(reader.at(other).socket(), { after: quick.cursor, selection })
  expect((await resumed.next()).summary).toBe('slow')

  await slower.commit()
  await commitEvents(guild, [anEvent('last')])
  expect(summaries(await resumed.take(2))).toEqual(['slower', 'last'])
})

test('a subscriber catches up from further back than a server keeps in memory', async () => {
  const after = await reader.activityCursor()
  const backlog = Array.from({ length: 2600 }, (_, index) => anEvent(`event ${index}`))
  await commitEvents(guild, backlog)

  const stream = followActivity(reader.socket(), { after, selection })
  const first = await stream.next()
  await commitEvents(other, [anEvent('live')])
  const rest = await stream.until(({ summary }) => summary === 'live')
  expect(summaries([first, ...rest])).toEqual([...summaries(backlog), 'live'])
})

test('a subscription without a cursor leaves out what has already happened', async () => {
  await commitEvents(guild, [anEvent('past')])
  const stream = followActivity(reader.socket(), { selection })

  // Nothing acknowledges a subscription, so events are written until one arrives.
  let first
  const arrival = stream.next().then((event) => {
    first = event
  })
  while (!first) await commitEvents(guild, [anEvent('present')])
  await arrival
  expect(first.summary).toBe('present')
})

test.for([1, 2])(
  'under concurrent writes on two servers, reconnecting readers get each event once and in order (seed %i)',
  async (seed) => {
    const servers = [guild, other]
    const writers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => guild.freeAgent()))
    const questsEach = 8
    const total = writers.length * questsEach
    const start = await reader.activityCursor()
    const view = { selection: 'cursor quest { title }', filter: 'kinds: QUEST_POSTED' }
    const choices = (salt) =>
      fc.sample(fc.record({ server: fc.nat(1), stay: fc.integer({ min: 1, max: 7 }) }), {
        seed: seed * 100 + salt,
        numRuns: total,
      })

    async function write(writer, index) {
      for (const [count, { server }] of choices(index).slice(0, questsEach).entries()) {
        await publish(writer.at(servers[server]), ['scout'], { title: `${index}.${count}` })
      }
    }

    async function read(salt) {
      const seen = []
      for (const { server, stay } of choices(salt)) {
        if (seen.length === total) break
        const socket = reader.at(servers[server]).socket()
        const stream = followActivity(socket, { ...view, after: seen.at(-1)?.cursor ?? start })
        seen.push(...(await stream.take(Math.min(stay, total - seen.length))))
        await socket.close()
      }
      return seen
    }

    const [readings] = await Promise.all([
      Promise.all([10, 11, 12].map(read)),
      Promise.all(writers.map(write)),
    ])

    const listed = await listActivity(reader, { ...view, after: start })
    for (const seen of readings) expect(seen).toEqual(listed)
    const titles = listed.map(({ quest }) => quest.title)
    for (const index of writers.keys()) {
      const sent = Array.from({ length: questsEach }, (_, count) => `${index}.${count}`)
      expect(titles.filter((title) => title.startsWith(`${index}.`))).toEqual(sent)
    }
  },
)
