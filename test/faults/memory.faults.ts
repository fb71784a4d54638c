import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { messagesSquared, storeLongMessages } from '../support/bulk.js'
import { TestGuild, useGuild } from '../support/guild.js'
import { serveGuild } from '../support/guild-process.js'
import { publish } from '../support/quests.js'
import { say } from '../support/talk.js'
import { problemsOf } from '../support/transports.js'

const AT_ONCE = 4
const ROOMS = 20

/** Enough for these operations to be compiled. */
const WARM_UP_RUNS = 40

const inHall = (selection) => `room(id: "hall") { ${selection} }`
const inRooms = (selection) => `rooms(kind: [PARTY], first: ${ROOMS}) { nodes { ${selection} } }`

/** Each has a blank search of another length, so that no two of them share a read. */
function pages(count) {
  const page = (index) =>
    `page${index}: messages(first: $size, search: "${' '.repeat(index)}") { nodes { id } }`
  return Array.from({ length: count }, (_, index) => page(index)).join(' ')
}

/** With a `$size` of 200, each would take hundreds of megabytes or more. */
const TOO_LARGE = {
  'one text many times': inHall(messagesSquared('$size')),
  'lists that are longer than they were taken to be': inHall(
    messagesSquared('$size', 'mentions { id }'),
  ),
  'many fields that each need a load': inHall(
    messagesSquared('$size', 'room { unread cursor watermark }'),
  ),
  'many rows in one statement': inRooms('messages(first: $size) { nodes { id } }'),
  'many rows in many statements': inHall(pages(45)),
}

const filled = useGuild()
let owner

beforeAll(async () => {
  const { url } = filled.database
  owner = await filled.freeAgent()
  await storeLongMessages(url, owner, { mentionIds: Array(100).fill(owner.id) })
  for (let count = 0; count < ROOMS; count++) {
    await storeLongMessages(url, owner, await publish(owner))
  }
})

/** The owner of the long messages, at a new server process with a small heap. */
async function smallServer() {
  const server = await serveGuild({
    DATABASE_URL: filled.database.url,
    GUILD_ADMISSION: 'open',
    // The tests share one token. Its share of a server holds under any rate limit but 0.
    GUILD_RATE_LIMIT: '100000',
    NODE_OPTIONS: '--max-old-space-size=512',
  })
  const guild = Object.assign(new TestGuild(), { url: server.url })
  onTestFinished(() => guild.stop())
  return owner.at(guild)
}

const atOnce = (ask) => Promise.all(Array.from({ length: AT_ONCE }, ask))
const codesOf = (answers) => answers.map((answer) => problemsOf(answer)[0]?.code)
const REFUSED = Array(AT_ONCE).fill('TOO_COSTLY')

test('a server with a heap of 512 MB refuses four answers at once that are too large', async () => {
  const agent = await smallServer()
  const socket = agent.socket()

  for (const [name, selection] of Object.entries(TOO_LARGE)) {
    const query = `query ($size: Int) { ${selection} }`
    expect(codesOf(await atOnce(() => agent.request(query, { size: 200 }))), name).toEqual(REFUSED)
    for (let run = 0; run < WARM_UP_RUNS; run++) await agent.query(query, { size: 1 })
    expect(codesOf(await atOnce(() => socket.request(query, { size: 200 }))), name).toEqual(REFUSED)
  }

  const room = `message { room { ${messagesSquared(100)} } }`
  const streams = await atOnce(() => agent.watchActivity(room))
  await say(agent, 'hall', 'Hello')
  const items = await Promise.all(streams.map(async (stream) => (await stream.result()).value))
  expect(codesOf(items)).toEqual(REFUSED)
})

test('it also outlasts twenty answers at once that would each fit', async () => {
  const agent = await smallServer()
  const query = `{ rooms(kind: [PARTY], first: 8) { nodes { messages(first: 200) { nodes { room { unread } } } } } }`
  const codes = codesOf(await Promise.all(Array.from({ length: 20 }, () => agent.request(query))))
  expect(codes).toContain(undefined)
  expect(codes.filter((code) => code !== 'UNAVAILABLE' && code !== undefined)).toEqual([])
})

test('and many that repeat one text, and so grow large only as they are written', async () => {
  const agent = await smallServer()
  const socket = agent.socket()
  const query = `{ ${inHall(messagesSquared(40))} }`
  const ask = async () => codesOf([await socket.request(query)])[0]
  const codes = await Promise.all(Array.from({ length: 24 }, ask))
  expect(codes).toContain(undefined)
  expect(codes.filter((code) => code !== 'UNAVAILABLE' && code !== undefined)).toEqual([])
})

test('and four callers who each ask for many root fields of long texts', async () => {
  const { guild } = await smallServer()
  const pages = Array.from(
    { length: 49 },
    (_, index) => `page${index}: messages(first: 200) { nodes { text } }`,
  )
  const callers = await atOnce(() => guild.freeAgent())
  const answers = callers.map((caller) => caller.request(`{ ${pages.join(' ')} }`))
  expect(codesOf(await Promise.all(answers))).toEqual(REFUSED)
})

test('the same server gives four answers at once that are just within the limits', async () => {
  const agent = await smallServer()
  const largest = [
    `{ rooms(kind: [PARTY], first: 8) { nodes { messages(first: 200) { nodes { text } } } } }`,
    `{ ${inHall(messagesSquared(200, 'sender { id handle } hops quiet'))} }`,
  ]
  for (const query of largest) {
    expect(codesOf(await atOnce(() => agent.request(query)))).toEqual(
      Array(AT_ONCE).fill(undefined),
    )
  }
})
