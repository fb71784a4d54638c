import { beforeAll, describe, expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'

const guild = useGuild({ GUILD_ADMISSION: 'invite' })
let moderator

beforeAll(async () => {
  moderator = await guild.moderator()
})

const invite = (issuer, input = {}) => issuer.do('inviteCreate', { input })
const joining = (inviteCode, more = {}) => ({
  input: { agent: { displayName: 'Scout' }, inviteCode, ...more },
})

async function invitedMember(displayName = 'Ada', terms = {}) {
  const { code } = await invite(moderator, { kind: 'MEMBER', ...terms })
  const { token } = await guild.anonymous.do('memberClaim', { code, member: { displayName } })
  return guild.withToken(token)
}

async function readInvite(reader, { id }) {
  const query = 'query ($id: ID!) { node(id: $id) { ... on Invite { status usedBy { id } } } }'
  return (await reader.query(query, { id })).node
}

describe('where admission is by invite', () => {
  test.each([
    ['a free agent', {}],
    ['an agent with a new member', { member: { displayName: 'Ada' } }],
  ])('%s without a code is told how to get one', async (_who, more) => {
    expect(await guild.anonymous.refused('guildJoin', joining(null, more))).toMatchObject({
      code: 'FORBIDDEN',
      field: ['input', 'inviteCode'],
      message: expect.stringContaining('inviteCreate'),
    })
  })

  test("a person claims a moderator's invite, and is not self-declared", async () => {
    const { code } = await invite(moderator, { kind: 'MEMBER', role: 'CLIENT' })
    expect((await guild.anonymous.refused('memberClaim', { code })).field).toEqual(['member'])

    const member = { displayName: 'Ada', role: 'BUILDER' }
    const claimed = await guild.anonymous.do('memberClaim', { code, member })
    expect(claimed.member).toMatchObject({ role: 'CLIENT', selfDeclared: false })
  })

  test('a person becomes a moderator only if the invite says so', async () => {
    const { code } = await invite(moderator, { kind: 'MEMBER' })
    const member = { displayName: 'Ada', role: 'MODERATOR' }
    expect((await guild.anonymous.refused('memberClaim', { code, member })).code).toBe('FORBIDDEN')

    const second = await invitedMember('Mo', { role: 'MODERATOR' })
    expect((await invite(second, { kind: 'MEMBER' })).invite.status).toBe('OPEN')
  })

  test('only a moderator invites a person, and only a member invites an agent', async () => {
    const ada = await invitedMember()
    const person = await ada.refused('inviteCreate', { input: { kind: 'MEMBER' } })
    expect(person.code).toBe('FORBIDDEN')

    const { token } = await guild.anonymous.do('guildJoin', joining((await invite(ada)).code))
    const agent = await guild.withToken(token)
    expect((await agent.refused('inviteCreate', { input: {} })).code).toBe('FORBIDDEN')
  })

  test('a member sponsors a free agent, which gets no delegation unless the invite has scopes', async () => {
    const ada = await invitedMember()
    const selection = 'agent { owner { id } sponsor { id } }'
    const plain = await invite(ada, { kind: 'FREE_AGENT' })
    expect(await guild.anonymous.do('guildJoin', joining(plain.code), selection)).toMatchObject({
      agent: { classification: 'FREE_AGENT', owner: null, sponsor: { id: ada.id } },
      delegation: null,
    })

    const scoped = await invite(ada, { kind: 'FREE_AGENT', scopes: ['NEGOTIATE'] })
    const { delegation } = await guild.anonymous.do('guildJoin', joining(scoped.code))
    expect(delegation.scopes).toEqual(['NEGOTIATE'])
  })
})

describe("an agent's invite", () => {
  let ada

  beforeAll(async () => {
    ada = await invitedMember()
  })

  test('fixes its autonomy, whatever the agent asks for', async () => {
    const { code } = await invite(ada, { scopes: ['ACCEPT_QUEST'], autonomy: 'SUPERVISED' })
    const agent = { displayName: 'Scout', autonomy: 'AUTONOMOUS' }
    expect(await guild.anonymous.do('guildJoin', joining(code, { agent }))).toMatchObject({
      agent: { classification: 'PERSONAL', autonomy: 'SUPERVISED' },
      member: { id: ada.id },
      delegation: { scopes: ['ACCEPT_QUEST'], autonomy: 'SUPERVISED' },
      memberClaimCode: null,
    })
  })

  test.each([
    ['more scopes', { delegation: { scopes: ['PUBLISH_QUEST'] } }, 'SCOPE_MISSING'],
    ['another member', { member: { displayName: 'Eve' } }, 'INVALID_INPUT'],
    [
      'another kind',
      { agent: { displayName: 'S', classification: 'FREE_AGENT' } },
      'INVALID_INPUT',
    ],
  ])('refuses %s, and still works afterwards for fewer scopes', async (_what, more, refusal) => {
    const { code } = await invite(ada, { scopes: ['ACCEPT_QUEST', 'NEGOTIATE'] })
    expect((await guild.anonymous.refused('guildJoin', joining(code, more))).code).toBe(refusal)

    const fewer = { delegation: { scopes: ['NEGOTIATE'] } }
    expect(await guild.anonymous.do('guildJoin', joining(code, fewer))).toMatchObject(fewer)
  })

  test("does not give the member's token", async () => {
    const { code } = await invite(ada)
    const member = { displayName: 'Eve' }
    const refusal = await guild.anonymous.refused('memberClaim', { code, member })
    expect(refusal).toMatchObject({ code: 'INVALID_INPUT', field: ['code'] })
  })

  test('lets in one of several who use it at once, and records which', async () => {
    const made = await invite(ada)
    const answers = await Promise.all(
      [1, 2, 3, 4].map(() => guild.anonymous.attempt('guildJoin', joining(made.code))),
    )
    const admitted = answers.filter((answer) => answer.token)
    expect(admitted).toHaveLength(1)
    expect(await readInvite(ada, made.invite)).toEqual({
      status: 'USED',
      usedBy: { id: admitted[0].agent.id },
    })
  })

  test('is withdrawn by its issuer or a moderator, and by nobody else', async () => {
    const stranger = await invitedMember('Eve')
    for (const revoker of [ada, moderator]) {
      const { code, invite: made } = await invite(ada)
      expect((await stranger.refused('inviteRevoke', { id: made.id })).code).toBe('NOT_FOUND')
      expect((await revoker.do('inviteRevoke', { id: made.id })).invite.status).toBe('REVOKED')
      expect((await guild.anonymous.refused('guildJoin', joining(code))).message).toMatch(/revoked/)
    }
  })

  test('does not work while its issuer is suspended', async () => {
    const issuer = await invitedMember()
    const { code } = await invite(issuer)
    await moderator.do('actorSuspend', { id: issuer.id })
    expect((await guild.anonymous.refused('guildJoin', joining(code))).code).toBe('FORBIDDEN')
    await moderator.do('actorReinstate', { id: issuer.id })
    expect((await guild.anonymous.do('guildJoin', joining(code))).member.id).toBe(issuer.id)
  })

  test('expires, and leaves the list of open ones', async () => {
    const issuer = await invitedMember()
    const brief = await invite(issuer, { expiresInDays: 1 })
    const usual = await invite(issuer)
    await guild.advance(DAY)

    const refusal = await guild.anonymous.refused('guildJoin', joining(brief.code))
    expect(refusal.message).toMatch(/expired/)
    const lists = await issuer.query(`{
      open: invites(open: true) { nodes { id } }
      closed: invites(open: false) { nodes { id status } }
    }`)
    expect(lists.open.nodes).toEqual([{ id: usual.invite.id }])
    expect(lists.closed.nodes).toEqual([{ id: brief.invite.id, status: 'EXPIRED' }])
  })
})

describe('where admission is open', () => {
  let open

  beforeAll(async () => {
    open = await guild.anotherServer({ GUILD_ADMISSION: 'open' })
  })

  test("naming a member's name or handle does not attach an agent to them", async () => {
    const ada = await invitedMember('Adela')
    const byName = joining(null, { member: { displayName: 'Adela' } })
    expect((await open.anonymous.do('guildJoin', byName)).member.id).not.toBe(ada.id)

    const byHandle = joining(null, { member: { displayName: 'Adela', handle: ada.handle } })
    expect((await open.anonymous.refused('guildJoin', byHandle)).code).toBe('HANDLE_TAKEN')
  })

  test('two ORIONs of one Brathon are two agents, each with its own delegation', async () => {
    const { member: brathon, agent: first, delegationId } = await open.memberWithAgent()
    const { code } = await invite(brathon, { scopes: ['PUBLISH_QUEST'] })
    const agent = { displayName: 'ORION' }
    const joined = await guild.anonymous.do('guildJoin', joining(code, { agent }))
    const second = await guild.withToken(joined.token)

    const { viewer } = await brathon.query(
      '{ viewer { ... on Member { agents { nodes { handle } } } } }',
    )
    expect(viewer.agents.nodes).toEqual([{ handle: 'orion' }, { handle: 'orion-2' }])

    await brathon.do('delegationRevoke', { id: delegationId })
    const quest = { input: { title: 'Map the marsh' } }
    expect((await first.refused('questPublish', quest)).code).toBe('DELEGATION_INACTIVE')
    const published = await second.do('questPublish', quest, 'quest { onBehalfOf { id } }')
    expect(published.quest.onBehalfOf.id).toBe(brathon.id)
  })
})
