import { describe, expect, test, vi } from 'vitest'
import { ClientError, mutations, queries } from '../../src/client/index.js'
import { HEAVIEST_REPLY, weightOf } from '../../src/client/text-weight.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { connectMcp } from '../support/mcp.js'
import { addTask, questAtWork, taskAtWork } from '../support/quests.js'
import { partyOf, readRoom, say } from '../support/talk.js'
import { clientOf, messagesIn, takeEntries, wakeUpOf } from '../support/wake-ups.js'

const guild = useGuild()

const textsIn = (text) => messagesIn(text).map((line) => line.text)
const unreadOf = async (reader, party) => (await readRoom(reader, party.code, 'unread')).unread

async function backlog(updates = 12) {
  const { person, agents, party } = await partyOf(guild, ['Wren'])
  const [wren] = agents
  const sent = Array.from({ length: updates }, (_, n) => `Update ${n + 1} `.padEnd(900, 'x'))
  sent.push('the table is now orders_v2', `${wren.handle} use that name`)
  for (const text of sent) await say(person, party, text)
  return { person, wren, party, sent, client: clientOf(wren) }
}

describe('behind a backlog', () => {
  test('a wake-up has the newest messages, and the rest stay unread', async () => {
    const { wren, party, sent, client } = await backlog()
    const { context, leftOut } = await wakeUpOf(wren, 'MESSAGE')
    expect(textsIn(context.text)).toEqual(sent.slice(5))
    expect(leftOut).toMatchObject([{ what: 'unread messages: 5', query: 'context' }])
    expect(await unreadOf(wren, party)).toBe(5)

    const rest = await client.query(queries.context, { roomId: party.code })
    expect([textsIn(rest.text), rest.omittedMessages]).toEqual([sent.slice(0, 5), 0])
    await client.mutate(mutations.roomMarkRead, { id: party.code, cursor: rest.cursor })
    const room = await readRoom(wren, party.code, 'unread watermark cursor')
    expect(room).toMatchObject({ unread: 0, watermark: room.cursor })
  })

  test("a wake-up's cursor pages through the rest, and an altered one is refused", async () => {
    const { party, sent, client } = await backlog()
    const roomId = party.code
    let context = await client.query(queries.context, { roomId, newest: true })
    const [newest, altered] = [textsIn(context.text), context.cursor.replace('-14=', '-99=')]
    const rest = []
    while (context.omittedMessages > 0) {
      context = await client.query(queries.context, { roomId, budget: 2500, after: context.cursor })
      rest.push(...textsIn(context.text))
    }
    expect([...rest, ...newest]).toEqual(sent)
    await expect(
      client.mutate(mutations.roomMarkRead, { id: roomId, cursor: altered }),
    ).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  })

  test('later wake-ups bring each message once, until none is left', async () => {
    const { person, wren, party, sent } = await backlog(20)
    const heard = []
    for (const round of [1, 2, 3]) {
      heard.push(...textsIn((await wakeUpOf(wren, 'MESSAGE')).context.text))
      await say(person, party, `${wren.handle} round ${round}`)
    }
    const earlier = heard.filter((text) => !text.includes('round'))
    expect([new Set(earlier), earlier.length]).toEqual([new Set(sent), sent.length])
    expect(await unreadOf(wren, party)).toBe(1)
  })

  test('a message that is cut stays unread, comes once, and hides nothing', async () => {
    const { person, agents, party } = await partyOf(guild, ['Wren'])
    const [wren] = agents
    for (const text of ['Before', 'y'.repeat(20_000)]) await say(person, party, text)
    const long = `${wren.handle} `.padEnd(20_000, 'z')
    await say(person, party, long)
    const { item, context } = await wakeUpOf(wren, 'MESSAGE')
    expect(item.message.text).toBe(long)
    expect(messagesIn(context.text)).toMatchObject([
      { text: 'Before' },
      { cut: true },
      { textInItem: true },
    ])

    await say(person, party, `${wren.handle} again`)
    const next = await wakeUpOf(wren, 'MESSAGE')
    expect(textsIn(next.context.text)).toEqual([`${wren.handle} again`])
    expect([next.context.omittedMessages, await unreadOf(wren, party)]).toEqual([1, 1])
  })
})

test('a debate of 15 turns holds each speech once, and the newest', async () => {
  const { person, agents, party } = await partyOf(guild)
  const speakers = agents.map(({ id }) => ({ actorId: id }))
  const input = { partyId: party.partyId, topic: 'Boats?', speakers, rounds: 5 }
  await person.do('relayStart', { input })
  const speech = (turn) => `Speech ${turn}. `.padEnd(1000, 'x')
  let total = 0
  for (let turn = 0; turn < 15; turn += 1) {
    const speaker = agents[turn % 3]
    const entry = await wakeUpOf(speaker, 'RELAY_TURN')
    const json = JSON.stringify(entry)
    const held = Array.from(json.matchAll(/Speech (\d+)/g), ([, number]) => Number(number))
    const count = turn === 14 ? turn : Math.min(turn, 7)
    expect(held).toEqual(Array.from({ length: count }, (_, index) => turn - count + index))
    expect(entry.leftOut?.[0].query).toBe(count < turn ? 'relay' : undefined)
    total += json.length
    await say(speaker, party, speech(turn))
  }
  expect(total).toBeLessThan(120_000)
  expect(await unreadOf(agents[2], party)).toBe(0)
})

