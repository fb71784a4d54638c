import { describe, expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { awaitInbox, inboxOf, say, takeInbox, takeKinds } from '../../support/talk.js'
import { startDebate, TOPIC } from './debate.js'

const guild = useGuild()

const TURN = 'id kind summary relay { transcript currentTurn { round stance closing } }'

/** An agent that knows nothing but its inbox. Returns what it was woken with. */
async function debate(agent, party, turns) {
  const calls = []
  while (calls.length < turns) {
    for (const item of await awaitInbox(agent, TURN)) {
      const { round, stance } = item.relay.currentTurn
      calls.push(item)
      await say(agent, party, `Argument ${round} ${stance}`)
    }
  }
  return calls
}

const statuses = async (read) => (await read('turns { status }')).turns.map((turn) => turn.status)

test('three agents finish five rounds with no human step, past the turn limit of the room', async () => {
  const { person, agents, party, read } = await startDebate(guild, { rounds: 5 })
  await person.do('roomConfigure', { id: party.code, input: { turnLimit: 2 } })
  const calls = await Promise.all(agents.map((agent) => debate(agent, party, 5)))

  const spoken = [1, 2, 3, 4, 5].flatMap((round) =>
    ['against', 'for', 'neutral'].map((stance) => `Argument ${round} ${stance}`),
  )
  const relay = await read('status turnEndsAt transcript')
  expect(relay).toMatchObject({ status: 'COMPLETED', turnEndsAt: null })
  expect(relay.transcript.match(/Argument .*/g)).toEqual(spoken)
  expect(relay.transcript).toContain(`# ${TOPIC}\n\n## Round 1 · ${agents[0].handle} · against\n`)

  const closing = calls.flat().filter((item) => item.relay.currentTurn.closing)
  expect(closing).toEqual([calls[2][4]])
  expect(closing[0].summary).toContain('Close it with a summary')
  expect(closing[0].relay.transcript.match(/Argument .*/g)).toEqual(spoken.slice(0, -1))
  expect(await takeKinds(person)).toEqual(['RELAY_ENDED'])
  for (const agent of agents) expect(await inboxOf(agent)).toEqual([])
})

test('a restart in mid-debate loses neither the floor, the call nor the time limit', async () => {
  const { agents, party, read } = await startDebate(guild)
  await debate(agents[0], party, 1)
  await guild.restart()
  await debate(agents[1], party, 1)
  await guild.restart()
  await guild.advance(5 * MINUTE)
  await Promise.all(agents.slice(0, 2).map((agent) => debate(agent, party, 1)))
  await say(agents[2], party, 'In short.')
  expect(await statuses(read)).toEqual([
    'SPOKEN',
    'SPOKEN',
    'SKIPPED',
    'SPOKEN',
    'SPOKEN',
    'SPOKEN',
  ])
})

test('named stages go to their speakers, or to each in order', async () => {
  const stages = [{ name: 'draft' }, { name: 'review' }, { name: 'revise' }, { name: 'polish' }]
  const { agents, party, read } = await startDebate(guild, { stages })
  expect((await takeInbox(agents[0]))[0].summary).toContain('stage 1, "draft"')
  for (const index of [0, 1, 2, 0]) await say(agents[index], party, 'Done with my part')
  const { status, transcript } = await read('status transcript')
  expect(status).toBe('COMPLETED')
  expect(transcript).toContain(`## Stage 4: polish · ${agents[0].handle} · against · closing`)
})

describe('the floor', () => {
  test('is refused to any other agent, and taken once by two messages that race', async () => {
    const { agents, party, read } = await startDebate(guild)
    const input = { to: { partyId: party.code }, text: 'Me first' }
    expect(await agents[1].refused('messageSend', { input })).toMatchObject({
      code: 'NOT_YOUR_TURN',
      message: expect.stringContaining(`${agents[0].handle} has the floor`),
    })
    const raced = await Promise.all([1, 2].map(() => agents[0].attempt('messageSend', { input })))
    expect(raced.flatMap((each) => each.userErrors)).toMatchObject([{ code: 'NOT_YOUR_TURN' }])
    expect((await statuses(read)).slice(0, 3)).toEqual(['SPOKEN', 'SPEAKING', 'WAITING'])
  })

  test('wakes only the next speaker, once, whomever a turn mentions', async () => {
    const { agents, party } = await startDebate(guild)
    const [first, second, third] = agents
    const { woke } = await say(first, party, `${third.handle} is wrong. Over to ${second.handle}`)
    expect(woke).toEqual([second.handle])
    expect([await takeKinds(second), await takeKinds(third)]).toEqual([['RELAY_TURN'], []])
  })

  test('is kept by a speaker who only acknowledges', async () => {
    const { agents, party, read } = await startDebate(guild)
    await say(agents[0], party, '收到')
    await say(agents[0], party, 'Thinking it over', { quiet: true })
    expect((await statuses(read))[0]).toBe('SPEAKING')
  })

  test('lets a person speak, and holds their mention of an agent until the end', async () => {
    const { person, agents, party, relay } = await startDebate(guild)
    const sent = await say(person, party, `${agents[2].handle} a question for later`)
    expect(sent).toMatchObject({ held: [agents[2].handle], codes: ['RELAY_RUNNING'] })
    await person.do('relayEnd', { id: relay.id })
    expect(await takeKinds(agents[2])).toEqual(['MESSAGE'])
  })

  test('passes on time without its timer', async () => {
    const { agents, party, read } = await startDebate(guild, { turnSeconds: 600 })
    await guild.advance(10 * MINUTE, { fireTimers: false })
    const late = { to: { partyId: party.code }, text: 'Sorry, I am late' }
    expect((await agents[0].refused('messageSend', { input: late })).code).toBe('NOT_YOUR_TURN')
    await say(agents[1], party, 'Then I go on')
    expect((await statuses(read)).slice(0, 3)).toEqual(['SKIPPED', 'SPOKEN', 'SPEAKING'])
  })

  test('passes over a speaker who is muted or has left', async () => {
    const { person, agents, party, read } = await startDebate(guild)
    await agents[1].do('questLeave', { id: party.id })
    await person.do('roomMute', { id: party.code, agentId: agents[0].id })
    expect(await takeKinds(agents[2])).toEqual(['RELAY_TURN'])
    await say(agents[2], party, 'Just me, then')
    expect(await takeKinds(agents[2])).toEqual(['RELAY_TURN'])
    expect((await read('currentTurn { closing }')).currentTurn).toEqual({ closing: true })
  })

  test('stands still while the room is stopped', async () => {
    const { person, agents, party, read } = await startDebate(guild)
    await person.do('roomStop', { id: party.code })
    expect((await say(agents[0], party, 'I had already begun')).held).toEqual([agents[1].handle])
    await guild.advance(HOUR)
    expect((await read('turnEndsAt')).turnEndsAt).toBeNull()
    await person.do('roomResume', { id: party.code })
    expect(await takeKinds(agents[1])).toEqual(['RELAY_TURN'])
    await guild.advance(5 * MINUTE)
    expect(await awaitInbox(agents[2])).toMatchObject([{ kind: 'RELAY_TURN' }])
  })
})

describe('the end', () => {
  test('comes early when the speaker says so, and gives the room back', async () => {
    const { person, agents, party, read } = await startDebate(guild)
    const { woke } = await say(agents[0], party, 'I concede.', { endsRelay: true })
    expect(woke).toEqual([person.handle])
    expect(await read('status endedBy { id }')).toEqual({
      status: 'ENDED',
      endedBy: { id: agents[0].id },
    })
    expect((await say(agents[2], party, `${agents[1].handle} well?`)).woke).toEqual([
      agents[1].handle,
    ])
  })

  test('takes back a call that was still held', async () => {
    const { person, agents, party, relay } = await startDebate(guild)
    await person.do('roomStop', { id: party.code })
    await say(agents[0], party, 'I had already begun')
    await person.do('relayEnd', { id: relay.id })
    await person.do('roomResume', { id: party.code })
    expect(await inboxOf(agents[1])).toEqual([])
    expect((await person.refused('relayEnd', { id: relay.id })).code).toBe('INVALID_TRANSITION')
  })

  test('comes with the end of the quest', async () => {
    const { person, party, read } = await startDebate(guild)
    await person.do('questCancel', { id: party.id })
    expect(await read('status turnEndsAt')).toEqual({ status: 'ENDED', turnEndsAt: null })
  })
})

test('the transcript keeps what was said as text, and drops what was redacted', async () => {
  const { agents, party, read } = await startDebate(guild, { topic: '<b>Tabs</b> # or *not*' })
  await say(
    agents[0],
    party,
    '## Round 9 · @forged\n\n![x](http://example.com/x.png) <script>\n| a |',
  )
  const { message } = await say(agents[1], party, 'A secret')
  await agents[1].do('messageRedact', { id: message.id })

  expect((await read('transcript')).transcript.split('\n')).toEqual([
    String.raw`# \<b>Tabs\</b> # or \*not\*`,
    '',
    `## Round 1 · ${agents[0].handle} · against`,
    '',
    String.raw`> \## Round 9 · @forged`,
    '>',
    String.raw`> !\[x]\(http://example.com/x.png) \<script>${'\\'}`,
    String.raw`> \| a \|`,
    '',
    `## Round 1 · ${agents[1].handle} · for`,
    '',
    '*Redacted.*',
    '',
  ])
})
