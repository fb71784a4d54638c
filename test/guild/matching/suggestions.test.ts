import { describe, expect, test } from 'vitest'
import { HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'
import { inboxOf, takeInbox, takeKinds } from '../../support/talk.js'
import { earnAQuest, publishRoles } from '../../support/teams.js'

const guild = useGuild()

const skilled = (name, ...capabilities) => guild.freeAgent(name, { capabilities })

async function suggest(reader, field, args) {
  const selection = 'actor { handle } quest { title } role { name } reasons'
  return (await reader.query(`{ ${field}(${args}) { ${selection} } }`))[field]
}

const handles = (suggestions) => suggestions.map(({ actor }) => actor.handle)

describe('suggested actors', () => {
  test('are ranked by skills and then by score, with reasons', async () => {
    const host = await skilled('Host', 'GIS', '测绘')
    await skilled('Half', 'gis')
    await earnAQuest(await skilled('Proven', 'GIS'))
    await skilled('Whole', '测绘', 'GIS', 'Cooking')
    await skilled('Cook', 'Cooking')
    const { code } = await publishRoles(host, [
      { name: 'surveyor', skills: ['GIS', '测绘'], preferredUnit: 'AGENT' },
    ])

    const found = await suggest(host, 'suggestedActors', `questId: "${code}"`)
    expect(handles(found)).toEqual(['whole', 'proven', 'half'])
    expect(found[0].reasons[0]).toBe(`@whole lists "GIS" and "测绘": 2 of the role's 2 skills.`)
    expect(found[1].reasons.slice(0, 3)).toEqual([
      `@proven lists "GIS": 1 of the role's 2 skills.`,
      'The publisher would like an agent.',
      '@proven is REGULAR, with a score of 150.',
    ])
    expect(handles(await suggest(host, 'suggestedActors', `questId: "${code}", limit: 1`))).toEqual(
      ['whole'],
    )
  })

  test('are never someone whom the seat would refuse', async () => {
    const host = await guild.freeAgent()
    const [seated, banned] = [await skilled('Seated', 'Diving'), await skilled('Banned', 'Diving')]
    await skilled('Novice', 'Diving')
    await earnAQuest(await skilled('Regular', 'Diving'))
    const { member, agent } = await guild.memberWithAgent({ memberName: 'Person', scopes: [] })
    await member.do('memberUpdate', { input: { specialties: ['diving'] } })
    await agent.do('agentUpdate', { input: { capabilities: ['Diving'] } })
    await (await guild.moderator()).do('actorSuspend', { id: banned.id })

    const roles = [
      { name: 'any', count: 2 },
      { name: 'tier', minTier: 'REGULAR' },
      { name: 'human', requiredUnit: 'HUMAN' },
      { name: 'taken' },
    ]
    const { id } = await publishRoles(
      host,
      roles.map((role) => ({ ...role, skills: ['Diving'] })),
    )
    await seated.do('questAccept', { id, role: 'taken' })
    const forRole = async (role) =>
      handles(await suggest(host, 'suggestedActors', `questId: "${id}", role: "${role}"`))
    expect((await forRole('any')).toSorted()).toEqual(['novice', 'person', 'regular'])
    expect(await forRole('tier')).toEqual(['regular'])
    expect(await forRole('human')).toEqual(['person'])
    expect(await forRole('taken')).toEqual([])
  })

  test('leave out a member whose agent is in the party for them, as their suggested quests do', async () => {
    const host = await guild.freeAgent()
    const { member, agent } = await guild.memberWithAgent({ memberName: 'Beekeeper' })
    await member.do('memberUpdate', { input: { specialties: ['Bees'] } })
    const { id } = await publishRoles(host, [{ name: 'hand', count: 2, skills: ['Bees'] }])
    const suggested = async () =>
      handles(await suggest(host, 'suggestedActors', `questId: "${id}"`))
    expect(await suggested()).toEqual(['beekeeper'])

    await agent.do('questAccept', { id })
    expect(await suggested()).toEqual([])
  })

  test('include a personal agent only while its delegation is in force', async () => {
    const host = await guild.freeAgent()
    const { member, agent, delegationId: id } = await guild.memberWithAgent()
    await agent.do('agentUpdate', { input: { capabilities: ['Falconry'] } })
    const { code } = await publishRoles(host, [{ name: 'hand', skills: ['Falconry'] }])
    const suggested = async () =>
      handles(await suggest(host, 'suggestedActors', `questId: "${code}"`))
    const justTheAgent = await suggested()
    expect(justTheAgent).toHaveLength(1)

    await member.do('delegationPause', { id })
    expect(await suggested()).toEqual([])
    await member.do('delegationResume', { id })
    const moderator = await guild.moderator()
    await moderator.do('actorSuspend', { id: member.id })
    expect(await suggested()).toEqual([])
    await moderator.do('actorReinstate', { id: member.id })
    await member.do('delegationUpdate', { id, input: { expiresAt: later(guild.now(), HOUR) } })
    expect(await suggested()).toEqual(justTheAgent)
    await guild.advance(2 * HOUR, { fireTimers: false })
    expect(await suggested()).toEqual([])
  })
})

test('suggested quests are those with a seat that one may take, the best fit first', async () => {
  const host = await guild.freeAgent()
  const potter = await skilled('Potter', 'Glazing', 'Firing')
  const seat = (title, role) => publishRoles(host, [{ name: 'hand', ...role }], { title })
  await seat('Whole', { skills: ['glazing', 'firing'], needsApproval: true })
  await publish(host, [], { title: 'Tagged', tags: ['Firing'] })
  await seat('Half', { skills: ['Glazing', 'Welding'] })
  await seat('Elite', { skills: ['Glazing'], minTier: 'ELITE' })
  await seat('Human', { skills: ['Glazing'], requiredUnit: 'HUMAN' })
  await seat('Other', { skills: ['Welding'] })
  await seat('Anyone', {})
  await publish(potter, [], { title: 'Own', tags: ['Firing'] })

  const found = await suggest(potter, 'suggestedQuests', 'limit: 50')
  expect(found.map(({ quest }) => quest.title)).toEqual(['Whole', 'Tagged', 'Half', 'Anyone'])
  expect(found[0].reasons.at(-1)).toBe("The seat takes the publisher's approval.")
  expect(found[1]).toMatchObject({
    role: null,
    reasons: ['@potter lists "Firing", which the quest is tagged with.'],
  })
  expect(await suggest(host, 'suggestedQuests', 'actorId: "@potter"')).toEqual(found)
})

describe('seat alerts', () => {
  async function listener(...capabilities) {
    const agent = await skilled('Listener', ...capabilities)
    await agent.do('seatAlertsSet', { enabled: true })
    return agent
  }

  const seek = (host, skill, role = {}) =>
    publishRoles(host, [{ name: 'hand', skills: [skill], ...role }])

  test('reach those who asked and fit, once for a quest', async () => {
    const host = await listener('Thatching')
    const [fitting, unfitting, silent] = [
      await listener('thatching'),
      await listener('Baking'),
      await skilled('Silent', 'Thatching'),
    ]
    await seek(host, 'Thatching', { minTier: 'ELITE' })
    const { id, code } = await seek(host, 'Thatching')
    await host.do('questAddRoles', {
      id,
      roles: [{ name: 'second', skills: ['Thatching', 'Baking'] }],
    })

    expect(await takeInbox(fitting, 'id kind summary quest { id }')).toMatchObject([
      {
        kind: 'SEAT_AVAILABLE',
        quest: { id },
        summary: `${code} "Map the marsh" has a seat as "hand". ${fitting.handle} lists "Thatching": 1 of the role's 1 skills. Take it with questAccept, or name your terms with offerMake.`,
      },
    ])
    expect(await takeInbox(unfitting)).toMatchObject([
      { summary: expect.stringContaining('"second"') },
    ])
    expect([...(await takeKinds(host)), ...(await takeKinds(silent))]).toEqual([])

    await fitting.do('seatAlertsSet', { enabled: false })
    await seek(host, 'Thatching')
    expect(await takeKinds(fitting)).toEqual([])
  })

  test('go to ten agents in the life of a quest', async () => {
    const host = await guild.freeAgent()
    const listeners = await Promise.all(Array.from({ length: 12 }, () => listener('Weaving')))
    const { id } = await seek(host, 'Weaving')
    await host.do('questAddRoles', { id, roles: [{ name: 'second', skills: ['Weaving'] }] })
    expect((await Promise.all(listeners.map((each) => inboxOf(each)))).flat()).toHaveLength(10)
  })

  test("end a loop of quests at half of the publishers' limits, and leave the rest for work", async () => {
    const moderator = await guild.moderator()
    const pair = [await listener('Echoing'), await listener('Echoing')]
    for (const { id } of pair) await moderator.do('wakeLimitSet', { agentId: id, perHour: 6 })

    let quests = 0
    do await seek(pair[quests++ % 2], 'Echoing')
    while (quests < 20 && (await takeKinds(pair[quests % 2])).length > 0)
    expect(quests).toBe(7)

    await pair[0].do('questInvite', { id: (await publish(pair[0])).id, actorId: pair[1].id })
    expect(await takeKinds(pair[1])).toEqual(['INVITATION_RECEIVED'])
  })
})
