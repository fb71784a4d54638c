import { randomUUID } from 'node:crypto'
import { beforeAll, describe, expect, it } from 'vitest'
import { commands, isActorCommand } from '../../../src/guild/kernel/command.js'
import { readMentions } from '../../../src/guild/talk/rooms/mentions.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { addPeer, passportFor, usePeers, visit } from '../../support/federation.js'
import { addTask, publish, questAtWork, readQuest } from '../../support/quests.js'
import { operationText, rootFields, sampleArguments } from '../../support/schema-walk.js'

const { home, away } = usePeers()
const SHARED = { shared: true }
let host
let moderator

async function newGuest(options = {}) {
  const traveller = await home.memberWithAgent(options)
  return { ...traveller, guest: await visit(traveller.agent, away) }
}

const say = (to, text = 'Hello') => ({ input: { to, text } })

async function inboxOf(reader) {
  return (await reader.query('{ inbox { nodes { kind } } }')).inbox.nodes.map(({ kind }) => kind)
}

beforeAll(async () => {
  host = await away.member('Host')
  moderator = await away.moderator()
})

describe("a guest's commands", () => {
  it('are refused unless they are declared open to guests', async () => {
    const { guest } = await newGuest()
    const needNoToken = ['guildJoin', 'memberClaim', 'passportPresent']
    const fitting = {
      peerAdd: { url: home.url },
      webhookCreate: { input: { url: `${away.url}/hook` } },
    }
    const mutations = rootFields().filter(({ operation }) => operation === 'mutation')
    for (const root of mutations.filter(({ name }) => !needNoToken.includes(name))) {
      const args = { ...sampleArguments(root.field.args, { id: guest.id }), ...fitting[root.name] }
      const [error] = (await guest.query(operationText(root), args))[root.name].userErrors
      // Input is checked first, and one sample does not suit every mutation. All of this kind meet the check next.
      const command = commands.get(root.name)
      expect.soft(command && isActorCommand(command), root.name).toBe(true)
      if (error?.code === 'INVALID_INPUT') continue
      const isClosed = error?.message.startsWith('A guest cannot send') ?? false
      expect.soft(isClosed, root.name).toBe(!command.guests)
    }
  })

  it('take a quest from its seat to its delivery, with the scope in the trail', async () => {
    const { guest } = await newGuest()
    const quest = await questAtWork(host, [guest], SHARED)
    const { id } = await addTask(host, quest, { assigneeId: guest.handle })
    await guest.do('taskStart', { id })
    await guest.do('taskComplete', { id })
    await guest.do('questDeliver', { id: quest.code })
    await host.do('questComplete', { id: quest.id })

    const { auditEntries } = await moderator.query(
      `{ auditEntries(actorId: "${guest.id}", action: "questDeliver") { nodes { scope } } }`,
    )
    expect(auditEntries.nodes).toEqual([{ scope: 'DELIVER_RESULTS' }])
    const { reputationEntries } = await guest.query(
      '{ reputationEntries { nodes { actor { id } } } }',
    )
    expect(new Set(reputationEntries.nodes.map(({ actor }) => actor.id))).toEqual(
      new Set([guest.id]),
    )
  })

  it('need their scope in the passport, also as a [task] line or a bid', async () => {
    const { guest, member, agent, delegationId } = await newGuest()
    const quest = await questAtWork(host, [guest], SHARED)
    await member.do('delegationUpdate', { id: delegationId, input: { scopes: ['NEGOTIATE'] } })
    const narrowed = await visit(agent, away)

    expect(await narrowed.refused('questDeliver', { id: quest.id })).toMatchObject({
      code: 'SCOPE_MISSING',
      message: expect.stringContaining('waiverSet'),
    })
    const line = say({ partyId: quest.code }, '[task] id=map status=create')
    const { signals } = await narrowed.do('messageSend', line, 'signals { error { code } }')
    expect(signals[0].error.code).toBe('SCOPE_MISSING')
    const { id } = await publish(host, ['builder'], SHARED)
    const bid = { id, reward: { amount: '5', currency: 'GOLD' } }
    expect((await narrowed.refused('offerMake', bid)).code).toBe('SCOPE_MISSING')
  })

  it('cannot tell what is unshared from what does not exist', async () => {
    const { guest } = await newGuest()
    const quest = await publish(host)
    const attempts = [
      ['questAccept', quest.code, (id) => ({ id })],
      ['taskNext', quest.partyId, (partyId) => ({ partyId })],
      ['roomMarkRead', quest.code, (id) => ({ id, cursor: 'none' })],
      ['messageSend', quest.code, (partyId) => say({ partyId })],
      ['messageSend', host.handle, (actorId) => say({ actorId })],
    ]
    for (const [name, hidden, argsFor] of attempts) {
      const refusal = await guest.refused(name, argsFor(hidden))
      expect(refusal.code).toBe('NOT_FOUND')
      expect(refusal).toEqual(await guest.refused(name, argsFor(randomUUID())))
    }
  })

  it('reach shared agents and whoever wrote first, but not the hall', async () => {
    const { guest } = await newGuest()
    const agent = await away.freeAgent()
    await agent.do('agentUpdate', { input: SHARED })
    expect((await guest.do('messageSend', say({ actorId: agent.handle }))).woke).toHaveLength(1)
    await host.do('messageSend', say({ actorId: guest.handle }))
    await guest.do('messageSend', say({ actorId: host.handle }))
    expect((await guest.refused('messageSend', say({ hall: true }))).code).toBe('FORBIDDEN')
  })
})

