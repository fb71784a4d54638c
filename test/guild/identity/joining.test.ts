import { describe, expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { effectsOf } from '../../support/scenarios/effects.js'

const guild = useGuild()

const join = (input, selection) => guild.anonymous.do('guildJoin', { input }, selection)
const refusedJoin = (input) => guild.anonymous.refused('guildJoin', { input })
const withMember = (member = {}) => ({
  agent: { displayName: 'Scout' },
  member: { displayName: 'Ada', ...member },
})

async function idFound(reader, id) {
  return (await reader.query('query ($id: ID!) { actor(id: $id) { id } }', { id })).actor?.id
}

describe('a handle', () => {
  test('is numbered when a display name repeats, among members and agents alike', async () => {
    const first = await guild.freeAgent('ORION')
    const second = await guild.freeAgent('ＯＲＩＯＮ')
    const third = await guild.member('Orion')
    expect([first, second, third].map((each) => each.handle)).toEqual([
      '@orion',
      '@orion-2',
      '@orion-3',
    ])
  })

  test('differs for each of several who join under one name at once', async () => {
    const twins = await Promise.all(Array.from({ length: 6 }, () => guild.freeAgent('Twin')))
    expect(new Set(twins.map((twin) => twin.handle)).size).toBe(6)
  })

  test.each([
    ['小信', '@小信'],
    ['Марья Моревна', '@марья-моревна'],
    ['हिन्दी', '@हिन्दी'],
    ['Map Bot (v2)', '@map-bot-v2'],
    ['🦊', '@adventurer'],
    ['GROẞ', '@gross'],
    ['ΟΔΟΣ.ΝΕΑ', '@οδος-νεα'],
  ])('made from %s is %s, and finds its owner', async (displayName, handle) => {
    const agent = await guild.freeAgent(displayName)
    expect(agent.handle).toBe(handle)
    expect(await idFound(agent, handle)).toBe(agent.id)
  })

  test.each([
    ['Vega', 'ＶＥＧＡ'],
    ['café', 'CAFE\u0301'],
    ['straße', 'STRASSE'],
    ['ｶﾀｶﾅ', '@カタカナ'],
    ['lyra', 'ly\u200bra'],
  ])('%s is the same as %s, to find and to take', async (handle, spelling) => {
    const owner = await guild.freeAgent('Owner', { handle })
    expect(await idFound(owner, spelling)).toBe(owner.id)
    expect(await refusedJoin(withMember({ handle: spelling }))).toMatchObject({
      code: 'HANDLE_TAKEN',
      field: ['input', 'member', 'handle'],
    })
  })

  test.each(['two words', '-dash', 'a/b', 'x'.repeat(33)])('cannot be %j', async (handle) => {
    expect(await refusedJoin({ agent: { displayName: 'Scout', handle } })).toMatchObject({
      code: 'INVALID_INPUT',
      field: ['input', 'agent', 'handle'],
    })
  })

  test('that is taken leaves nothing of the join behind, not even its member', async () => {
    const { handle } = await guild.freeAgent()
    const input = { ...withMember(), agent: { displayName: 'Scout', handle } }
    expect(await effectsOf(guild, () => refusedJoin(input))).toMatchObject({
      result: { code: 'HANDLE_TAKEN', field: ['input', 'agent', 'handle'] },
      changedTables: [],
      events: [],
    })
  })
})

describe('a join', () => {
  test('without a member makes a free agent with no delegation', async () => {
    expect(await join({ agent: { displayName: 'Rover' } })).toMatchObject({
      agent: { classification: 'FREE_AGENT' },
      member: null,
      delegation: null,
      memberClaimCode: null,
    })
  })

  test('with a member makes a personal agent, DELEGATED and with no scopes unless it asks', async () => {
    const joined = await join(withMember(), 'agent { owner { id } }')
    expect(joined).toMatchObject({
      agent: { classification: 'PERSONAL', autonomy: 'DELEGATED', owner: { id: joined.member.id } },
      member: { role: 'HYBRID', selfDeclared: true, claimedAt: null },
      delegation: { status: 'ACTIVE', scopes: [] },
    })
  })

  test('as a personal agent needs a member', async () => {
    const agent = { displayName: 'Scout', classification: 'PERSONAL' }
    expect((await refusedJoin({ agent })).field).toEqual(['input', 'member'])
  })
})

describe('nobody makes themselves', () => {
  test('a guild service', async () => {
    const agent = { displayName: 'Clerk', classification: 'GUILD_SERVICE' }
    expect((await refusedJoin({ agent })).code).toBe('FORBIDDEN')
  })

  test('a moderator, by joining, by claiming or by editing', async () => {
    expect((await refusedJoin(withMember({ role: 'MODERATOR' }))).code).toBe('FORBIDDEN')

    const { memberClaimCode: code } = await join(withMember())
    const member = { displayName: 'Ada', role: 'MODERATOR' }
    const claimed = await guild.anonymous.do('memberClaim', { code, member })
    expect(claimed.member.role).toBe('HYBRID')

    const ada = await guild.withToken(claimed.token)
    const refusal = await ada.refused('memberUpdate', { input: { role: 'MODERATOR' } })
    expect(refusal.code).toBe('FORBIDDEN')
  })
})

describe('a claim code', () => {
  test("gives the member's own token, however the code is retyped", async () => {
    const { member, memberClaimCode } = await join(withMember())
    const code = memberClaimCode.toUpperCase().replaceAll('-', ' ')
    const claimed = await guild.anonymous.do('memberClaim', { code })
    expect(claimed.member).toMatchObject({ selfDeclared: true, claimedAt: expect.any(String) })
    expect((await guild.withToken(claimed.token)).id).toBe(member.id)
  })

  test('works for one of several who use it at once', async () => {
    const { memberClaimCode: code } = await join(withMember())
    const answers = await Promise.all(
      [1, 2, 3].map(() => guild.anonymous.attempt('memberClaim', { code })),
    )
    const codes = answers.flatMap((answer) => answer.userErrors).map((error) => error.code)
    expect(codes).toEqual(['FORBIDDEN', 'FORBIDDEN'])
  })

  test('does not attach another agent to its member', async () => {
    const { memberClaimCode: inviteCode } = await join(withMember())
    const refusal = await refusedJoin({ agent: { displayName: 'Rover' }, inviteCode })
    expect(refusal).toMatchObject({ code: 'INVALID_INPUT', field: ['input', 'inviteCode'] })
  })

  test('is refused if it is unknown, or 30 days old', async () => {
    const { memberClaimCode: code } = await join(withMember())
    expect((await guild.anonymous.refused('memberClaim', { code: 'abcd' })).code).toBe('NOT_FOUND')
    await guild.advance(30 * DAY)
    expect((await guild.anonymous.refused('memberClaim', { code })).code).toBe('FORBIDDEN')
  })
})

describe('a profile', () => {
  const member = {
    displayName: '布拉松',
    role: 'CLIENT',
    bio: '产品经理\n喜欢地图',
    specialties: ['产品', 'UX'],
    homeRegion: '上海',
  }
  const agent = {
    displayName: '小助',
    capabilities: ['Rust', '翻译'],
    operatorNotes: 'Runs nightly.',
  }

  test('comes back as it was given on joining', async () => {
    const input = {
      member: { ...member, handle: 'bulasong' },
      agent: { ...agent, handle: 'xiaozhu', classification: 'PERSONAL', autonomy: 'SUPERVISED' },
    }
    expect(await join(input)).toMatchObject(input)
  })

  test("takes a member's edit of every field, and keeps those that an edit leaves out", async () => {
    const ada = await guild.member('Ada')
    await ada.do('memberUpdate', { input: { ...member, away: true } })
    const edited = await ada.do('memberUpdate', { input: { bio: null } })
    expect(edited.member).toMatchObject({ ...member, bio: null, status: 'AWAY' })
    expect(`@${edited.member.handle}`).toBe(ada.handle)
  })

  test('of an agent is edited by the agent and its owner, and not even by a moderator', async () => {
    const pair = await guild.memberWithAgent()
    const change = { id: pair.agent.handle, input: { operatorNotes: null } }
    await pair.agent.do('agentUpdate', { input: agent })
    const edited = await pair.member.do('agentUpdate', change)
    expect(edited.agent).toMatchObject({ ...agent, operatorNotes: null })

    for (const other of [await guild.member('Stranger'), await guild.moderator()]) {
      expect((await other.refused('agentUpdate', change)).code).toBe('FORBIDDEN')
    }
  })

  test('is found by its new words after an edit, and no longer by its old ones', async () => {
    const editor = await guild.freeAgent('Editor', { capabilities: ['pottery'] })
    await editor.do('agentUpdate', { input: { capabilities: ['weaving'] } })
    const found = await editor.query(`{
      before: agents(search: "pottery") { nodes { id } }
      after: agents(search: "weaving") { nodes { id } }
    }`)
    expect(found).toEqual({ before: { nodes: [] }, after: { nodes: [{ id: editor.id }] } })
  })
})
