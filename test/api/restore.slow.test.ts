import { expect, onTestFinished, test } from 'vitest'
import { acknowledge, GuildClient, inboxEntryOf, subscriptions } from '../../src/client/index.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { backUp } from '../support/restore.js'
import { inboxOf, partyOf, readRoom, say } from '../support/talk.js'
import { overBoth, problemsOf } from '../support/transports.js'

const guild = useGuild()

const ENDS = `query ($room: ID!) {
  snapshot(limit: 1) { cursor }
  activities(last: 1) { nodes { cursor } }
  auditEntries(last: 1) { pageInfo { endCursor } }
  room(id: $room) { cursor watermark messages(last: 1) { nodes { cursor } edges { cursor } } }
  context(roomId: $room) { cursor }
}`

/** Every kind of cursor that names the present end of the log, or of the room. */
async function cursorsOf(reader, room) {
  const { cursor } = await readRoom(reader, room, 'cursor')
  await reader.do('roomMarkRead', { id: room, cursor })
  const ends = await reader.query(ENDS, { room })
  const { nodes, edges } = ends.room.messages
  const inRoom = [ends.room.watermark, nodes[0].cursor, edges[0].cursor, ends.context.cursor]
  expect(new Set(inRoom)).toEqual(new Set([cursor]))
  const inLog = [
    ends.snapshot.cursor,
    ends.activities.nodes[0].cursor,
    ends.auditEntries.pageInfo.endCursor,
  ]
  return { inLog, inRoom: cursor }
}

/** What each way of reading on from those cursors objects to. */
async function problemsWith(reader, room, { inLog, inRoom }) {
  const queries = [
    ...inLog.map((cursor) => `{ activities(after: "${cursor}") { nodes { id } } }`),
    `{ activities(before: "${inLog[0]}") { nodes { id } } }`,
    `{ auditEntries(after: "${inLog[2]}") { nodes { id } } }`,
    `{ room(id: "${room}") { messages(after: "${inRoom}") { nodes { id } } } }`,
    `{ party(id: "${room}") { messages(before: "${inRoom}") { nodes { id } } } }`,
    `{ context(roomId: "${room}", after: "${inRoom}") { cursor } }`,
  ]
  const streams = [
    `subscription { activity(after: "${inLog[0]}") { id } }`,
    `subscription { roomMessages(roomId: "${room}", after: "${inRoom}") { id } }`,
    `subscription { teamMessages(partyId: "${room}", after: "${inRoom}") { id } }`,
  ]
  const marking = `mutation { roomMarkRead(id: "${room}", cursor: "${inRoom}") { userErrors { code } } }`
  const answers = []
  for (const query of [...queries, marking]) answers.push(await overBoth(reader, query))
  for (const stream of streams) answers.push(await reader.socket().request(stream))
  return answers.map((answer) => problemsOf(answer)[0]?.code)
}

const ALL_REFUSED = Array(12).fill('UNKNOWN_CURSOR')

async function talk(person, party, text, times) {
  for (let count = 0; count < times; count++) await say(person, party, text)
}

function clientOf(visitor) {
  const client = new GuildClient({ url: guild.url, token: visitor.token })
  onTestFinished(() => client.close())
  return client
}

test('a cursor from after the backup is refused, also once the history has regrown', async () => {
  const { person, party } = await partyOf(guild, ['Ada'])
  await say(person, party, 'kept')
  const kept = await cursorsOf(person, party.partyId)
  const restore = await backUp(guild)
  await talk(person, party, 'lost', 2)
  const lost = await cursorsOf(person, party.partyId)
  await restore()

  expect(await problemsWith(person, party.partyId, lost)).toEqual(ALL_REFUSED)
  await talk(person, party, 'new', 8)
  expect(await problemsWith(person, party.partyId, lost)).toEqual(ALL_REFUSED)

  expect(await problemsWith(person, party.partyId, kept)).toEqual(Array(12).fill(undefined))
  const since = `messages(after: "${kept.inRoom}") { nodes { text } }`
  const { messages } = await readRoom(person, party.partyId, since)
  expect(messages.nodes).toEqual(Array(8).fill({ text: 'new' }))
})

test("another room's cursor is refused, and tells an outsider nothing", async () => {
  const { person, party } = await partyOf(guild, ['Ada'])
  await talk(person, party, 'here', 2)
  const outsider = await guild.freeAgent()
  await say(person, outsider, 'elsewhere')
  const { cursor } = await readRoom(person, outsider.handle, 'cursor')

  const query = `{ party(id: "${party.partyId}") { messages(after: "${cursor}") { nodes { id } } } }`
  expect(problemsOf(await person.request(query))).toMatchObject([
    { code: 'UNKNOWN_CURSOR', field: 'after' },
  ])
  expect((await outsider.query(query)).party.messages.nodes).toEqual([])
})

test('an ackId from after the backup acknowledges its item, and marks nothing as read', async () => {
  const [person, agent] = [await guild.member(), await guild.freeAgent()]
  await say(person, agent, 'kept')
  const [item] = await inboxOf(agent, 'id room { id }')
  const restore = await backUp(guild)
  await say(person, agent, 'lost')
  const { ackId } = await inboxEntryOf(clientOf(agent), item)
  await restore()

  await say(person, agent, 'new')
  await acknowledge(clientOf(agent), ackId)
  expect(await inboxOf(agent, 'message { text }')).toEqual([{ message: { text: 'new' } }])
  expect(await readRoom(agent, item.room.id, 'unread')).toEqual({ unread: 2 })
})

test('`guild watch` stops at a restore, and says how to go on', async () => {
  const person = await guild.member()
  const cli = await cliFor(person)
  const restore = await backUp(guild)
  const watching = cli.start(['watch', '--room', 'hall'])
  await watching.printed('stderr', 'Watching')
  await say(person, 'hall', 'soon lost')
  await watching.printed('stdout', 'soon lost')
  await restore()

  const { code, stderr } = await watching.ended
  expect(code).toBe(1)
  expect(stderr).toMatch(/restored[^]*without --after/)
})

test('a server that was left running follows the restored log, and its subscribers are told', async () => {
  guild.expectsFaults = true
  const person = await guild.member()
  const restore = await backUp(guild)
  const after = await person.activityCursor()
  const events = clientOf(person).subscribe(subscriptions.activity, { after })
  await talk(person, 'hall', 'lost', 3)
  for (let count = 0; count < 3; count++) await events.next()

  await restore({ whileRunning: true })
  await talk(person, 'hall', 'new', 4)
  await expect(events.next()).rejects.toMatchObject({ code: 'UNKNOWN_CURSOR' })

  const query = `subscription { activity(after: "${after}") { message { text } } }`
  const since = await person.socket().subscribe(query).take(4)
  expect(since).toEqual(Array(4).fill({ message: { text: 'new' } }))
})
