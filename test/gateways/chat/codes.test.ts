import { expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useChatGuild } from '../../support/chat.js'
import { readRoom } from '../../support/talk.js'
import { readParty, standingParty } from '../../support/teams.js'
import { boundParty, linkPerson, someone, typist } from './typing.js'

const bridge = useChatGuild()
const { guild, chat } = bridge
const linksOf = async (member) =>
  (await member.query('{ chatLinks { nodes { id name wakePath actor { id } } } }')).chatLinks.nodes

test('a code binds once, however it is retyped, and only the party sees its group', async () => {
  const leader = await guild.member()
  const party = await standingParty(leader)
  const { code } = await leader.do('chatBindCodeCreate', { partyId: party.id })
  const retyped = code
    .toLowerCase()
    .replaceAll('-', ' ')
    .replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))
  expect(await typist(bridge, 'one')(someone('A'), `／TeamRoom  bind ${retyped}。`)).toContain(
    'now bound',
  )
  expect(await typist(bridge, 'two')(someone('A'), `/teamroom bind ${code}`)).toContain(
    'wrong, used',
  )
  const group = 'chatGroup { chatId problem }'
  expect(await readParty(leader, party, group)).toEqual({
    chatGroup: { chatId: 'one', problem: null },
  })
  expect(await readParty(await guild.member(), party, group)).toEqual({ chatGroup: null })

  await leader.do('chatUnbind', { partyId: party.id })
  await chat.awaitText('one', 'unbound')
  expect(await typist(bridge, 'one')(someone('A'), '/teamroom status')).toContain(
    'bound to no party',
  )
})

test("a code is worth no more than its issuer's rights when it is used", async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const { code } = await agent.do('chatBindCodeCreate', {
    partyId: (await standingParty(agent)).id,
  })
  await member.do('delegationPause', { id: delegationId })
  expect(await typist(bridge, 'paused')(someone('A'), `/teamroom bind ${code}`)).toContain(
    'active delegation',
  )
})

test('a group stays when the lead passes, and goes when whoever bound it is out of the party', async () => {
  const [first, second] = [await guild.member(), await guild.member()]
  const party = await standingParty(first, [second])
  const { code } = await first.do('chatBindCodeCreate', { partyId: party.id })
  await typist(bridge, 'left')(someone('A'), `/teamroom bind ${code}`)
  const groupOf = async () => (await readParty(second, party, 'chatGroup { chatId }')).chatGroup
  await first.do('partyPassLead', { id: party.id, toId: second.id })
  expect(await groupOf()).toEqual({ chatId: 'left' })
  await second.do('partyRemoveMember', { id: party.id, actorId: first.id })
  expect(await groupOf()).toBeNull()
  await chat.awaitText('left', 'was unbound')
})

test('a group that an agent bound goes with its delegation', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const party = await standingParty(agent)
  const { code } = await agent.do('chatBindCodeCreate', { partyId: party.id })
  await typist(bridge, 'revoked')(someone('A'), `/teamroom bind ${code}`)
  await member.do('delegationRevoke', { id: delegationId })
  expect(await readParty(member, party, 'chatGroup { chatId }')).toEqual({ chatGroup: null })
  await chat.awaitText('revoked', 'was unbound')
})

test('a code that strays into a group stays out of the room, and stops working', async () => {
  const { person, partyId, type } = await boundParty(bridge)
  const { code } = await person.do('chatLinkCodeCreate')
  expect(await type(someone('A'), `/teamrom link ${code}`)).toContain('no longer works')
  expect(await type(someone('B'), `/teamroom link ${code}`)).toContain('wrong, used')
  expect((await readRoom(person, partyId, 'messages { nodes { text } }')).messages.nodes).toEqual(
    [],
  )
  expect(await guild.sql('SELECT FROM chat_arrivals WHERE body IS NOT NULL')).toEqual([])
})

test('guessing is limited, and a code expires', async () => {
  const user = someone('Guesser')
  const type = typist(bridge, user.openId)
  const { code } = await (await guild.member()).do('chatLinkCodeCreate')
  for (let guess = 0; guess < 5; guess++) await type(user, `/teamroom link ${guess}`)
  expect(await type(user, `/teamroom link ${code}`)).toContain('Too many')
  await guild.advance(11 * MINUTE, { fireTimers: false })
  expect(await type(user, `/teamroom link ${code}`)).toContain('expired')
})

test('a link ends on unlink and with its credential, and the person is told', async () => {
  const member = await guild.member()
  const first = await linkPerson(bridge, member, 'First')
  await member.do('chatUnlink', { id: (await linksOf(member))[0].id })
  await chat.awaitText(first.openId, 'no longer linked')

  const second = await linkPerson(bridge, member, 'Second')
  const { credentials } = await member.query('{ credentials(last: 1) { nodes { id } } }')
  await member.do('credentialRevoke', { id: credentials.nodes[0].id })
  await chat.awaitText(second.openId, 'no longer linked')
  expect(await linksOf(member)).toEqual([])
})

test('only its issuer can say which bot a code is for, and the bot then speaks as the agent', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const party = await standingParty(agent)
  const type = typist(bridge, 'bots')
  const [owner, bot] = [await linkPerson(bridge, member, 'Owner'), someone('Bot', true)]
  await type(
    owner,
    `/teamroom bind ${(await member.do('chatBindCodeCreate', { partyId: party.id })).code}`,
  )
  const { code } = await member.do('chatLinkCodeCreate', { agentId: agent.id, wakePath: 'MENTION' })
  expect(await type(someone('Thief'), [`/teamroom link ${code} `, bot])).toContain('who made it')
  expect(await type(owner, [`/teamroom link ${code} `, owner])).toContain('is no bot')
  expect(await type(owner, [`/teamroom link ${code}`, bot])).toContain(`linked to ${agent.handle}`)
  await type(bot, '辩论结束')
  const { messages } = await readRoom(member, party.id, 'messages { nodes { hops sender { id } } }')
  expect(messages.nodes).toEqual([{ hops: 1, sender: { id: agent.id } }])
})

test('a button works only for the linked member who may decide', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const { approval } = await agent.attempt('partyCreate', { input: { name: 'Wardens' } })
  const value = { approvalId: approval.id, decision: 'grant' }
  const press = async ({ openId }) => (await chat.press({ openId, messageId: 'card', value })).done
  const owner = await linkPerson(bridge, member, 'Owner')
  expect(await press(someone('Owner'))).toBe(false)
  expect(await press(await linkPerson(bridge, await guild.member(), 'Other'))).toBe(false)
  expect(await chat.press({ openId: owner.openId, messageId: 'card', value })).toEqual({
    done: true,
    text: '已批准。',
  })
  expect(await press(owner)).toBe(false)
})
