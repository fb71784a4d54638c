import { expect, test, vi } from 'vitest'
import { SocketSink } from '../../../src/api/socket-sink.js'
import { HOUR, later, MINUTE } from '../../../src/platform/clock.js'
import { usePeers, visit } from '../../support/federation.js'
import { inGroup, withoutSealing } from '../../support/groups.js'
import { questAtWork } from '../../support/quests.js'
import { say } from '../../support/talk.js'

const { home, away: guild } = usePeers()
guild.logsStatements = true

function open(visitor, field, selection) {
  const socket = visitor.socket()
  const stream = socket.subscribe(`subscription { ${field} { ${selection} } }`)
  return Object.assign(stream, { closed: socket.closed })
}

async function listen(visitors, field, selection = 'text') {
  const streams = []
  for (const each of visitors)
    streams.push(await inGroup(guild, () => open(each, field, selection)))
  return streams
}

const HALL = 'roomMessages(roomId: "hall")'
const team = ({ partyId }) => `teamMessages(partyId: "${partyId}")`

/** The texts that a stream gets before it ends or its socket is closed. */
async function heardUntilEnd(stream) {
  const heard = []
  try {
    for (;;) heard.push((await stream.next()).text)
  } catch {
    return heard
  }
}

test.for(['hall', 'party'])(
  'a message in the %s is read and executed once for all',
  async (kind) => {
    const leader = await guild.freeAgent()
    const { member, agent } = await guild.memberWithAgent()
    const other = await guild.freeAgent()
    const party = await questAtWork(leader, [agent, other])
    const [field, to] = kind === 'hall' ? [HALL, 'hall'] : [team(party), party]
    const streams = await listen([member, agent, other], field, 'text cursor sender { id }')

    const render = vi.spyOn(SocketSink.prototype, 'render').mockClear()
    const send = vi.spyOn(SocketSink.prototype, 'send').mockClear()
    const start = guild.logs.length
    const { cursor } = (await say(leader, to, 'Shared')).message
    for (const stream of streams) {
      expect(await stream.next()).toEqual({ text: 'Shared', cursor, sender: { id: leader.id } })
    }
    const reads = guild.logs.slice(start).filter(({ sql = '' }) => sql.includes('readRoomNews'))
    expect([reads.length, render.mock.calls.length, send.mock.calls.length]).toEqual([1, 1, 3])
    for (const stream of streams) await stream.stop()
  },
)

test('subscribers to different rooms do not share, though their query is the same', async () => {
  const [ada, bo, cy] = [await guild.freeAgent(), await guild.freeAgent(), await guild.freeAgent()]
  const query = 'subscription ($id: ID!) { roomMessages(roomId: $id) { text } }'
  const streams = []
  for (const each of [bo, cy]) {
    await say(ada, each, 'Hello')
    streams.push(await inGroup(guild, () => each.socket().subscribe(query, { id: ada.handle })))
  }
  await say(ada, bo, 'For Bo')
  await say(ada, cy, 'For Cy')
  expect([await streams[0].next(), await streams[1].next()]).toEqual([
    { text: 'For Bo' },
    { text: 'For Cy' },
  ])
})

test('a personal field is answered for each viewer', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const woken = await guild.freeAgent()
  const streams = await listen([woken, member], HALL, 'wakeUps { recipient { id } }')
  await say(agent, 'hall', `${woken.handle} look`)
  expect(await streams[0].next()).toEqual({ wakeUps: [] })
  expect(await streams[1].next()).toEqual({ wakeUps: [{ recipient: { id: woken.id } }] })
  for (const stream of streams) await stream.stop()
})

