import { describe, expect, test } from 'vitest'
import { HOUR, later } from '../../../src/platform/clock.js'
import { ask } from '../../guild/approvals/asking.js'
import { useChatGuild } from '../../support/chat.js'
import { allSent, linkIdentity } from '../../support/chat-rows.js'
import { questAtWork } from '../../support/quests.js'
import { say, takeInbox, takeKinds } from '../../support/talk.js'
import { expectRefused, forgedFromDatabase } from '../../support/tokens.js'
import { linkPerson, someone, typist } from './typing.js'

const bridge = useChatGuild({ env: { GUILD_CHAT_LANGUAGE: 'en' } })
const { guild, chat } = bridge

/** A member's agent leads a party of two free agents, and has bound a group to it. */
async function boundByAgent() {
  const pair = await guild.memberWithAgent()
  const [talker, listener] = [await guild.freeAgent('Talker'), await guild.freeAgent('Listener')]
  const party = await questAtWork(pair.agent, [talker, listener])
  const chatId = crypto.randomUUID()
  const type = typist(bridge, chatId)
  const { code } = await pair.agent.do('chatBindCodeCreate', { partyId: party.partyId })
  await type(someone('Typist'), `/teamroom bind ${code}`)

  /** Whether the room reaches the group, and whether the group wakes an agent. */
  async function traffic() {
    const text = `Plan ${crypto.randomUUID()}`
    await say(talker, party, text)
    await allSent(guild)
    await takeInbox(listener)
    await type(someone('Gus'), `${listener.handle} are you there?`)
    return {
      out: chat.sentTo(chatId).some((message) => message.text === text),
      in: (await takeKinds(listener)).length > 0,
    }
  }

  async function group() {
    const query = 'query ($id: ID!) { party(id: $id) { chatGroup { problem } } }'
    return (await talker.query(query, { id: party.partyId })).party.chatGroup
  }
  return { ...pair, moderator: await guild.moderator(), talker, listener, party, traffic, group }
}

const OPEN = { out: true, in: true }
const SHUT = { out: false, in: false }

const suspension = (side) => [
  `its ${side} is suspended`,
  (team) => team.moderator.do('actorSuspend', { id: team[side].id }),
  (team) => team.moderator.do('actorReinstate', { id: team[side].id }),
]
const change =
  (name, args = {}) =>
  (team) =>
    team.member.do(name, { id: team.delegationId, ...args })

describe('a group that an agent bound', () => {
  test.each([
    suspension('agent'),
    suspension('member'),
    ['the delegation is paused', change('delegationPause'), change('delegationResume')],
    [
      'the delegation lacks the scope',
      change('delegationUpdate', { input: { scopes: [] } }),
      change('delegationUpdate', { input: { scopes: ['COORDINATE_PARTY'] } }),
    ],
  ])('neither hears nor is heard while %s', async (_when, halt, restore) => {
    const team = await boundByAgent()
    await halt(team)
    expect(await team.traffic()).toEqual(SHUT)
    expect((await team.group()).problem).toContain('Whoever bound')

    await restore(team)
    expect(await team.traffic()).toEqual(OPEN)
    expect(await team.group()).toEqual({ problem: null })
  })

  test("stops at the delegation's expiry, before any timer has run", async () => {
    const team = await boundByAgent()
    await change('delegationUpdate', { input: { expiresAt: later(guild.now(), HOUR) } })(team)
    await guild.advance(HOUR, { fireTimers: false })
    expect(await team.traffic()).toEqual(SHUT)
  })

  test('outlasts a rotation, and is unbound when that token is revoked', async () => {
    const team = await boundByAgent()
    const renewed = await guild.withToken((await team.agent.do('credentialRotate')).token)
    expect(await team.traffic()).toEqual(OPEN)
    await team.member.do('credentialRevoke', { id: renewed.credentialId })
    expect(await team.traffic()).toEqual(SHUT)
    expect(await team.group()).toBeNull()
  })

  test("leaves a bot's wake-ups in its inbox while it is halted", async () => {
    const team = await boundByAgent()
    const { talker, listener, party } = team
    await linkIdentity(bridge, listener, 'MENTION')
    await change('delegationPause')(team)
    await say(talker, party, `${listener.handle} over to you`)
    await allSent(guild)
    expect(await takeKinds(listener)).toEqual(['MESSAGE'])
  })
})

describe('a link', () => {
  const linksOf = async (member) =>
    (await member.query('{ chatLinks { nodes { id } } }')).chatLinks.nodes

  test('ends with the token that made its code', async () => {
    const member = await guild.member()
    const { token } = await member.do('credentialIssue', { actorId: member.id })
    const stolen = await guild.withToken(token)
    await linkPerson(bridge, stolen, 'Thief')
    expect(await linksOf(member)).toHaveLength(1)
    await member.do('credentialRevoke', { id: stolen.credentialId })
    expect(await linksOf(member)).toEqual([])
  })

  test('brings no card to a member who is suspended', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const { openId } = await linkPerson(bridge, member, 'Brathon')
    await ask(agent, 'questPublish', { input: { title: 'Map the marsh' } })
    const card = await chat.awaitText(openId, 'Map the marsh')
    const moderator = await guild.moderator()
    await moderator.do('actorSuspend', { id: member.id })
    await moderator.do('credentialRevoke', { id: agent.credentialId })
    await allSent(guild)
    expect(card.updates).toBe(0)
  })

  test('has no token that a reader of the database could sign', async () => {
    const { openId } = await linkPerson(bridge, await guild.member(), 'Brathon')
    const [link] = await guild.sql('SELECT * FROM chat_identities WHERE open_id = $1', [openId])
    await expectRefused(await forgedFromDatabase(guild, link.credential_id, () => undefined))
  })
})
