import { expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork } from '../../support/quests.js'
import { partyOf, takeKinds } from '../../support/talk.js'
import { relayInput, startDebate } from './debate.js'

const guild = useGuild()

test('bad input is refused with its field, and starts nothing', async () => {
  const team = await partyOf(guild)
  const [ada, bo, cy] = team.agents.map(({ id }) => ({ actorId: id }))
  const outsider = { actorId: (await guild.freeAgent()).id }
  const cases = [
    [{ rounds: null }, 'input'],
    [{ rounds: 2, stages: [{ name: 'draft' }] }, 'input'],
    [{ rounds: 21 }, 'input.rounds'],
    [{ stages: [] }, 'input.stages'],
    [{ speakers: [ada] }, 'input.speakers'],
    [{ speakers: [ada, ada] }, 'input.speakers.1.actorId'],
    [{ speakers: [ada, outsider] }, 'input.speakers.1.actorId'],
    [
      { speakers: [ada, bo], stages: [{ name: 'x', speakerId: cy.actorId }] },
      'input.stages.0.speakerId',
    ],
    [{ turnSeconds: 9 }, 'input.turnSeconds'],
  ]
  for (const [input, field] of cases) {
    const refusal = await team.person.refused('relayStart', { input: relayInput(team, input) })
    expect(refusal).toMatchObject({ code: 'INVALID_INPUT', field: field.split('.') })
  }
  expect(await takeKinds(team.agents[0])).toEqual([])
})

test('a room has one relay at a time, and none while it is stopped', async () => {
  const team = await startDebate(guild)
  const { person, party, relay } = team
  const input = relayInput(team)
  expect((await person.refused('relayStart', { input })).message).toContain(relay.id)
  await person.do('relayEnd', { id: relay.id })
  await person.do('roomStop', { id: party.code })
  expect((await person.refused('relayStart', { input })).code).toBe('INVALID_TRANSITION')
})

test('an agent that does not lead starts none, and one with no part in it ends none', async () => {
  const team = await partyOf(guild)
  const [ada, bo, cy] = team.agents
  const input = relayInput({ ...team, agents: [ada, bo] })
  expect((await ada.refused('relayStart', { input })).code).toBe('FORBIDDEN')
  const { relay } = await team.person.do('relayStart', { input })
  expect((await cy.refused('relayEnd', { id: relay.id })).code).toBe('FORBIDDEN')
  expect((await (await guild.member()).refused('relayEnd', { id: relay.id })).code).toBe(
    'NOT_FOUND',
  )
  await bo.do('relayEnd', { id: relay.id })
  expect(await takeKinds(team.person)).toEqual(['RELAY_ENDED'])
})

test('a leading agent can speak first in its own, and starts at most 20 a day', async () => {
  const [leader, other] = [await guild.freeAgent(), await guild.freeAgent()]
  const input = relayInput({ agents: [leader, other], party: await questAtWork(leader, [other]) })
  await takeKinds(leader)
  for (let started = 0; started < 20; started += 1) {
    const { relay } = await leader.do('relayStart', { input })
    expect(await takeKinds(leader)).toEqual(['RELAY_TURN'])
    await leader.do('relayEnd', { id: relay.id })
  }
  expect((await leader.refused('relayStart', { input })).code).toBe('LIMIT_REACHED')
  await guild.advance(DAY)
  await leader.do('relayStart', { input })
})