test('a guest does not get what was made for the others', async () => {
  const guest = await visit((await home.memberWithAgent()).agent, guild)
  const [host, mate] = [await guild.member(), await guild.freeAgent()]
  await host.do('memberUpdate', { input: { bio: 'Private' } })
  const party = await questAtWork(host, [guest, mate], { shared: true })
  const { cursor } = (await say(host, party, 'Welcome')).message
  const field = `teamMessages(partyId: "${party.partyId}", after: "${cursor}")`
  const selection = 'sender { ... on Member { bio } }'
  const [ofMate] = await listen([mate], field, selection)
  const ofGuest = open(guest, field, selection)
  for (const text of ['One', 'Two']) {
    await say(host, party, text)
    expect(await ofMate.next()).toEqual({ sender: { bio: 'Private' } })
    expect(await ofGuest.next()).toEqual({ sender: { bio: null } })
  }
})

test('a removal in the same batch as the messages around it lets through only the earlier', async () => {
  const [leader, stays] = [await guild.freeAgent(), await guild.freeAgent()]
  const { member, agent } = await guild.memberWithAgent()
  const party = await questAtWork(leader, [agent, stays])
  const [witness, ...removed] = await listen([stays, agent, member], team(party))
  await withoutSealing(guild, async () => {
    await say(leader, party, 'Before')
    await leader.do('questVacateSeat', { id: party.id, actorId: agent.id })
    await say(leader, party, 'After')
  })
  expect(await witness.take(2)).toEqual([{ text: 'Before' }, { text: 'After' }])
  for (const stream of removed) expect(await heardUntilEnd(stream)).toEqual(['Before'])
})

test.for([
  ['delegation', ({ member, delegationId }) => member.do('delegationRevoke', { id: delegationId })],
  ['token', ({ agent }) => agent.do('credentialRevoke', { id: agent.credentialId })],
])("an agent's stream ends with its %s", async ([, end]) => {
  const [leader, pair] = [await guild.freeAgent(), await guild.memberWithAgent()]
  const party = await questAtWork(leader, [pair.agent])
  const [witness, ended] = await listen([leader, pair.agent], team(party))
  const heard = heardUntilEnd(ended)
  await withoutSealing(guild, async () => {
    await end(pair)
    await say(leader, party, 'After')
  })
  expect(await witness.next()).toEqual({ text: 'After' })
  expect(await heard).toEqual([])
})

test('an agent hears no more once its delegation has expired, though no entry says so', async () => {
  const leader = await guild.freeAgent()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const expiresAt = later(guild.now(), 30 * MINUTE)
  await member.do('delegationUpdate', { id: delegationId, input: { expiresAt } })
  const party = await questAtWork(leader, [agent])
  const [witness, expired] = await listen([member, agent], team(party))
  const heard = heardUntilEnd(expired)
  await guild.advance(HOUR, { fireTimers: false })
  for (const text of ['After', 'Long after']) {
    await say(leader, party, text)
    expect(await witness.next()).toEqual({ text })
  }
  await expired.stop()
  expect(await heard).toEqual([])
})

test('a paused agent hears nothing until it is resumed, and then what is left of it', async () => {
  const [leader, stays] = [await guild.freeAgent(), await guild.freeAgent()]
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const moderator = await guild.moderator()
  const party = await questAtWork(leader, [agent, stays])
  const [witness, paused] = await listen([stays, agent], team(party))
  await member.do('delegationPause', { id: delegationId })
  const { message } = await say(leader, party, 'A secret')
  expect(await witness.next()).toEqual({ text: 'A secret' })

  await moderator.do('messageRedact', { id: message.id })
  await member.do('delegationResume', { id: delegationId })
  await say(leader, party, 'Welcome back')
  expect(await paused.take(2)).toEqual([{ text: '' }, { text: 'Welcome back' }])
})

test('a message that is redacted before its group reads it arrives without its text', async () => {
  const [sender, moderator] = [await guild.freeAgent(), await guild.moderator()]
  const [stream] = await listen([await guild.freeAgent()], HALL)
  await withoutSealing(guild, async () => {
    const { message } = await say(sender, 'hall', 'A secret')
    await moderator.do('messageRedact', { id: message.id })
  })
  expect(await stream.next()).toEqual({ text: '' })
})
