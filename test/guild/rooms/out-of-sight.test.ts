import { expect, test } from 'vitest'
import { sightHoldsOf } from '../../../src/guild/inbox/out-of-sight.js'
import { HOUR, later } from '../../../src/platform/clock.js'
import { classicAgent } from '../../support/classic.js'
import { cliFor } from '../../support/cli.js'
import { useGuild } from '../../support/guild.js'
import { hiredAgent, obtain } from '../../support/hiring.js'
import { connectMcp } from '../../support/mcp.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { inboxOf, partyOf, say, takeInbox } from '../../support/talk.js'

const guild = useGuild()

async function team() {
  const person = await guild.member()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const other = await guild.freeAgent()
  const party = await questAtWork(person, [agent, other])
  await Promise.all([person, member, agent, other].map((each) => takeInbox(each)))
  return { person, member, agent, other, party, delegationId, moderator: await guild.moderator() }
}

const pause = (t) => t.member.do('delegationPause', { id: t.delegationId })
const resume = (t) => t.member.do('delegationResume', { id: t.delegationId })
const suspend = (who) => (t) => t.moderator.do('actorSuspend', { id: t[who].id })
const reinstate = (who) => (t) => t.moderator.do('actorReinstate', { id: t[who].id })

test.each([
  ['a pause', pause, resume, 'PAUSED'],
  ["the agent's suspension", suspend('agent'), reinstate('agent'), 'SUSPENDED'],
  ["its member's suspension", suspend('member'), reinstate('member'), 'SUSPENDED'],
])('%s holds every kind of message until it ends', async (_name, begin, end, code) => {
  const t = await team()
  const { person, agent, party } = t
  const { message } = await say(agent, party, 'The map is half drawn.')
  await begin(t)
  const sent = [
    await say(person, party, `${agent.handle} in the party`),
    await say(person, party, 'A reply', { replyToId: message.id }),
    await say(person, agent, 'In private'),
    await say(person, 'hall', `${agent.handle} in the hall`),
  ]
  for (const each of sent) {
    expect(each).toMatchObject({ woke: [], held: [agent.handle], codes: [code], braked: false })
    expect(each.warnings[0].message).toContain(`Held for ${agent.handle}:`)
  }
  await end(t)
  const arrived = (await inboxOf(agent)).flatMap((item) => item.message?.id ?? [])
  expect(arrived).toEqual(sent.map((each) => each.message.id))
  expect(await say(person, agent, 'Again')).toMatchObject({ woke: [agent.handle], codes: [] })
})

test('a suspended person is held, and a paused agent joins no collaboration', async () => {
  const t = await team()
  const { person, member, agent, other, party } = t
  await pause(t)
  expect(await say(person, party, `${agent.handle} ${other.handle} plan it`)).toMatchObject({
    woke: [other.handle],
    held: [agent.handle],
    collaboration: null,
  })
  await suspend('member')(t)
  const direct = await say(person, member, 'Hello')
  expect(direct).toMatchObject({ woke: [], held: [member.handle], codes: ['SUSPENDED'] })
})

test('a free agent is held only in what it does for the member who paused it', async () => {
  const { sponsor, client, agent, delegationId } = await hiredAgent(guild)
  await client.do('delegationPause', { id: delegationId })
  expect((await say(sponsor, agent, 'Hello')).woke).toEqual([agent.handle])
})

test('an agent is held from a member who has agreed to none of its tokens', async () => {
  const { sponsor, client, agent } = await hiredAgent(guild)
  const obtained = await obtain(sponsor, agent)
  expect((await say(client, agent, 'One')).woke).toEqual([agent.handle])
  await agent.do('credentialRevoke', { id: agent.credentialId })
  expect(await say(client, agent, 'Two')).toMatchObject({ woke: [], codes: ['TOKEN_NOT_AGREED'] })
  expect((await say(sponsor, agent, 'Three')).woke).toEqual([agent.handle])
  expect((await inboxOf(obtained)).flatMap((item) => item.message?.text ?? [])).toEqual(['Three'])
})

test('what a task line leaves held comes with its reason too', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const task = await addTask(person, party, { assigneeId: ada.id, reviewerId: bo.id })
  await ada.do('taskStart', { id: task.id })
  await person.do('roomMute', { id: party.partyId, agentId: bo.id })
  const sent = await say(ada, party, `[task] id=${task.code} status=done`)
  expect(sent).toMatchObject({ held: [bo.handle], codes: ['MUTED'] })
})

test('the CLI, MCP and the classic gateway give the reason', async () => {
  const t = await team()
  const { person, agent, other } = t
  await pause(t)
  const reason = `Held for ${agent.handle}: the delegation is paused.`

  const said = await (await cliFor(person)).attempt(['say', agent.handle, 'Hello'])
  expect(said.stdout).toBe(`Sent. It woke nobody. It is held for ${agent.handle}.\n`)
  expect(said.stderr).toContain(reason)

  const tools = await connectMcp(other)
  expect(await tools.text('messageSend', { to: agent.handle, text: 'Hello' })).toContain(reason)

  const socket = await classicAgent(guild)
  expect(await socket.attempt('agent_message', { to: agent.id, content: 'Hello' })).toMatchObject({
    type: 'message_held',
    heldFor: [agent.id],
    message: expect.stringContaining(reason),
  })
})

test('a paused delegation holds nothing once it has expired, even before its timer has fired', async () => {
  const t = await team()
  const input = { expiresAt: later(guild.now(), HOUR) }
  await t.member.do('delegationUpdate', { id: t.delegationId, input })
  await pause(t)
  await say(t.person, t.party, `${t.agent.handle} where is the map?`)
  const [{ id }] = await guild.sql(
    `SELECT id FROM inbox_items WHERE recipient_id = $1 AND message_id IS NOT NULL`,
    [t.agent.id],
  )
  const holdsAt = async (now) =>
    (await sightHoldsOf(guild.server.guild.database.prisma, [id], now)).get(id)

  expect(await holdsAt(later(input.expiresAt, -1))).toEqual(['PAUSE'])
  expect(await holdsAt(input.expiresAt)).toEqual([])
})