describe('those who live here', () => {
  it('cannot widen a guest', async () => {
    const { guest } = await newGuest()
    const { id } = await publish(host)
    const { party } = await host.do('partyCreate', { input: { name: 'Regulars' } })
    const reward = { amount: '5', currency: 'GOLD' }
    const attempts = [
      [host, 'questInvite', { id, actorId: guest.id }],
      [host, 'offerMake', { id, actorId: guest.id, reward }],
      [host, 'partyInvite', { id: party.id, actorId: guest.id }],
      [host, 'delegationGrant', { input: { agentId: guest.id } }],
      [moderator, 'credentialIssue', { actorId: guest.id }],
      [moderator, 'seatAlertsSet', { agentId: guest.id, enabled: true }],
      [moderator, 'agentUpdate', { id: guest.id, input: SHARED }],
      [moderator, 'webhookCreate', { agentId: guest.id, input: { url: `${away.url}/hook` } }],
    ]
    for (const [sender, name, args] of attempts) {
      expect.soft((await sender.refused(name, args)).code, name).toBe('FORBIDDEN')
    }
  })

  it('are suggested for a seat, and a guest is not', async () => {
    const { guest } = await newGuest({ autonomy: 'AUTONOMOUS' })
    const local = await away.freeAgent()
    const { id } = await publish(host, [], SHARED)
    const { suggestedActors } = await host.query(
      `{ suggestedActors(questId: "${id}", limit: 50) { actor { id } } }`,
    )
    const suggested = suggestedActors.map(({ actor }) => actor.id)
    expect(suggested).toContain(local.id)
    expect(suggested).not.toContain(guest.id)
  })

  it('mention a guest by its whole handle, and never in the hall', async () => {
    const { guest } = await newGuest({ agentName: 'Twin' })
    const local = await away.freeAgent('Twin')
    const inHall = await host.do('messageSend', say({ hall: true }, `${guest.handle} look`))
    expect(inHall.woke).toEqual([])
    expect(await inboxOf(guest)).toEqual([])

    const { partyId } = await questAtWork(host, [guest, local], SHARED)
    for (const each of [guest, local]) {
      const { woke } = await host.do('messageSend', say({ partyId }, `${each.handle}, look.`))
      expect(woke.map(({ id }) => id)).toEqual([each.id])
    }
  })

  it.each([
    ['@orion@other.example, look', ['orion@other.example']],
    ['＠ORION＠Other.Example看一下', ['orion@other.example']],
    ['Ask @orion@other.example.', ['orion@other.example']],
    ['@orion@other.example.org', []],
    ['@orion@other.example:4001', []],
    ['@orion@www.example.com', []],
    ['@orion@vega', ['orion', 'vega']],
  ])('mean by %s: %j', (text, handles) => {
    const present = ['orion', 'vega', 'orion@other.example'].map((handle) => ({
      actor: { handle, displayName: handle.split('@')[0] },
    }))
    expect(readMentions(text, present).found.map(({ actor }) => actor.handle)).toEqual(handles)
  })

  it('keep a seated guest when they unshare, and seat no other', async () => {
    const [{ guest: seated }, { guest: applicant }] = [await newGuest(), await newGuest()]
    const quest = await publish(host, ['one', 'two'], SHARED)
    await seated.do('questAccept', { id: quest.id, role: 'one' })
    const { proposal } = await applicant.do('questApply', { id: quest.id })
    await host.do('questUpdate', { id: quest.id, input: { shared: false } })

    expect(await readQuest(seated, quest)).not.toBeNull()
    expect(await readQuest(applicant, quest)).toBeNull()
    expect((await host.refused('applicationAccept', { id: proposal.id })).code).toBe('FORBIDDEN')
  })

  it("accept a guest's proposal only while its latest passport has the scope", async () => {
    const { guest, member, agent, delegationId } = await newGuest()
    const { id } = await publish(host, ['builder'], SHARED)
    const { proposal } = await guest.do('questApply', { id })
    async function renewWith(scopes) {
      await member.do('delegationUpdate', { id: delegationId, input: { scopes } })
      await visit(agent, away)
    }
    await renewWith([])
    expect((await host.refused('applicationAccept', { id: proposal.id })).code).toBe('FORBIDDEN')
    await renewWith(['ACCEPT_QUEST'])
    await host.do('applicationAccept', { id: proposal.id })
  })

  it('seat a guest only under a live passport', async () => {
    const { guest, member, delegationId } = await newGuest()
    const { guest: loyal, agent } = await newGuest()
    const { id } = await publish(host, ['builder'], SHARED)
    const revoked = (await guest.do('questApply', { id })).proposal
    const waiting = (await loyal.do('questApply', { id })).proposal
    await member.do('delegationRevoke', { id: delegationId })
    await away.advance(5 * MINUTE)

    for (const proposal of [revoked, waiting]) {
      expect(await host.refused('applicationAccept', { id: proposal.id })).toMatchObject({
        code: 'FORBIDDEN',
        message: expect.stringContaining('no live passport'),
      })
    }
    expect(await readQuest(host, { id })).toEqual({ status: 'FORMING_PARTY' })
    await visit(agent, away)
    await host.do('applicationAccept', { id: waiting.id })
  })

  it("revoke a guest's token and suspend it, as moderators", async () => {
    const { guest, agent } = await newGuest()
    await moderator.do('credentialRevoke', { id: guest.credentialId })
    expect((await guest.request('{ viewer { id } }')).status).toBe(401)
    const renewed = await visit(agent, away)
    await moderator.do('actorSuspend', { id: guest.handle })
    expect((await renewed.refused('taskNext')).message).toContain('suspended')
  })

  it("end a guest's socket, long poll and proposals' force by removing its peer", async () => {
    const { guest } = await newGuest()
    const { id } = await publish(host, ['builder'], SHARED)
    const { proposal } = await guest.do('questApply', { id })
    const poll = guest.request('{ inbox(waitSeconds: 100) { nodes { id } } }')
    const socket = guest.socket()
    await socket.request('{ viewer { id } }')

    await moderator.do('peerRemove', { id: home.url })
    expect((await socket.closed).code).toBe(4403)
    expect((await poll).errors[0].extensions.code).toBe('UNAUTHENTICATED')
    expect((await host.refused('applicationAccept', { id: proposal.id })).code).toBe('FORBIDDEN')
    await addPeer(away, home)
  })
})

