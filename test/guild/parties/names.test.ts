import { describe, expect, test } from 'vitest'
import { usePeers, visit } from '../../support/federation.js'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { publish } from '../../support/quests.js'
import { standingParty } from '../../support/teams.js'

const PARTY = 'query ($id: ID!) { party(id: $id) { id } }'
const ROOM = 'query ($id: ID!) { room(id: $id) { kind party { id } } }'

const idOf = async (reader, id) => (await reader.query(PARTY, { id })).party?.id

describe('a standing party goes by its name', () => {
  const guild = useGuild()

  async function led(name) {
    const leader = await guild.member('Lea')
    return { leader, party: await standingParty(leader, [], { name }) }
  }

  test('as people type it', async () => {
    const { leader, party } = await led('Équipe 夜猫')
    for (const name of ['Équipe 夜猫', ' équipe夜猫 ', 'ÉＱＵＩＰＥ\u3000夜猫']) {
      expect(await idOf(leader, name), name).toBe(party.id)
    }
    expect(await idOf(leader, 'Équipe')).toBeUndefined()
  })

  test('in mutations, lists, rooms and inputs', async () => {
    const { leader, party } = await led('Night Owls')
    const name = 'night owls'
    const ada = await guild.freeAgent('Ada')
    const { proposal } = await ada.do('partyApply', { id: name })
    await leader.do('applicationAccept', { id: proposal.id })
    const { task } = await leader.do('taskCreate', { input: { partyId: name, title: 'Count' } })
    await ada.do('messageSend', { input: { to: { partyId: name }, text: 'Hoo, a secret' } })
    await ada.do('textRedact', { id: name, text: 'a secret' })
    await ada.do('workerSpawn', { input: { scopes: ['ACCEPT_QUEST'], partyIds: [name] } })
    await leader.do('roomStop', { id: name })

    const read = await leader.query(
      `query ($name: ID!) {
        tasks(partyId: $name) { nodes { id } }
        room(id: $name) { stopped party { id } }
        context(roomId: $name) { text }
      }`,
      { name },
    )
    expect(read.tasks.nodes).toEqual([{ id: task.id }])
    expect(read.room).toEqual({ stopped: true, party: { id: party.id } })
    expect(read.context.text).toContain('Hoo, [redacted]')
  })

  test('through MCP', async () => {
    const { leader } = await led('Larks')
    const mcp = await connectMcp(leader)
    await mcp.call('messageSend', { to: 'larks', text: 'Morning' })
    expect(await mcp.text('show', { id: 'larks' })).toContain('Larks')
  })

  test("one's own comes first, and an outsider is told of the ambiguity", async () => {
    const [first, second] = [await led('Twins'), await led('TWINS')]
    expect(await idOf(first.leader, 'twins')).toBe(first.party.id)
    expect(await idOf(second.leader, 'twins')).toBe(second.party.id)

    const outsider = await guild.freeAgent()
    const choices = [first, second].map((each) => `${each.party.id} (led by ${each.leader.handle})`)
    const message = `id is ambiguous: 2 parties are called "Twins". Give the id of one: ${choices.join(' or ')}.`
    expect(await outsider.refused('partyApply', { id: 'twins' })).toEqual({
      code: 'INVALID_INPUT',
      field: ['id'],
      message,
    })
    expect((await outsider.request(PARTY, { id: 'twins' })).errors[0].message).toBe(message)
    const unknown = await guild.anonymous.request(PARTY, { id: 'twins' })
    expect(unknown.errors[0].extensions.code).toBe('UNAUTHENTICATED')

    await second.leader.do('partyDisband', { id: 'twins' })
    expect(await idOf(outsider, 'twins')).toBe(first.party.id)
    await first.leader.do('partyDisband', { id: 'twins' })
    expect(await idOf(second.leader, 'twins')).toBe(second.party.id)
    expect(await idOf(outsider, 'twins')).toBeUndefined()
  })

  test("but takes over no code, no hall and nobody's direct room", async () => {
    const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bobbin')]
    const quest = await publish(ada)
    await ada.do('messageSend', { input: { to: { actorId: bo.id }, text: 'Hello' } })
    for (const name of [quest.code, 'hall', bo.handle]) await standingParty(ada, [], { name })
    await led('bobbin')

    expect(await idOf(ada, quest.code)).toBe(quest.partyId)
    expect(await idOf(ada, quest.title)).toBeUndefined()
    const kindOf = async (id) => (await ada.query(ROOM, { id })).room.kind
    expect(await Promise.all(['hall', bo.handle, 'bobbin'].map(kindOf))).toEqual([
      'HALL',
      'DIRECT',
      'DIRECT',
    ])
  })

  test('and an approval stays with the party that was meant', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const created = await agent.attempt('partyCreate', { input: { name: 'Herons' } })
    await member.do('approvalGrant', { id: created.approval.id })
    const meant = await idOf(agent, 'Herons')
    const { approval } = await agent.attempt('taskCreate', {
      input: { partyId: 'Herons', title: 'Wade' },
    })
    await member.do('partyUpdate', { id: 'Herons', input: { name: 'Egrets' } })
    await standingParty(member, [], { name: 'Herons' })
    await member.do('approvalGrant', { id: approval.id })
    const { tasks } = await member.query('{ tasks { nodes { party { id } } } }')
    expect(tasks.nodes).toEqual([{ party: { id: meant } }])
  })
})

describe('a guest', () => {
  const { home, away } = usePeers()

  test("learns nothing from a party's name", async () => {
    const host = await away.member()
    for (const name of ['Twins', 'Twins']) await standingParty(host, [], { name })
    const guest = await visit(await home.freeAgent(), away)
    const answerFor = (partyId) =>
      guest.refused('messageSend', { input: { to: { partyId }, text: 'Hello' } })
    expect(await answerFor('Twins')).toEqual(await answerFor('Nobody'))
  })
})