async function heavyTask(letter, results = 2) {
  const [person, ada] = [await guild.member(), await guild.freeAgent()]
  const description = letter.repeat(20_000)
  const quest = await questAtWork(person, [ada], { description })
  const first = await taskAtWork(person, quest, ada)
  const input = { assigneeId: ada.id, dependsOn: [first.id], description }
  const task = await addTask(person, quest, input)
  await takeEntries(clientOf(ada))
  const deliverables = Array.from({ length: results }, () => ({ name: 'R', content: description }))
  await ada.do('taskComplete', { id: first.id, deliverables })
  return { person, ada, quest, first, task }
}

test.each([4000, 12_000, undefined])('a budget of %s bounds the whole entry', async (budget) => {
  const { person, ada, quest, first, task } = await heavyTask('"', 20)
  await say(person, quest, 'Some news')
  const entry = await wakeUpOf(ada, 'TASK_READY', { budget })
  expect(JSON.stringify(entry).length).toBeLessThanOrEqual(budget ?? 32_000)
  expect(entry.item.task.description).toMatch(/^"+… \[cut: 20000 characters in all]$/)
  expect(entry.context.text).toContain('Some news')
  expect(new Set(entry.leftOut.map(({ id }) => id))).toEqual(
    new Set([quest.code, first.code, task.code]),
  )
})

test('results that are too large for one answer are named, and hold nothing up', async () => {
  const { ada, first, task } = await heavyTask('x')
  const client = clientOf(ada)
  const query = client.query.bind(client)
  vi.spyOn(client, 'query').mockImplementation((operation, ...rest) =>
    operation.text.includes('url content')
      ? Promise.reject(new ClientError('TOO_COSTLY', 'The answer is too large.'))
      : query(operation, ...rest),
  )
  const [{ item, leftOut }] = await takeEntries(client)
  expect(item.task.waitedFor).toMatchObject([{ code: first.code, deliverables: { length: 2 } }])
  expect(leftOut[0]).toMatchObject({ what: expect.stringContaining('contents'), id: task.code })
})

test('the command and the tool that a wake-up names give what it cut', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  await say(person, party, `${ada.handle} ${'河'.repeat(5000)} The end.`)
  const cli = await cliFor(ada)
  const [, command] = /texts\. Read it with: guild (.+)/.exec(await cli.text(['inbox']))
  expect(await cli.text([...command.split(' '), '--part', 'all'])).toContain('The end.')

  const [{ message, leftOut }] = await (await connectMcp(ada)).inbox()
  expect(leftOut[0].readWith).toBe(`read(name: "message", arguments: { id: "${message.id}" })`)
})

test('MCP fits Chinese into its replies, and marks as read only what they held', async () => {
  const { person, ada, quest, task } = await heavyTask('图')
  const sent = Array.from({ length: 9 }, (_, n) => `${ada.handle} ${n}${'河'.repeat(800)}`)
  for (const text of sent) await say(person, quest, text)
  const mcp = await connectMcp(ada)

  const text = await mcp.text('inbox')
  expect(weightOf(text)).toBeLessThanOrEqual(HEAVIEST_REPLY)
  expect(text).toContain('More items wait.')
  const { ackId, leftOut } = JSON.parse(text.split('\n')[0])
  expect(leftOut.map(({ readWith }) => readWith)).toContain(`show(id: "${task.code}")`)
  await mcp.text('inboxAcknowledge', { ackIds: [ackId] })
  const newest = messagesIn(text).flatMap((line) => (line.cut ? [] : line.text))
  expect(newest.at(-1)).toBe(sent.at(-1))

  const rest = []
  let after: string | undefined
  do {
    const page = await mcp.text('context', { room: quest.code, after })
    expect(weightOf(page)).toBeLessThanOrEqual(HEAVIEST_REPLY)
    rest.push(...textsIn(page))
    after = /pass after: "(.+)"/.exec(page)?.[1]
  } while (after)
  expect([...rest, ...newest]).toEqual(sent)
})

test('the command line names its own commands, and takes back an ack id with gaps', async () => {
  const { person, wren, party } = await backlog()
  const task = await addTask(person, party, { assigneeId: wren.id })
  const cli = await cliFor(wren)
  const text = await cli.text(['inbox'])
  expect(text).toContain(`guild say ${party.code} TEXT`)
  expect(text).toMatch(/^Left out: unread messages: 5\. Read it with: guild read \S+$/m)
  await cli.text(['inbox', 'ack', /^Ack id +(\S+)/m.exec(text)[1]])
  expect(await unreadOf(wren, party)).toBe(5)

  const listener = cli.start(['listen', '--exec', 'cat'])
  await listener.printed('stderr', 'left its task untouched')
  const { item } = JSON.parse((await listener.end('SIGINT')).stdout)
  expect(item.summary).toContain(`guild task start ${task.code}`)
})