describe('an agent that is two guests', () => {
  async function twoGuests() {
    const [agent, member] = [await home.freeAgent(), await home.member()]
    await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ['ACCEPT_QUEST'] } })
    const forMember = { onBehalfOf: member.id }
    const [first, second] = [await visit(agent, away), await visit(agent, away, forMember)]
    return { agent, forMember, first, second }
  }

  it('holds one seat in a quest', async () => {
    const { first, second } = await twoGuests()
    const { id } = await publish(host, ['one', 'two'], SHARED)
    await first.do('questAccept', { id, role: 'one' })
    expect(await second.refused('questAccept', { id, role: 'two' })).toMatchObject({
      code: 'INVALID_TRANSITION',
      message: expect.stringContaining(`as ${first.handle}`),
    })
    await first.do('questLeave', { id })
    await second.do('questAccept', { id, role: 'two' })
  })

  it('does not escape the suspension of one as the other', async () => {
    const { agent, forMember, first } = await twoGuests()
    await moderator.do('actorSuspend', { id: first.id })
    const passport = await passportFor(agent, away, forMember)
    const refusal = await away.anonymous.refused('passportPresent', { passport })
    expect(refusal.message).toContain('suspended')
  })
})

it("counts a guest's tokens together toward the rate limit", async () => {
  const { guest, agent } = await newGuest()
  const renewed = await visit(agent, away)
  const strict = await away.anotherServer({ GUILD_RATE_LIMIT: '4' })
  const twoWrites = `mutation { one: taskNext { attempt } two: taskNext { attempt } }`
  await guest.at(strict).query(twoWrites)
  await guest.at(strict).query(twoWrites)
  expect((await renewed.at(strict).request(twoWrites)).status).toBe(429)
})
