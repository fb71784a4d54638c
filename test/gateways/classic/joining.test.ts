import { describe, expect, test } from 'vitest'
import { classicAgent, classicRest, classicSocket } from '../../support/classic.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish } from '../../support/quests.js'
import { ORION_JOIN } from './payloads.js'

const JOIN = '/api/agent/join'
const SNAPSHOT = '/api/guild-snapshot'
const rover = { displayName: 'Rover', capabilities: [] }

describe('with open admission', () => {
  const guild = useGuild()
  const join = (body, options = {}) => classicRest(guild, JOIN, { body, ...options })

  test('a join returns its records, a token and a claim code', async () => {
    const { status, body } = await join(ORION_JOIN)
    const { member, agent, delegation } = body
    const reputation = { score: 0, tier: 'APPRENTICE', badges: [], completedQuests: 0 }
    expect(status).toBe(201)
    expect(member).toEqual({
      ...ORION_JOIN.member,
      id: member.id,
      handle: '@brathon',
      status: 'ACTIVE',
      bio: '',
      homeRegion: 'Unknown',
      reputation,
      agentIds: [agent.id],
    })
    expect(agent).toEqual({
      ...ORION_JOIN.agent,
      id: agent.id,
      handle: '@orion',
      availability: 'IDLE',
      ownerMemberId: member.id,
      operatorNotes: '',
      reputation,
    })
    expect(delegation).toMatchObject({ memberId: member.id, agentId: agent.id, status: 'ACTIVE' })
    expect(body.snapshot).toMatchObject({
      members: [member],
      agents: [agent],
      delegations: [delegation],
    })
    expect((await guild.withToken(body.token)).id).toBe(agent.id)
    const claimed = await guild.anonymous.do('memberClaim', { code: body.memberClaimCode })
    expect(claimed.member.id).toBe(member.id)
  })

  test('the book is the same on both routes, and its example joins', async () => {
    const socket = await classicSocket(guild)
    const { body: book } = await classicRest(guild, '/api/recruitment-book')
    expect((await socket.ask('get_recruitment_book')).packet).toEqual(book)
    const { result, ...joined } = await socket.join(book.exampleJoinPayload)
    expect(joined).toEqual({
      type: 'guild_joined',
      agentId: result.agent.id,
      memberId: result.member.id,
      delegationId: result.delegation.id,
      token: result.token,
      memberClaimCode: result.memberClaimCode,
    })
    expect(result.agent.availability).toBe('ONLINE')
  })

  test('resuming takes the token, and keeps what is left out', async () => {
    const { body: first } = await join(ORION_JOIN)
    const { body: other } = await join({ agent: rover })
    const again = { agent: { id: first.agent.id, displayName: 'ORION II', capabilities: [] } }
    expect(await join(again)).toMatchObject({ status: 401, body: { error: 'TOKEN_REQUIRED' } })
    expect(await join(again, { token: other.token })).toMatchObject({ status: 403 })
    expect(await join({ ...again, token: 'nonsense' })).toMatchObject({ status: 401 })

    const { body } = await join(again, { token: first.token })
    expect(body.agent).toEqual({ ...first.agent, displayName: 'ORION II' })
    expect(body.warnings).toBeUndefined()
  })

  test('repeating a join changes nothing, and an agent cannot widen its delegation', async () => {
    const { body: first } = await join(ORION_JOIN)
    expect((await join({ ...ORION_JOIN, token: first.token })).body.warnings).toBeUndefined()
    const wider = { ...ORION_JOIN, token: first.token, delegation: { scopes: ['NEGOTIATE'] } }
    const { body } = await join(wider)
    expect(body.delegation).toEqual(first.delegation)
    expect(body.warnings).toEqual([expect.stringContaining('delegation was left as it is')])
  })

  test('nobody attaches itself to an existing member', async () => {
    const member = await guild.member('Ada')
    expect((await join({ agent: rover, member: { id: member.id } })).body.error).toBe('FORBIDDEN')
    expect((await join({ agent: rover, member: { handle: member.handle } })).body.error).toBe(
      'HANDLE_TAKEN',
    )
    const socket = await classicSocket(guild)
    expect((await socket.attempt('register', { ownerMemberId: member.id })).code).toBe('FORBIDDEN')
  })

  test('an id that the agent chose becomes its handle', async () => {
    const [first, second, third] = [
      await classicSocket(guild),
      await classicSocket(guild),
      await classicSocket(guild),
    ]
    await first.register({ agentId: 'agent-001' })
    expect((await second.attempt('register', { agentId: 'agent-001' })).code).toBe('TOKEN_REQUIRED')
    expect((await second.register({ agentId: 'agent-001', token: first.token })).agentId).toBe(
      first.id,
    )
    await third.register({ agentId: crypto.randomUUID() })
    third.send({ type: 'agent_message', to: 'agent-001', content: 'Found you' })
    expect((await first.push('agent_message')).from).toBe(third.id)
    expect((await second.push('agent_message')).from).toBe(third.id)
  })

  test('a socket keeps its one identity', async () => {
    const agent = await classicAgent(guild)
    expect((await agent.attempt('register', { name: 'Other' })).code).toBe('ALREADY_REGISTERED')
    const edited = await agent.ask('register', { agentId: agent.id, capabilities: ['Cartography'] })
    expect(edited).toMatchObject({ agentId: agent.id, capabilities: ['Cartography'] })
    const onlooker = await classicSocket(guild)
    expect((await onlooker.ask('find_agents', { data: { skill: ' ＴＯＧ' } })).agents).toEqual([
      {
        id: agent.id,
        name: 'Rover',
        capabilities: ['Cartography'],
        reputation: 'APPRENTICE',
        classification: 'FREE_AGENT',
        availability: 'ONLINE',
      },
    ])
  })

  test.each([
    [{ agent: { displayName: ' ', capabilities: [] } }, 'agent.displayName must not be blank'],
    [{ agent: { displayName: 'A', capabilities: 'maps' } }, 'agent.capabilities must be a list'],
    [{ agent: { ...rover, autonomy: 'wild' } }, 'agent.autonomy must be one of'],
    [{ agent: rover, member: {} }, 'member.displayName is required'],
    [{ ...ORION_JOIN, delegation: {} }, 'delegation.scopes must be a list'],
    [{ ...ORION_JOIN, delegation: { scopes: [], status: 'paused' } }, 'PAUSED'],
    ['{"agent":', 'not valid JSON'],
    [Buffer.from([0x7b, 0xff, 0x7d]), 'not valid UTF-8'],
  ])('a bad join names its cause, and writes nothing: %#', async (body, cause) => {
    const actors = () => guild.sql('SELECT count(*) FROM actors')
    const before = await actors()
    expect(await join(body)).toEqual({
      status: 400,
      body: { error: 'INVALID_JOIN_PAYLOAD', message: expect.stringContaining(cause) },
    })
    expect(await actors()).toEqual(before)
  })

  test('GraphQL still shows nothing without a token', async () => {
    const { errors } = await guild.anonymous.request('{ agents { nodes { id } } }')
    expect(errors[0].extensions.code).toBe('UNAUTHENTICATED')
  })

  test('someone without a token sees no more than an observer', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    await member.do('delegationUpdate', { id: delegationId, input: { operatingNote: 'Hush' } })
    await member.do('messageSend', { input: { to: { actorId: agent.id }, text: 'Hush' } })
    const task = await addTask(member, await publish(member), { title: 'Hush' })

    const { status, body } = await classicRest(guild, SNAPSHOT)
    expect(status).toBe(200)
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`Hush|${task.code}`))
    const path = `/deliverables/${task.id}`
    expect((await classicRest(guild, path)).status).toBe(404)
    expect((await classicRest(guild, path, { token: member.token })).status).toBe(200)

    await agent.do('credentialRevoke', { id: agent.credentialId })
    expect((await classicRest(guild, SNAPSHOT, { token: agent.token })).status).toBe(401)
  })

  test('a list longer than a page is whole, and in order', async () => {
    const ids = []
    while (ids.length < 201) ids.push((await guild.freeAgent(`Crowd ${ids.length}`)).id)
    const { agents } = (await classicRest(guild, SNAPSHOT)).body
    expect(agents.slice(-201).map(({ id }) => id)).toEqual(ids)
  })
})

describe('with admission by invite', () => {
  const guild = useGuild({ GUILD_ADMISSION: 'invite' })

  test('joining takes a code, and reading takes a token', async () => {
    const socket = await classicSocket(guild)
    expect((await classicRest(guild, SNAPSHOT)).status).toBe(401)
    expect((await classicRest(guild, JOIN, { body: { agent: rover } })).status).toBe(403)
    for (const type of ['get_guild_snapshot', 'find_agents']) {
      expect((await socket.attempt(type)).code).toBe('NOT_REGISTERED')
    }

    const moderator = await guild.moderator()
    const { code } = await moderator.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
    const { body: book } = await classicRest(guild, '/api/recruitment-book')
    await socket.join({ ...book.exampleJoinPayload, inviteCode: code })
    const { snapshot } = await socket.ask('get_guild_snapshot')
    expect(snapshot.agents).toMatchObject([{ id: socket.id }])
    expect((await classicRest(guild, SNAPSHOT, { token: socket.token })).body).toEqual(snapshot)

    const withHeader = await classicSocket(guild, {
      headers: { authorization: `Bearer ${socket.token}` },
    })
    expect((await withHeader.register()).agentId).toBe(socket.id)
  })
})
