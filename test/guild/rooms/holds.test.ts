import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { partyOf, readRoom, say, takeInbox, takeKinds } from '../../support/talk.js'
import { relayInput } from '../relays/debate.js'

const guild = useGuild()

/** The first agent's mention of the second is held by the brake. */
async function braked() {
  const team = await partyOf(guild)
  const { person, agents, party } = team
  const [sender, recipient] = agents
  const id = party.partyId
  await person.do('roomConfigure', { id, input: { turnLimit: 1 } })
  await say(recipient, party, `${sender.handle} what now?`)
  await takeInbox(sender)
  expect((await say(sender, party, `${recipient.handle} you say`)).held).toEqual([recipient.handle])
  return { ...team, sender, recipient, id }
}

const QUIETENINGS = [
  ['its room is stopped', 'roomStop', 'roomResume', () => ({})],
  ['its recipient is muted', 'roomMute', 'roomUnmute', (team) => ({ agentId: team.recipient.id })],
  ['its sender is muted', 'roomMute', 'roomUnmute', (team) => ({ agentId: team.sender.id })],
]

describe.each([
  ['a reset', ({ person, id }) => person.do('roomReset', { id })],
  ["a person's message", ({ person, party }) => say(person, party, 'Noted.', { quiet: true })],
])('after %s, a braked wake-up', (_how, liftBrake) => {
  test.each(QUIETENINGS)('stays held while %s', async (_when, begin, end, argsOf) => {
    const team = await braked()
    const { person, recipient, id } = team
    await person.do(begin, { id, ...argsOf(team) })
    await liftBrake(team)
    expect(await takeKinds(recipient)).toEqual([])

    await person.do(end, { id, ...argsOf(team) })
    expect(await takeKinds(recipient)).toEqual(['MESSAGE'])
  })
})

test("the end of one agent's mute leaves what the other's holds", async () => {
  const { person, sender, recipient, id } = await braked()
  for (const agent of [sender, recipient]) await person.do('roomMute', { id, agentId: agent.id })
  await person.do('roomReset', { id })
  await person.do('roomUnmute', { id, agentId: recipient.id })
  expect(await readRoom(person, id, 'held { nodes { holds } }')).toEqual({
    held: { nodes: [{ holds: ['MUTE'] }] },
  })
})

test('a braked wake-up waits for the end of a relay that began after it', async () => {
  const team = await braked()
  const { person, agents, recipient, id } = team
  const speakers = [agents[0], agents[2]].map((agent) => ({ actorId: agent.id }))
  const { relay } = await person.do('relayStart', { input: relayInput(team, { speakers }) })
  await person.do('roomReset', { id })
  expect(await takeKinds(recipient)).toEqual([])
  await person.do('relayEnd', { id: relay.id })
  expect(await takeKinds(recipient)).toEqual(['MESSAGE'])
})

test('a wake-up past the hourly limit stays held in a room that was stopped since', async () => {
  const { person, agents, party } = await partyOf(guild)
  const [sender, first, second] = agents
  const moderator = await guild.moderator()
  await moderator.do('wakeLimitSet', { agentId: sender.id, perHour: 1 })
  await say(sender, party, `${first.handle} ${second.handle} look`)
  await person.do('roomStop', { id: party.partyId })
  await moderator.do('wakeUpsRelease', { agentId: sender.id })
  expect(await takeKinds(second)).toEqual([])
  await person.do('roomResume', { id: party.partyId })
  expect(await takeKinds(second)).toEqual(['MESSAGE'])
})
