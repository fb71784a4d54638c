import { describe, expect, test } from 'vitest'
import { someone, typist } from '../../gateways/chat/typing.js'
import { useChatGuild } from '../../support/chat.js'
import { questAtWork } from '../../support/quests.js'
import { connected, expectRefused, expectWorking, FORBIDDEN } from '../../support/tokens.js'
import { LOOPBACK_ALLOWED } from '../../support/webhooks.js'

const bridge = useChatGuild({ env: LOOPBACK_ALLOWED })
const { guild } = bridge

const anotherToken = async (member) =>
  guild.withToken((await member.do('credentialIssue', { actorId: member.id })).token)

/** A person on two devices, who has made a webhook, a chat link and a chat group from the laptop. */
async function twoDevices() {
  const { member: phone, agent } = await guild.memberWithAgent()
  const laptop = await anotherToken(phone)
  const { partyId } = await questAtWork(laptop, [await guild.freeAgent()])
  await laptop.do('webhookCreate', { agentId: agent.id, input: { url: `${guild.url}/hook` } })
  const user = someone('Brathon')
  const link = await laptop.do('chatLinkCodeCreate')
  await typist(bridge, user.openId)(user, `/teamroom link ${link.code}`)
  const bind = await laptop.do('chatBindCodeCreate', { partyId })
  await typist(bridge, crypto.randomUUID())(user, `/teamroom bind ${bind.code}`)

  async function stillThere(reader = phone) {
    const { webhooks, chatLinks, party } = await reader.query(`{
      webhooks(agentId: "${agent.id}") { nodes { id } }
      chatLinks { nodes { id } }
      party(id: "${partyId}") { chatGroup { chatId } }
    }`)
    const made = { webhook: webhooks.nodes[0], link: chatLinks.nodes[0], group: party.chatGroup }
    return Object.keys(made).filter((name) => made[name])
  }
  return { phone, laptop, agent, stillThere }
}

describe('signing out', () => {
  test('ends the token and its sockets, and nothing that was made with it', async () => {
    const { phone, laptop, stillThere } = await twoDevices()
    const tablet = await anotherToken(laptop)
    const socket = await connected(laptop)
    await laptop.do('credentialSignOut')

    await expectRefused(laptop)
    expect((await socket.closed).code).toBe(FORBIDDEN)
    await expectWorking(tablet)
    expect(await stillThere()).toEqual(['webhook', 'link', 'group'])
    const { credentials } = await phone.query(
      '{ credentials(usable: false) { nodes { id signedOutAt revokedAt } } }',
    )
    expect(credentials.nodes).toEqual([
      { id: laptop.credentialId, signedOutAt: expect.any(String), revokedAt: null },
    ])
  })

  test('does not save what a thief made from a later revocation', async () => {
    const { phone, laptop, stillThere } = await twoDevices()
    await laptop.do('credentialSignOut')
    await phone.do('credentialRevoke', { id: laptop.credentialId })
    expect(await stillThere()).toEqual([])
  })

  test("leaves an agent's workers and its waiting requests", async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const { approval } = await agent.attempt('questPublish', { input: { title: 'Buy a boat' } })
    await agent.do('credentialSignOut')
    await member.do('approvalGrant', { id: approval.id })

    const rover = await guild.freeAgent()
    const { partyId } = await questAtWork(member, [rover])
    const input = { scopes: ['ACCEPT_QUEST'], partyIds: [partyId] }
    const worker = await guild.withToken((await rover.do('workerSpawn', { input })).token)
    await rover.do('credentialSignOut')
    await expectWorking(worker)
  })

  test('also ends a renewed token that was never used', async () => {
    const member = await guild.member()
    const { token } = await member.do('credentialRotate')
    await member.do('credentialSignOut')
    await expectRefused({ guild, token })
  })
})

describe('ending all other tokens', () => {
  test('ends them with all that they made, signed out or not, and every unused code', async () => {
    const { phone, laptop, agent, stillThere } = await twoDevices()
    const tablet = await anotherToken(phone)
    const wall = await phone.do('observerTokenCreate')
    const unusedSuccessor = await phone.do('credentialRotate')
    const { code } = await phone.do('signInCodeCreate')
    await laptop.do('credentialSignOut')
    await phone.do('credentialRevokeOthers')

    await expectWorking(phone)
    await expectWorking(agent)
    for (const { token } of [tablet, wall, unusedSuccessor]) await expectRefused({ guild, token })
    await guild.anonymous.refused('memberClaim', { code })
    expect(await stillThere()).toEqual([])
  })

  test("keeps what the caller's token made, also from before a renewal", async () => {
    const { phone, laptop, stillThere } = await twoDevices()
    const renewed = await guild.withToken((await laptop.do('credentialRotate')).token)
    await renewed.do('credentialRevokeOthers')
    await expectRefused(phone)
    expect(await stillThere(renewed)).toEqual(['webhook', 'link', 'group'])
  })

  test("of someone else is for a moderator, or for an agent's member", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const [eve, moderator] = [await guild.member('Eve'), await guild.moderator()]
    const refusal = await eve.refused('credentialRevokeOthers', { actorId: member.id })
    expect(refusal.code).toBe('FORBIDDEN')
    await member.do('credentialRevokeOthers', { actorId: agent.id })
    await moderator.do('credentialRevokeOthers', { actorId: member.id })
    for (const each of [member, agent]) await expectRefused(each)
    await expectWorking(moderator)
  })
})
